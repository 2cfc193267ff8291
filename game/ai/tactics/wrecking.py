"""Attacks on things: lamps and buildings."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.prospects import chance_of_the_primary
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.ai.tactics.options import Option, best
from game.board.places import PlaceSet, first, has, members, set_of
from game.content.kinds import Ability
from game.rules.components.features import Structure
from game.rules.systems.combat.demolition import list_building_shots
from game.rules.systems.combat.lamps import list_lamp_shots

_LAMP_BREAKS = 0.6
"""The chance of it, roughly."""
_COVER_OF_DARKNESS = 1.3
_SHOT_TELLS = 0.5
LOSING = 0.2
"""The chance of taking the primary objective below which a draw is worth playing for."""
_LAST_HOPE = 40.0


def lamp_shots(stance: Stance) -> Iterator[Option]:
    """Darkness is worth the fire that it spares friends under the lamp, less what it spares the enemy."""
    appraisal, friend, world = stance.appraisal, stance.friend, stance.appraisal.world
    if friend.place is None or not stance.doctrine.sewer_tricks or not world.board.is_sewer(friend.place):
        return
    for action in list_lamp_shots(world, friend.entity):
        lit = world.grid.touching(world.grid.corner_named(action.target or ""))
        good = sum(_gain_from_darkness(appraisal, trooper, lit) for trooper in appraisal.standing_in(lit))
        yield Option(_LAMP_BREAKS * good + stance.worth[friend.at], action, "lamp")


def demolition(stance: Stance) -> Option | None:
    """Bringing a building down on the enemy or, when the battle is otherwise lost, on the objective."""
    appraisal, friend, world = stance.appraisal, stance.friend, stance.appraisal.world
    if friend.place is None or not friend.can(Ability.DEMOLITION):
        return None
    primary, wanted = world.board.primary, []
    for _, structure in world.query(Structure):
        if not 0 < structure.strength <= 2 * (appraisal.turns_after + 1):
            continue
        squares = set_of(world.board.buildings[structure.building].squares)
        if appraisal.sudden_death and primary and has(squares, primary.squares[0]):
            good, why = _LAST_HOPE * (chance_of_the_primary(appraisal) < LOSING), "razes"
        else:
            good, why = buried(appraisal, squares), "demolishes"
        if good > 0:
            wanted.append((_SHOT_TELLS * good / structure.strength**1.5, squares, why))
    return best(
        Option(good + stance.worth[friend.at], spread.aimed_at(world.grid.name(first(spread.places & squares))), why)
        for spread in (list_building_shots(world, friend.entity) if wanted else ())
        for good, squares, why in wanted
        if spread.places & squares
    )


def buried(situation: Situation, squares: PlaceSet) -> float:
    """The harm that a collapse would do the enemy, less what it would do this side."""
    inside = situation.standing_in(squares)
    return sum(situation.losses(each).hit * (-1 if each.side is situation.side else 1) for each in inside)


def _gain_from_darkness(appraisal: Appraisal, trooper: Trooper, lit: PlaceSet) -> float:
    if trooper.side is not appraisal.side:
        return -2 * _COVER_OF_DARKNESS
    outlook = appraisal.stances[trooper].outlook
    spared = outlook.danger(trooper.at) - outlook.danger(trooper.at, dark=appraisal.dark | lit)
    holding = any(place in appraisal.holds for place in members(lit))
    return (spared + _COVER_OF_DARKNESS * (holding + trooper.can(Ability.AMBUSH))) * min(2, appraisal.turns_after)
