"""Assaults (A1, A2)."""

from collections.abc import Iterator

from game.board.places import Place, has, just
from game.content.units import UnitClass
from game.rules.actions import Action, Verb
from game.rules.checks import Contestant, Duel, Modifier, duel_outcome, total
from game.rules.components.units import Assault, Concealed, Position, Rolling, Stat
from game.rules.events.combat import Assaulted
from game.rules.hooks import ASSAULT_HITS, ASSAULT_TIED, BEFORE_ASSAULT, BEFORE_ROLL, DUEL, DUEL_FORECAST, modifiers_to
from game.rules.mover import Mover, cost_of, tolls_of
from game.rules.plans import Plan, Preview
from game.rules.queries import (
    id_of,
    is_infantry,
    kind_of,
    named_place,
    place_of,
    side_of,
    square_of,
    unit_on_board,
    unit_ref,
    units_in,
)
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend, units_to_act
from game.rules.systems.combat.approaches import Approach, approaches
from game.rules.systems.combat.fire import FROM_HIDING, why_harmless
from game.rules.systems.combat.retreat import drive_back
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import hit
from game.rules.systems.movement.obstacles import what_hinders
from game.rules.systems.movement.solo import rolls_on_route
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import legs_of, walk
from game.rules.systems.stats import combat_value, terrain_defence
from game.rules.world import World

ASSAULT_DICE = 2
"""What a unit that can assault rolls, in attack or defence. Any other rolls one."""


def list_acting_assaults(world: World) -> list[Action]:
    return [each for unit in units_to_act(world) if not world.has(unit, Rolling) for each in list_assaults(world, unit)]


def list_assaults(world: World, unit: Entity) -> Iterator[Action]:
    if not world.has(unit, Assault):
        return
    enemies = world.occupancy.of[side_of(world, unit).enemy]
    for origin, place, _ in approaches(mover_for(world, unit), enemies):
        for target in units_in(world, just(place)):
            if why_harmless(world, unit, target, "A1") is None:
                yield Action(Verb.ASSAULT, id_of(world, unit), id_of(world, target), origin=world.grid.name(origin))


