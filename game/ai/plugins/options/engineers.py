"""Engineers: a sapper digs in those who will stay, blocks the enemy's way and clears its own side's."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.plugins.asking import offered, when_activated
from game.ai.plugins.obstruction import hindrance
from game.ai.plugins.sapping import setting_up
from game.ai.points import DEEDS, SECOND_THOUGHTS
from game.ai.tactics.options import Option
from game.board.places import Place, PlaceSet, has, just, members
from game.content.works import WorkKind
from game.features.options.engineers.rules import OBSTACLES, RULE
from game.features.scenario.works.rules import SHELTERS, works_of
from game.rules.actions import Verb
from game.rules.lookup import is_sapper
from game.rules.world import World

_SPARED_BY_A_POINT = 0.25
"""The share of a unit's danger that a point of cover takes away."""
_TURNS_OF_USE = 3
_WORTH_THE_WORK = 1.0


@RULE.on(DEEDS)
def _field_works(stance: Stance) -> Iterator[Option]:
    appraisal, friend = stance.appraisal, stance.friend
    if friend.place is None or not is_sapper(appraisal.world, friend.entity):
        return
    world = when_activated(friend)
    for action in (*offered(world, Verb.BUILD), *offered(world, Verb.CLEAR)):
        square = world.grid.place_named(action.target or "")
        if action.verb is Verb.CLEAR:
            kind = next(kind for kind in OBSTACLES if has(works_of(world, kind), square))
            good, why = -hindrance(appraisal, kind, square), "clears"
        elif action.work in OBSTACLES:
            good, why = hindrance(appraisal, WorkKind(action.work), square) * min(1, appraisal.turns_after), "obstructs"
        else:
            good, why = _digging_in(appraisal, square) if action.work == WorkKind.TRENCH else 0.0, "digs_in"
        if good > _WORTH_THE_WORK:
            yield Option(good + stance.worth[friend.at], action, f"ai_options:{why}")


@RULE.on(SECOND_THOUGHTS)
def _go_and_clear(world: World, chosen: Option, stance: Stance) -> Option:
    def obstacles(near: PlaceSet) -> dict[Place, float]:
        found = ((kind, square) for kind in OBSTACLES for square in members(works_of(world, kind) & near))
        return {square: -hindrance(stance.appraisal, kind, square) for kind, square in found}

    return setting_up(stance, chosen, obstacles, "ai_options:will_clear")


def _digging_in(appraisal: Appraisal, square: Place) -> float:
    """For a unit that is where it wants to be, and under threat there."""
    better = SHELTERS[WorkKind.TRENCH] - appraisal.cover[square]
    stances = (appraisal.stances[friend] for friend in appraisal.standing_in(just(square)))
    danger = sum(stance.outlook.danger(square) for stance in stances if stance.has_arrived)
    return better * _SPARED_BY_A_POINT * appraisal.doctrine.caution * danger * min(_TURNS_OF_USE, appraisal.turns_after)
