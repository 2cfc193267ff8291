"""Grenades and shells: where a blast would cost the enemy most, and this side least."""

from collections.abc import Iterator
from heapq import nlargest

from game.ai.evaluation.analysis import Agent
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.threats import GRENADE_REACH
from game.ai.tactics.candidates import Candidate, best
from game.board.grid import Aim, Quarter
from game.board.memo import Memo
from game.board.places import NOWHERE, PlaceSet, members
from game.content.units import CombatValues
from game.rules.actions import Action, Verb
from game.rules.dice import FACES
from game.rules.snapshots import Entity
from game.rules.systems.combat.blasts import (
    Blast,
    blast_check,
    blast_modifiers,
    shell_blast,
    shell_impact,
    units_caught,
)
from game.rules.systems.combat.grenades import grenade_blast, grenade_openings, list_throws, within_a_throw

_SAVED_GRENADE = 0.8
"""The value of keeping one for a later turn."""
_FRIENDLY_FIRE = 1.2
"""How much harm to friends counts, beside the same harm to the enemy."""
_TARGETS_WEIGHED = 4


def best_grenade(agent: Agent) -> Candidate | None:
    """Return the best throw, if any would do more good than harm."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    if not any(list_throws(world, friend.entity)):
        return None
    harm_to, candidates = _blast_harm(analysis, grenade_blast(friend.side, "corner", NOWHERE), friend.entity), []
    for at, way, area in _throws(agent):
        if area & world.occupancy.of[friend.side.enemy]:
            caught = units_caught(world, grenade_blast(friend.side, way, area), friend.entity)
            harm = sum([harm_to[each] for each in caught]) - _SAVED_GRENADE * min(1, analysis.turns_left)
            if harm > 0:
                details = {"count": sum(analysis.by_entity[each].side is not friend.side for each in caught)}
                action = Action(Verb.GRENADE, friend.id, at if isinstance(at, str) else world.grid.aim_name(at))
                candidates.append(Candidate(harm + agent.value[friend.at], action, f"throws.{way}", details, area))
    return best(candidates)


def best_aim(
    situation: Situation, allowed: PlaceSet, values: CombatValues, firer: Entity | None = None
) -> tuple[float, Aim] | None:
    """Return the most that a shell should do, allowing for drift, and where to aim it, if anywhere does good."""
    world, side = situation.world, situation.side
    harm_to = _blast_harm(situation, shell_blast(side, NOWHERE, values), firer)

    def harm_in(area: PlaceSet) -> float:
        return sum([harm_to[each] for each in units_caught(world, shell_blast(side, area, values))])

    landing = Memo[Aim, float](lambda aim: harm_in(world.ground.sight.shell_burst[aim]))

    def expected(aim: Aim) -> float:
        impacts = (shell_impact(world, side, aim, die) for die in FACES)
        return sum(landing[Aim(square, aim.quarter)] for square in impacts if square is not None) / len(FACES)

    in_reach = members(allowed & world.occupancy.of[side.enemy] & ~world.occupancy.concealed)
    squares = nlargest(_TARGETS_WEIGHED, in_reach, key=lambda square: harm_in(situation.terrain.on_the_plan[square, 1]))
    aims = [Aim(square, quarter) for square in squares for quarter in Quarter]
    return max(((harm, aim) for aim in aims if (harm := expected(aim)) > 0), default=None)


def _blast_harm(situation: Situation, blast: Blast, attacker: Entity | None) -> Memo[Entity, float]:
    """Return what such a blast would do to each unit that it caught: positive for an enemy, negative for a friend."""
    blast = blast._replace(modifiers=blast_modifiers(situation.world, attacker))

    def harm(entity: Entity) -> float:
        unit = situation.by_entity[entity]
        if not unit.known:
            return situation.losses(unit).hit / 2
        loss = situation.losses(unit).expected_from(blast_check(situation.world, blast, entity))
        return -_FRIENDLY_FIRE * loss if unit.side is situation.side else loss

    return Memo(harm)


def _throws(agent: Agent) -> Iterator[tuple[Aim | str, str, PlaceSet]]:
    """Yield each target for a grenade, with the way that it goes and what it covers."""
    analysis, origin, world = agent.analysis, agent.friend.at, agent.analysis.world
    if analysis.terrain.on_the_plan[origin, GRENADE_REACH] & world.occupancy.of[analysis.side.enemy]:
        aims = (Aim(square, quarter) for square in members(within_a_throw(world.ground, origin)) for quarter in Quarter)
        yield from ((aim, "corner", world.ground.sight.blast[aim]) for aim in aims)
    for place, (way, area) in sorted(grenade_openings(world, origin).items()):
        yield world.grid.name(place), way, area
