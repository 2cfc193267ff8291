"""A feature that has rules and sentences, but no ui.py, can be played with the mouse and read in the log."""

from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pytest

from game import text
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules import hooks, registry
from game.rules.actions import NOTATIONS, Action, declare_verb
from game.rules.components.battle import Phase, Question, Result
from game.rules.events.event import Event
from game.rules.feature import FEATURES, Feature, Order
from game.rules.plans import Plan
from game.rules.queries import clock
from game.rules.refusals import illegal
from game.rules.systems.card_targets import friend
from game.rules.systems.cards import CARD_EFFECTS, CardEffect, add_card_effects
from game.rules.systems.turn import end_game
from game.rules.world import BATTLE
from tests.match.seating import match_from, played

POSITION = """
level surface ...... ...... ......
unit s1 rifle :a1 order=1
unit g1 rifle :f3
hand soviet medal
map cards=1
"""
VERBS = {
    "dig_in": (Phase.ACTIVATION, [("s1", "surface:b2"), ("s1", "surface:b3")]),
    "signal": (Phase.ACTIVATION, [("s1", "surface:c2ne")]),
    "taunt": (Phase.ACTIVATION, [("s1", "g1")]),
    "sing": (Phase.ACTIVATION, [("s1", None)]),
    "parley": (Phase.ACTIVATION, [(None, None)]),
    "answer": ("truce", [(None, "no"), (None, "yes")]),
}
WORDS = {
    "events.happened": "It is done: {what}.",
    "events.game_ended.truce": "Both sides go home.",
    "refusals.not_there": "That will not do.",
    "cards.effects.decorate": "A unit gets a medal.",
}


def define_feature():
    feature = Feature("folk", Order.SCENARIO)

    @registry.event("happened", visible=registry.PUBLIC)
    class Happened(Event):
        what: str

    def carry_out(world, action):
        world.emit(Happened(action.verb))
        if action.verb == "parley":
            world.set(BATTLE, Question("truce", clock(world).side.enemy))
        elif action.verb == "answer":
            world.drop(BATTLE, Question)
            if action.target == "yes":
                end_game(world, Result(None, "truce"))

    def add_verb(verb, when, legal):
        def plan(world, action):
            if action not in legal:
                raise illegal(None, "not_there")
            return Plan(lambda: carry_out(world, action))

        declare_verb(verb, *(field for field in ("unit", "target") if getattr(legal[0], field)))
        hooks.action_handler(feature, verb, (when,), lambda _: legal)(plan)

    for verb, (when, choices) in VERBS.items():
        add_verb(verb, when, [Action(verb, *choice) for choice in choices])
    add_card_effects(decorate=CardEffect(friend(lambda *_: True), lambda play: play.world.emit(Happened("medal"))))


@pytest.fixture
def folk():
    """Define the feature for one test, and then put every registry back as it was."""
    cards, say_from = shipped_library().cards, text.entries
    medal = replace(cards["overwatch"], name="medal", effect="decorate", phases=("activation",))
    tables = [table for name, table in vars(registry).items() if name.isupper() and isinstance(table, dict)]
    with ExitStack() as undo:
        for table in (FEATURES, NOTATIONS, CARD_EFFECTS, *tables):
            undo.enter_context(patch.dict(table))
        undo.enter_context(patch.dict(cards, medal=medal))
        undo.enter_context(patch.object(hooks.ACTIONS, "entries", list(hooks.ACTIONS.entries)))
        undo.enter_context(patch.object(text, "entries", lambda file: say_from(file) | WORDS))
        define_feature()
        yield


@pytest.fixture
def mouse(folk, battle):  # noqa: ARG001
    return battle(POSITION)


@pytest.mark.parametrize(
    ("verb", "click", "action"),
    [
        ("dig_in", ":b3", "dig_in s1 surface:b3"),
        ("signal", ":c2ne", "signal s1 surface:c2ne"),
        ("taunt", "g1", "taunt s1 g1"),
        ("sing", None, "sing s1"),
    ],
)
def test_a_new_verb_has_a_button_and_a_line_in_the_log(ui, mouse, verb, click, action):
    ui.click(verb.capitalize().replace("_", " "))
    if click:
        mouse.click(click)
    ui.draw()
    ui.click("confirm")
    assert list(map(str, played(mouse.screen.match))) == [action]
    assert ui.shows(f"It is done: {verb}.")


def test_pointing_at_the_wrong_square_gives_the_rule_s_own_reason(ui, mouse):
    ui.click("Dig in")
    mouse.hover(":e1")
    assert ui.shows("That will not do.")


def test_a_new_card_effect_is_played_from_the_hand(ui, mouse):
    mouse.play("card medal s1")
    assert ui.shows("It is done: medal.")


def test_a_new_question_is_answered_and_a_new_ending_is_reported(ui, app, folk):  # noqa: ARG001
    match = match_from(POSITION)
    app.play(match)
    ui.click("Parley")
    ui.click("confirm")
    assert match.to_act is Side.GERMAN
    ui.draw()
    ui.click("Answer yes")
    ui.click("confirm")
    assert ui.shows("Both sides go home.")
    assert ui.find("rematch")
