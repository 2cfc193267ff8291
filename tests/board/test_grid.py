import pytest

from game.board.grid import Aim, Grid, Quarter
from game.board.places import members

GRID = Grid(("surface", "upper_sewer"), 28, 3)


def test_every_place_and_corner_reads_back_from_its_name():
    for square in range(GRID.squares):
        for place in (square, GRID.under(square)):
            assert GRID.read(GRID.name(place)) == place
        for quarter in Quarter:
            corner = GRID.corner(Aim(square, quarter))
            assert GRID.corner_named(GRID.corner_name(corner)) == corner
            assert square in members(GRID.touching(corner))


def test_columns_go_on_past_z():
    assert [GRID.name(GRID.place(1, column, 2)) for column in (25, 26)] == ["upper_sewer:z3", "upper_sewer:aa3"]


@pytest.mark.parametrize(
    ("name", "listed"), [("a1se", "b2nw"), ("ab1se", "ab2ne"), ("a3se", "b3sw"), ("ab3se", "ab3se")]
)
def test_a_corner_is_listed_as_north_west_where_the_board_has_that_square(name, listed):
    assert GRID.corner_name(GRID.corner_named(f"surface:{name}")) == f"surface:{listed}"


@pytest.mark.parametrize("name", ["", "a1", "sewer:a1", "surface:a0", "surface:a4", "surface:ac1", "surface:a1nn"])
def test_what_is_not_on_the_board_reads_as_nothing(name):
    assert GRID.read(name) is None


@pytest.mark.parametrize("reach", [0, 1, 2, 30])
def test_within_never_wraps_round_an_edge_or_into_another_level(reach):
    for place in range(GRID.squares):
        level = members(GRID.whole_level(GRID.level(place)))
        assert list(members(GRID.within(place, reach))) == [to for to in level if GRID.distance(place, to) <= reach]
