"""What a later release must still read. A line of fields.toml changes only with the format's version."""

import dataclasses
import json
import math
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from game import Game
from game.board.board import Objective
from game.board.places import Place
from game.host.verify import verify
from game.match import LocalMatch, Players, load_replay
from game.rules.registry import COMPONENT_TYPES, EVENT_TYPES
from game.saves import soundness
from game.saves.envelope import as_json
from game.saves.reading import read_save
from game.serialization import converter
from game.tiled import limits

PINNED_FIELDS = tomllib.loads(Path(__file__).with_name("fields.toml").read_text(encoding="utf-8"))


def test_the_sample_goes_on_from_the_middle_of_a_retreat(sample):
    game = Game.load(sample)
    view = game.view("soviet").to_dict()
    assert (view["pending"], view["to_act"], view["active"]) == ("retreat", "german", "s1")
    assert [(unit["square"], unit["steps"], unit["order"]) for unit in view["units"].values()] == [
        ("surface:c1", 1, "?"),
        ("surface:b1", 2, 1),
        ("surface:a2", 2, "bluff"),
    ]
    assert list(map(str, game.actions())) == ["retreat g1 surface:d1", "retreat g1 surface:d2"]


def test_the_sample_has_its_players_and_its_replay(sample):
    assert LocalMatch.load(sample).players == Players("human", "random")
    replay = load_replay(sample)
    reasons = [replay.step(None).reason for _ in iter(replay.forward, False)]
    assert list(filter(None, reasons)) == ["It is nearest.", "The sewer is safer."]
    assert verify(read_save(sample)) == (0, 21)


@pytest.mark.parametrize(("table", "kinds"), [("components", COMPONENT_TYPES), ("events", EVENT_TYPES)])
def test_old_fields_stay_and_new_ones_have_defaults(table, kinds):
    assert set(PINNED_FIELDS[table]) == set(kinds), "give each new key a line in fields.toml"
    for key, pinned in PINNED_FIELDS[table].items():
        fields = dataclasses.fields(kinds[key])
        required = {field.name for field in fields if field.default is field.default_factory}
        assert required <= set(pinned) <= {field.name for field in fields}, key


@pytest.fixture
def same_examples(monkeypatch):
    """Even when derandomized, Hypothesis draws on the constants of whichever modules earlier tests have imported."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    monkeypatch.setattr(providers, "CONSTANTS_CACHE", {})


@pytest.mark.usefixtures("same_examples")
@pytest.mark.parametrize("kinds", [COMPONENT_TYPES, EVENT_TYPES], ids=["components", "events"])
@settings(
    max_examples=6,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # Shrinking a value of every kind at once takes minutes.
)
@given(st.data())
def test_every_kind_comes_back_as_it_was(kinds, data):
    for kind in kinds.values():
        chances = {field.name: st.floats(0, 1) for field in dataclasses.fields(kind) if field.type is float}
        value = data.draw(st.builds(kind, **chances))
        with patch("game.serialization.LARGEST_NUMBER", math.inf):
            assert converter().structure(json.loads(as_json(converter().unstructure(value))), kind) == value


@pytest.mark.parametrize("name", ["mill", "", "a\x1fb"])
@pytest.mark.parametrize("label", ["The Mill", "", "\x1f", "The\x1fMill"])
def test_no_character_in_a_label_changes_the_id(name, label):
    objective = Objective(name, (0,), label=label)
    assert converter().structure(converter().unstructure(objective), Objective) == objective


@pytest.mark.parametrize("kind", [Place, Place | None, tuple[Place, ...]], ids=["place", "optional", "several"])
@pytest.mark.parametrize("value", ["3", True, 2.5, 10**9])
def test_a_place_is_read_as_strictly_as_any_number(kind, value):
    with pytest.raises((TypeError, ValueError)):
        converter().structure([value] if kind == tuple[Place, ...] else value, kind)


def test_the_log_leaves_defaults_out(document):
    told = [event for part in document["game"]["parts"] for entry in part["log"] for event in entry["events"]]
    laid = next(event for event in told if event["type"] == "card_laid")
    assert laid["otherwise"] == {"type": "card_laid", "side": "soviet"}


def test_a_save_may_hold_any_board_that_a_map_may():
    assert (limits.SIDE, limits.Quota.LEVELS.most) == (soundness.LONGEST_SIDE, soundness.MOST_LEVELS)
