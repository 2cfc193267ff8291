import re
from collections import defaultdict
from dataclasses import fields
from random import Random

import pytest

from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.actions import NOTATIONS
from game.rules.events.event import Event
from game.text import has_text, say, sentence, signed
from game.text.names import card_name, item_name, place_name, unit_name
from tests.support import game_from
from tests.text.source import calls_to, spelt_out
from tools.soak.choosing import random_action, stray_actions
from tools.soak.invention import invent_position


def can_say(key, names):
    """Whether the text exists, and asks for no field but these."""
    try:
        say(key, **dict.fromkeys(names, 1))
        say(key, **dict.fromkeys(names, 2))
    except KeyError:
        return False
    return True


def test_every_refusal_in_the_rules_has_a_sentence_that_its_details_fill():
    refusals = [
        (reason, [keyword.arg for keyword in call.keywords])
        for call in calls_to("illegal", "Refusal")
        for reason in spelt_out(call.args[1])
    ]
    assert len(refusals) > 80
    assert [reason for reason, details in refusals if not can_say(f"refusals.{reason}", details)] == []


def test_every_verb_can_say_how_it_is_written():
    assert [verb for verb in NOTATIONS if not has_text(f"refusals.forms.{verb}")] == []


def test_every_modifier_in_the_rules_has_a_label():
    reasons = {reason for call in calls_to("Modifier") for reason in spelt_out(call.args[0])}
    assert len(reasons) > 10
    assert [reason for reason in reasons if not has_text(f"modifiers.{reason}")] == []


def test_everything_in_the_library_has_a_name():
    library = shipped_library()
    keys = [f"cards.titles.{name}" for name in library.cards]
    for side in Side:
        keys += [f"names.kinds.{side}.{name}" for name, kind in library.kinds.items() if kind.side in (None, side)]
        keys += [f"names.items.{name}" for name in library.catalogue[side] if name not in library.kinds]
        keys += [f"names.presets.{name}" for name in library.presets[side]]
    assert [key for key in keys if not has_text(key)] == []


def test_a_card_has_the_same_name_in_the_shop_as_in_the_hand():
    cards = [(side, item) for side in Side for item in shipped_library().catalogue[side].values() if item.card]
    assert cards
    assert [item.name for side, item in cards if card_name(item.card) not in item_name(side, item.name)] == []


@pytest.fixture(scope="module")
def said():
    """Every event, refusal and modifier of some random games, by its kind."""
    found = defaultdict(set)
    for seed in range(16):
        rng = Random(seed)
        game = game_from(invent_position(rng), seed=seed)
        while game.result is None:
            view, action = game.view(game.to_act), random_action(game, rng)
            strays = stray_actions(view, rng, rounds=int(rng.random() < 0.1))
            found["refusal"] |= {refusal for stray in strays if (refusal := view.preview(stray).refusal)}
            found["modifier"] |= set(view.preview(action).modifiers)
            game.play(action)
        found["event"] |= {event for side in Side for event in game.view(side).events}
    return found


def test_events_and_refusals_read_as_sentences(said):
    texts = {str(each) for each in said["event"] | said["refusal"]}
    assert len(texts) > 1000
    assert [text for text in texts if not re.fullmatch(r"[A-Z0-9“].*\.( \(rule \w+\))?", text)] == []
    assert [text for text in texts if re.search(r"None|[{}<>!]|  |\bthe the\b", text)] == []


def test_the_log_has_no_notation_in_it(said):
    assert [str(each) for each in said["event"] | said["modifier"] if re.search(r"\w:\w|_|~", str(each))] == []


def test_an_event_is_plain_data_with_all_its_fields(said):
    for event in said["event"]:
        assert isinstance(event, Event)
        assert list(event.to_dict()) == ["type", *(field.name for field in fields(event))]


@pytest.mark.parametrize(
    ("card", "target", "words"),
    [
        ("dig_in", "g1", "on German grenadier squad 1."),
        ("dig_in", "g2", "on hidden German unit 2."),
        ("german_squad", "north_road", "at north road."),
    ],
)
def test_the_log_says_whether_a_cards_target_is_a_unit_or_a_place(card, target, words):
    game = game_from(f"""
        level surface .c....... .........
        map rules=command initiative=german
        objective depot :c2 command=1
        arrival north_road :a2 side=german
        unit g1 rifle :a1
        unit g2 smg :b1 concealed=true
        unit s1 rifle :i1
        hand german {card}""")
    game.play(f"card {card} {target}")
    (played,) = (event for event in game.view("soviet").events if event.type == "card_played")
    assert str(played).endswith(words)


def test_a_users_text_is_never_read_as_a_template():
    assert sentence("refusals.no_such_unit", name="{name} %s").startswith("There is no unit “{name} %s”.")


def test_counts_choose_their_form_and_minus_is_a_true_minus():
    assert [say("events.cards_drawn", side="They", count=n) for n in (1, 2)] == [
        "They draw a card.",
        "They draw 2 cards.",
    ]
    assert [signed(number) for number in (2, 0, -1)] == ["+2", "+0", "−1"]


def test_places_are_put_into_words():
    assert place_name("upper_sewer:c4~") == "the water under upper sewer c4"
    assert place_name("sewer:c4nw") == "sewer c4 (north-west corner)"


@pytest.mark.parametrize(
    ("unit", "name"),
    [
        (("german", "rifle", "g7"), "German grenadier squad 7"),
        (("soviet", "t34", "s12"), "Soviet T-34 no. 12"),
        (("german", None, "g2"), "hidden German unit 2"),
        (("soviet", "sniper", "old_vasily"), "Soviet sniper old vasily"),
    ],
)
def test_a_unit_is_named_as_its_counter_names_it(unit, name):
    assert unit_name(*unit) == name


def test_no_sentence_calls_a_unit_by_its_id(said):
    assert [str(each) for each in said["event"] | said["refusal"] if re.search(r"\bs[0-9]+\b", str(each))] == []
