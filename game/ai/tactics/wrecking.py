"""Attacks on things: lamps, buildings and the detonator."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.prospects import chance_of_the_primary, holder_at_end_of_turn
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.ai.tactics.options import Option, best
from game.board.places import PlaceSet, first, has, members, set_of
from game.content.kinds import Ability
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.components.features import Structure
from game.rules.systems.combat.demolition import list_building_shots
from game.rules.systems.combat.lamps import list_lamp_shots
from game.rules.systems.detonator import list_detonator_uses

DECISIVE = 1000.0
_LAMP_BREAKS = 0.6
_COVER_OF_DARKNESS = 1.3
_SHOT_TELLS = 0.5
_HOPELESS = 0.05
_LOSING = 0.2
_AHEAD = 0.6
_SAFELY_AHEAD = 0.8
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
            good, why = _LAST_HOPE * (chance_of_the_primary(appraisal) < _LOSING), "razes"
        else:
            good, why = _buried(appraisal, squares), "demolishes"
        if good > 0:
            wanted.append((_SHOT_TELLS * good / structure.strength**1.5, squares, why))
    return best(
        Option(good + stance.worth[friend.at], spread.aimed_at(world.grid.name(first(spread.places & squares))), why)
        for spread in (list_building_shots(world, friend.entity) if wanted else ())
        for good, squares, why in wanted
        if spread.places & squares
    )


def detonator_use(situation: Situation, friend: Trooper) -> Option | None:
    """A draw is better than a defeat, and a detonator is a danger to the side that is winning."""
    world, primary = situation.world, situation.world.board.primary
    if friend.place is None or primary is None:
        return None
    uses = {action.verb: action for action in list_detonator_uses(world, friend.entity)}
    if Verb.DETONATE not in uses:
        return None
    blow, disarm = uses[Verb.DETONATE], Action(Verb.DISARM, friend.id)
    if not situation.sudden_death:
        mined = next(building for building in world.board.buildings if set(building.squares) & set(primary.squares))
        return Option(DECISIVE, blow, "buries") if _buried(situation, set_of(mined.squares)) > 0 else None
    chance, threatened = chance_of_the_primary(situation), _is_threatened(situation, friend)
    if not situation.turns_in_hand and holder_at_end_of_turn(situation, primary) is situation.side.enemy:
        # In activation there may yet be time to win it back, but this unit will not get another chance.
        if situation.phase is Phase.SUPPLY or chance < 0.5:
            return Option(DECISIVE, blow, "detonates")
    elif threatened and situation.turns_in_hand <= 1 and chance < (_HOPELESS if situation.turns_in_hand else _LOSING):
        return Option(DECISIVE, blow, "detonates")
    elif chance > (_AHEAD if threatened else _SAFELY_AHEAD):
        return Option(DECISIVE, disarm, "disarms")
    return None


def _is_threatened(situation: Situation, friend: Trooper) -> bool:
    charge = situation.survey.charge
    return any(has(charge[enemy.kind.gait, enemy.at, enemy.kind.move], friend.at) for enemy in situation.enemies)


def _buried(situation: Situation, squares: PlaceSet) -> float:
    inside = situation.standing_in(squares)
    return sum(situation.losses(each)[0] * (-1 if each.side is situation.side else 1) for each in inside)


def _gain_from_darkness(appraisal: Appraisal, trooper: Trooper, lit: PlaceSet) -> float:
    if trooper.side is not appraisal.side:
        return -2 * _COVER_OF_DARKNESS
    outlook = appraisal.stances[trooper].outlook
    spared = outlook.danger(trooper.at) - outlook.danger(trooper.at, dark=appraisal.dark | lit)
    holding = any(place in appraisal.holds for place in members(lit))
    return (spared + _COVER_OF_DARKNESS * (holding + trooper.can(Ability.AMBUSH))) * min(2, appraisal.turns_after)
