"""The Demolish tool, the strength of buildings while it is in hand, and how its shots look."""

from collections.abc import Iterator

from game.features.abilities.demolition.rules import FEATURE, BuildingDamaged, FiredAtBuilding, is_at_a_square
from game.rules.actions import Action, Verb
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import CANNON, CAPTION_SECONDS, WEAPONS, AnimationContext, Clip, clips_for
from game.ui.battle.animation.combat import shoot
from game.ui.battle.board.pieces import strength_tag
from game.ui.battle.board.sprites import BLOOD, TOOL_SPRITES, Sprite
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import ROLL_EFFECT, SHOT_EVENTS


def _is_at_a_building(view: View, action: Action) -> bool:
    return action.verb == Verb.FIRE and is_at_a_square(view.world, action)


DEMOLISH = add_tool(Tool("demolish", Verb.FIRE, AimsAt.SQUARE, 140, accepts=_is_at_a_building))
WEAPONS["demolition"] = CANNON
SHOT_EVENTS.add(FiredAtBuilding)


@FEATURE.on(TOOL_SPRITES)
def _show_strengths(view: View, tool: str) -> Iterator[Sprite]:
    """Label the whole buildings. A damaged one always has its label."""
    for building, strength in zip(view.board.buildings, view.building_strengths, strict=True):
        if tool == DEMOLISH.name and strength == building.strength:
            yield strength_tag(view.board.grid, building.squares[0], strength, strength)


@FEATURE.on(ROLL_EFFECT)
def _describe_hit(view: View, action: Action) -> Iterator[str]:
    if _is_at_a_building(view, action):
        building = view.ground.building_at[view.board.grid.place_named(action.target or "")]
        yield say("battle.forecast.building", count=view.building_strengths[building])


@clips_for.register
def _fired(event: FiredAtBuilding, context: AnimationContext) -> Iterator[Clip]:
    return shoot(context, event.unit, event.origin, context.at(event.square), event.roll)


@clips_for.register
def _damaged(event: BuildingDamaged, context: AnimationContext) -> Iterator[Clip]:
    at, words = context.at(event.square), say("battle.film.strength", strength=event.strength)
    effect = effects.together(effects.burst("dust", at, 2), effects.caption(words, at, BLOOD))
    yield Clip(context.scene, CAPTION_SECONDS, at, None, effect)
