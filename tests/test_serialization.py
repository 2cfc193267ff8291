import pytest

from game.board.places import Place
from game.content.sides import Side
from game.labels import label_of, with_label
from game.rules.components.units import VehicleFault
from game.serialization import converter


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (5, str),
        ("7", int),
        (True, int),
        (1.5, int),
        ("yes", bool),
        ("1.5", float),
        (float("nan"), float),
        (10**9, int),
        (10**9, Place),
        (10**9, int | None),
        (10**9, Place | None),
        ([], str | None),
        ("neutral", Side),
        (["7"], tuple[int, ...]),
    ],
)
def test_reading_converts_no_type_and_takes_no_huge_number(value, kind):
    with pytest.raises((TypeError, ValueError)):
        converter().structure(value, kind)


@pytest.mark.parametrize("member", [Side.GERMAN, VehicleFault.IMMOBILE])
def test_an_enum_comes_back_as_itself(member):
    assert converter().structure(member.value, type(member)) is member


@pytest.mark.parametrize("kind", [str, str | None])
def test_an_id_keeps_its_label(kind):
    read = converter().structure(converter().unstructure(with_label("strasse", "Straße"), kind), kind)
    assert (read, label_of(read)) == ("strasse", "Straße")
