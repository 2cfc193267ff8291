"""What a later release must still read. sample.save and fields.toml change only with the format's version."""

import dataclasses
import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import Game
from game.match import Match, Replay, Seats
from game.rules.registry import COMPONENT_TYPES, EVENT_TYPES
from game.saves import soundness
from game.saves.converters import in_brief, in_full
from game.saves.envelope import as_json
from game.tiled import limits

PINNED_FIELDS = tomllib.loads(Path(__file__).with_name("fields.toml").read_text(encoding="utf-8"))


def is_within(old, new):
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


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


def test_the_sample_has_its_seats_and_its_replay(sample):
    assert Match.load(sample).seats == Seats("human", "random")
    replay = Replay.load(sample)
    reasons = [reason for step in iter(replay.forward, None) if (reason := step.reason(None))]
    assert reasons == ["It is nearest.", "The sewer is safer."]
    assert replay.verify() == 21


def test_saving_the_sample_again_keeps_every_key_and_check_value(sample, document):
    Match.load(sample).save(sample)
    del document["checksum"]
    del document["game"]["scenarios"][0]["scenery"]["tiles"][1]["picture"]  # a path, to a file that is not there
    assert is_within(document, json.loads(sample.read_bytes()))


@pytest.mark.parametrize(("table", "kinds"), [("components", COMPONENT_TYPES), ("events", EVENT_TYPES)])
def test_old_fields_stay_and_new_ones_have_defaults(table, kinds):
    for key, pinned in PINNED_FIELDS[table].items():
        fields = dataclasses.fields(kinds[key])
        required = {field.name for field in fields if field.default is field.default_factory}
        assert required <= set(pinned) <= {field.name for field in fields}, key


@pytest.mark.parametrize(("kinds", "converter"), [(COMPONENT_TYPES, in_full), (EVENT_TYPES, in_brief)])
@settings(max_examples=6, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_every_kind_comes_back_as_it_was(kinds, converter, data):
    for kind in kinds.values():
        chances = {field.name: st.floats(0, 1) for field in dataclasses.fields(kind) if field.type is float}
        value = data.draw(st.builds(kind, **chances))
        assert in_full().structure(json.loads(as_json(converter().unstructure(value))), kind) == value


def test_the_log_leaves_defaults_out(document):
    told = [event for part in document["game"]["parts"] for entry in part["log"] for event in entry["events"]]
    laid = next(event for event in told if event["type"] == "card_laid")
    assert laid["otherwise"] == {"type": "card_laid", "side": "soviet"}


def test_a_save_may_hold_any_board_that_a_map_may():
    assert (limits.SIDE, limits.Quota.LEVELS.most) == (soundness.LONGEST_SIDE, soundness.MOST_LEVELS)
