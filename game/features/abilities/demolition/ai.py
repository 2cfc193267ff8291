"""Demolition: bringing a building down on the enemy or, when the battle is otherwise lost, on the objective."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.evaluation.situation import Situation
from game.ai.tactics.activation import RANGED_ATTACKS
from game.ai.tactics.attacks import attempt_candidate
from game.ai.tactics.candidates import Candidate
from game.board.places import PlaceSet, first, has
from game.features.abilities.demolition.rules import FEATURE, Demolition, list_building_shots
from game.features.victory.primary.ai import LOSING, chance_of_the_primary
from game.rules.components.board import Structure
from game.rules.hooks import FilterHook

COLLAPSE_VALUE = FilterHook[float, [Situation, PlaceSet]]()
"""What a side would gain by the collapse of the building on those squares."""

_LAST_HOPE = 40.0


@FEATURE.on(RANGED_ATTACKS)
def _building_shots(agent: Agent) -> Iterator[Candidate]:
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    if not friend.can(Demolition):
        return
    primary, wanted = world.board.primary, []
    for _, structure in world.query(Structure):
        house = world.ground.houses[structure.building]
        if structure.building != house.storeys[0] or not 0 < structure.strength <= 2 * (analysis.turns_left + 1):
            continue
        squares = house.squares
        if analysis.sudden_death and primary and has(squares, primary.squares[0]):
            good, why = _LAST_HOPE * (chance_of_the_primary(analysis) < LOSING), "razes"
        else:
            good, why = collapse_value(analysis, squares), "demolishes"
        if good > 0:
            wanted.append((good / structure.strength**1.5, squares, why))
    for spread in list_building_shots(world, friend.entity) if wanted else ():
        for good, squares, why in wanted:
            if targets := spread.places & squares:
                yield attempt_candidate(agent, good, spread.aimed_at(world.grid.name(first(targets))), why)


def collapse_value(situation: Situation, squares: PlaceSet) -> float:
    """Return the harm that a collapse would do the enemy, less what it would do this side."""
    inside = situation.standing_in(squares)
    harm = sum(situation.losses(each).hit * (-1 if each.side is situation.side else 1) for each in inside)
    return COLLAPSE_VALUE.apply(situation.world, harm, situation, squares)
