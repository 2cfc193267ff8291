"""The Heal tool, and how healing looks."""

from collections.abc import Iterator

from game.features.abilities.medic.rules import FEATURE, HEAL, Treated
from game.rules.actions import Action
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import ROLL_SECONDS, AnimationContext, Clip, clips_for
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import ROLL_EFFECT


def _remind(_: View, prompt: str) -> str:
    return say("battle.heal_reminder", prompt=prompt)


add_tool(Tool("heal", HEAL, AimsAt.TARGET_UNIT, 145, clicks_friends=True, reminder=_remind))


@FEATURE.on(ROLL_EFFECT)
def _describe_healing(_: View, action: Action) -> Iterator[str]:
    if action.verb == HEAL:
        yield say("battle.forecast.heal")


@clips_for.register
def _treated(event: Treated, context: AnimationContext) -> Iterator[Clip]:
    at, verdict = context.at(event.square), say(f"battle.film.treated.{event.roll.outcome}")
    yield Clip(context.scene, ROLL_SECONDS, at, "dice", effects.dice(event.unit.side, [event.roll.die], at, verdict))
