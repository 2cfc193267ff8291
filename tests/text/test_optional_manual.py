"""docs/optional-rules.md, against the data and the rules that it describes."""

import re
from collections import Counter
from pathlib import Path

from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.actions import NOTATIONS, Verb, read_action
from game.rules.feature import FEATURES, OPTIONS
from game.rules.hooks import ACTIONS
from game.text import has_text
from game.text.names import card_name
from tests.text.source import calls_to, spelt_out

MANUAL = (Path(__file__).parents[2] / "docs" / "optional-rules.md").read_text(encoding="utf-8")
MAP_FEATURES = ["arrivals", "scoring", "strongholds", "works"]


def test_every_option_and_feature_has_one_paragraph():
    assert sorted(re.findall(r"^\*\*([a-z_]+)\*\* ", MANUAL, re.MULTILINE)) == sorted([*OPTIONS, *MAP_FEATURES])


def test_every_further_verb_is_shown_in_notation_that_reads():
    verbs = list(NOTATIONS)
    examples = re.findall(rf"`((?:{'|'.join(verbs)}) [^`]+)`", MANUAL)
    assert {read_action(example).verb for example in examples} >= {
        handler.verb for _, feature, handler in ACTIONS.entries if feature.name in (*OPTIONS, *MAP_FEATURES)
    } - {Verb.DONE}


def test_the_table_of_decks_is_the_data():
    strategy = shipped_library().strategy
    for deck in strategy[Side.SOVIET]:
        counts = (Counter(map(card_name, strategy[side][deck])).items() for side in Side)
        cells = (", ".join(name if count == 1 else f"{count} {name}" for name, count in each) for each in counts)
        assert f"| `{deck}` | {' | '.join(cells)} |" in MANUAL


def test_every_caveat_that_the_source_spells_out_has_a_sentence():
    whats = {what for call in calls_to("Caveat") for what in spelt_out(call.args[1])}
    assert len(whats) > 10
    keys = [f"options.caveats.{rule}.{{}}{form}" for rule in FEATURES for form in ("", ".one")]
    assert [what for what in whats if not any(has_text(key.format(what)) for key in keys)] == []
