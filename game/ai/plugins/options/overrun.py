"""Overrun: weighed like any attack, and followed by the rest of the move if that helps."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Stance
from game.ai.plugins.asking import offered, preview_of, when_activated
from game.ai.points import DEEDS, SECOND_THOUGHTS
from game.ai.tactics.moves import open_move
from game.ai.tactics.options import Option, best_of, percent
from game.board.places import Place
from game.content.kinds import Ability, UnitClass
from game.features.options.overrun.rules import RULE
from game.rules.actions import Verb
from game.rules.components.units import Rolling
from game.rules.systems.figures import ON_THE_MOVE
from game.rules.world import World


@RULE.on(DEEDS)
def _overruns(stance: Stance) -> Iterator[Option]:
    appraisal, friend = stance.appraisal, stance.friend
    if friend.kind.unit_class is not UnitClass.HEAVY or friend.place is None:
        return
    if not appraisal.reach_of(friend) & appraisal.world.occupancy.of[friend.side.enemy]:
        return
    world = when_activated(friend)
    for action in offered(world, Verb.OVERRUN):
        preview, target = preview_of(world, action), appraisal.by_id[action.target or ""]
        way = [world.grid.place_named(leg.to) for leg in preview.route]
        chance, short = float(preview.odds["hit"]), [friend.at, *way][-2]
        worth = chance * (appraisal.losses(target).kill + stance.worth[target.at])
        worth += (1 - chance) * (stance.worth[short] + _shot_from(stance, short))
        worth -= sum(stance.hazards.get(square, 0) for square in way)
        yield Option(worth, action, "ai_options:overruns", {"target": target.id, "odds": percent(chance)})


@RULE.on(SECOND_THOUGHTS)
def _drive_on(world: World, chosen: Option, stance: Stance) -> Option:
    rolling = world.find(stance.friend.entity, Rolling)
    if rolling is None or not rolling.points:
        return chosen
    return best_of(chosen, open_move(stance, activated=True), *_overruns(stance))


def _shot_from(stance: Stance, place: Place) -> float:
    return stance.outlook.best_shot(place, ON_THE_MOVE) if stance.friend.can(Ability.MOBILE) else 0.0
