"""The Spell tool, and how a spell looks."""

from collections.abc import Iterator

from game.features.abilities.caster.rules import CAST, FEATURE, Cast, spell_for
from game.rules.actions import Action
from game.rules.queries import roster
from game.rules.views.view import View
from game.text import say
from game.text.names import name_of
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import CAPTION_SECONDS, AnimationContext, Clip, clips_for, roll_clips
from game.ui.battle.board.sprites import STEALTH
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import ROLL_EFFECT


def _with_spell(view: View, action: Action) -> Action:
    units = roster(view.world)
    return action._replace(variant=spell_for(view.world, units[action.unit or ""], units[action.target or ""]))


add_tool(Tool("cast", CAST, AimsAt.TARGET_UNIT, 150, complete=_with_spell))


@FEATURE.on(ROLL_EFFECT)
def _describe_spell(_: View, action: Action) -> Iterator[str]:
    if action.verb == CAST:
        yield say(f"battle.forecast.spells.{action.variant}")


@clips_for.register
def _cast(event: Cast, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.square)
    ripples = (effects.ripple(point, STEALTH) for point in (context.at(event.origin), at))
    effect = effects.together(*ripples, effects.caption(name_of("spells", event.spell), at))
    yield Clip(context.scene, CAPTION_SECONDS, at, "card", effect)
    yield from roll_clips(context.scene, event.unit.side, event.roll, at)