def plan_assault(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    target = unit_on_board(world, action.target)
    if not world.has(unit, Assault):
        raise illegal("A1", "cannot_assault", unit=unit_ref(world, unit))
    if side_of(world, target) is side_of(world, unit):
        raise illegal("A1", "friend", unit=unit_ref(world, target))
    if refusal := why_harmless(world, unit, target, "A1"):
        raise IllegalAction(refusal)
    mover = mover_for(world, unit)
    contested = place_of(world, target)
    approach = _approach(world, mover, contested, action.origin)
    route, from_hiding = approach.route, world.has(unit, Concealed)

    def preview() -> Preview:
        return Preview(
            route=legs_of(world, route),
            cost=cost_of(route) + 1,
            tolls=tolls_of(route),
            hatch_rolls=rolls_on_route(world, unit, mover, route),
            duel=forecast_duel(world, unit, target, approach.origin, from_hiding=from_hiding),
        )

    def carry_out() -> None:
        reveal(world, unit)
        spend(world, unit)
        if not walk(world, unit, mover, route):
            return
        reveal(world, target)
        if not world.has(target, Position):  # It was a decoy.
            drive_back(world, unit, target, contested)
            return
        BEFORE_ASSAULT.notify(world, unit, target)
        if world.has(unit, Position):
            _fight(world, unit, target, duel(world, unit, target, approach.origin, from_hiding=from_hiding))

    return Plan(carry_out, preview)


def assault_strength(world: World, attacker: Entity, against: UnitClass, *, from_hiding: bool) -> list[Modifier]:
    """Return what an attacker adds to its die, or nothing if it cannot harm that class."""
    value = combat_value(world, attacker, against)
    return value and value + [FROM_HIDING] * from_hiding + modifiers_to(world, attacker, Stat.ASSAULT)


def assault_resistance(world: World, defender: Entity, cover: list[Modifier]) -> Contestant:
    """Return the dice and modifiers with which a unit in that cover meets an assault."""
    defence = combat_value(world, defender, UnitClass.INFANTRY) + cover + modifiers_to(world, defender, Stat.ASSAULT)
    return Contestant(ASSAULT_DICE if world.has(defender, Assault) else 1, tuple(defence))


def duel(world: World, attacker: Entity, defender: Entity, origin: Place, *, from_hiding: bool) -> Duel:
    """Return both sides' dice and modifiers for an assault made from `origin`."""
    attack = assault_strength(world, attacker, kind_of(world, defender).unit_class, from_hiding=from_hiding)
    resistance = None
    if not world.has(defender, Concealed):
        resistance = assault_resistance(world, defender, terrain_defence(world, defender, origin))
    return DUEL.apply(world, Duel(Contestant(ASSAULT_DICE, tuple(attack)), resistance), attacker, defender, origin)


def forecast_duel(world: World, attacker: Entity, defender: Entity, origin: Place, *, from_hiding: bool) -> Duel:
    """Return the duel of an assault that has yet to set out, with odds that count whatever comes before its rolls."""
    contest = duel(world, attacker, defender, origin, from_hiding=from_hiding)
    return DUEL_FORECAST.apply(world, contest, attacker, defender, origin)


def _approach(world: World, mover: Mover, place: Place, origin_name: str | None) -> Approach:
    origin = None if origin_name is None else named_place(world, origin_name)

    def fitting(trial: Mover) -> list[Approach]:
        return [approach for approach in approaches(trial, just(place)) if origin in (None, approach.origin)]

    if found := fitting(mover):
        return found[0]
    if not has(world.ground.footing[mover.gait], place):
        if world.grid.is_submerged(place):
            raise illegal("W2", "cannot_dive")
        raise illegal("A1", "no_footing", square=world.grid.name(place), terrain=world.ground.terrain_at(place))
    fallback = Refusal(
        "A1", "no_approach" if origin is None else "no_approach_from", square=origin_name, points=mover.points
    )
    raise IllegalAction(what_hinders(mover, lambda lifted: bool(fitting(lifted))) or fallback)


def _fight(world: World, attacker: Entity, defender: Entity, contest: Duel) -> None:
    assert contest.defender is not None, "an assault reveals its target"
    BEFORE_ROLL.notify(world, contest.attacker.modifiers + contest.defender.modifiers)
    attack_dice = tuple(world.dice.roll() for _ in range(contest.attacker.dice))
    defence_dice = tuple(world.dice.roll() for _ in range(contest.defender.dice))
    attack = max(attack_dice) + total(contest.attacker.modifiers)
    defence = max(defence_dice) + total(contest.defender.modifiers)
    outcome = duel_outcome(attack - defence)
    parties = (
        unit_ref(world, attacker),
        square_of(world, attacker),
        unit_ref(world, defender),
        square_of(world, defender),
    )
    world.emit(Assaulted(*parties, attack_dice, defence_dice, attack, defence, outcome, float(contest.odds["win"])))
    resolve_assault(world, attacker, defender, outcome)


def resolve_assault(world: World, attacker: Entity, defender: Entity, outcome: str) -> None:
    """Apply the outcome of an assault's rolls."""
    place = place_of(world, defender)
    if outcome == "tie":
        ASSAULT_TIED.notify(world, attacker, defender)
    for unit, is_hit in zip((attacker, defender), assault_hits(world, outcome), strict=True):
        if is_hit:
            hit(world, unit)
    if outcome == "win" and is_infantry(world, defender):
        drive_back(world, attacker, defender, place)


def assault_hits(world: World, outcome: str) -> tuple[bool, bool]:
    """Return whether that outcome of an assault hits the attacker, and whether it hits the defender."""
    return ASSAULT_HITS.apply(world, (outcome == "lose", outcome == "win"), outcome)
