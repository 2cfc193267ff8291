"""The chance that an action destroys each unit, found by letting the rules play out every throw of the dice.

An assault or an overrun is reckoned from the moment that the attacker arrives, as its odds are.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.rules.actions import Action
from game.rules.checks import Check, Stakes
from game.rules.components.units import Concealed, Damage, Strength
from game.rules.dispatch import plan
from game.rules.hooks import BEFORE_ASSAULT
from game.rules.plans import Preview
from game.rules.previews import PreviewContext, outcomes
from game.rules.queries import is_unknown, markers_on, place_of, roster, survives
from game.rules.snapshots import Entity
from game.rules.systems.combat.assault import duel, resolve_assault
from game.rules.systems.combat.buildings import bury
from game.rules.systems.damage import hit, suffer
from game.rules.world import World

Happening = Callable[[World], None]
Futures = list[tuple[Fraction, World]]


class HitEffect(StrEnum):
    """What a hit does to a unit."""

    DESTROYED = "destroyed"
    REDUCED = "reduced"
    DAMAGED = "damaged"
    IGNORED = "ignored"


class Harm(NamedTuple):
    """What one hit, or one lost assault, does to a unit."""

    effect: HitEffect
    """`DESTROYED` only where that is certain, and otherwise what happens if it survives."""
    destroys: Fraction


class Casualties(NamedTuple):
    """What an action may cost each unit."""

    destroyed: dict[str, Fraction]
    """For each known unit that the action puts at risk, the chance that it is destroyed, all dice counted."""
    if_hit: dict[str, Harm]
    """For the target of a lethal shot, and for both sides of an assault."""


def casualties(world: World, action: Action, preview: Preview) -> Casualties:
    context = PreviewContext(world, action, preview)
    if preview.refusal:
        return Casualties({}, {})
    if preview.duel:
        return _of_assault(context)
    if preview.caught or preview.drifts:
        return Casualties(_of_blast(world, preview), {})
    if preview.buried:
        return Casualties(_of_collapse(world, preview), {})
    if preview.check and preview.route:  # An attack made on the move, such as an overrun, destroys or fails.
        return Casualties({action.target or "": preview.odds["hit"]}, {})
    return _of_single_attack(world, action, preview.check)


def _of_single_attack(world: World, action: Action, check: Check | None) -> Casualties:
    """Return the casualties of a shot, a spell, or a card that is played on one unit."""
    name = check.target if check else action.on[0] if len(action.on) == 1 else ""
    target = roster(world).get(name)
    if target is None or is_unknown(world, target) or not survives(world, target):
        return Casualties({}, {})
    chance = _chance_destroyed(outcomes(world, lambda trial: plan(trial, action).carry_out()), target)
    lethal = check is not None and check.stakes is Stakes.LETHAL
    return Casualties({name: chance}, {name: _harm(world, partial(hit, unit=target), target)} if lethal else {})


def _of_blast(world: World, preview: Preview) -> dict[str, Fraction]:
    """Return each unit's chance of being destroyed. A blast's attack on it is the same wherever it falls."""
    checks = {check.target: check for landing in (preview.caught, *preview.drifts) for check in landing}
    destroyed = dict.fromkeys(checks, Fraction())
    for name, check in checks.items():
        unit = roster(world)[name]
        for outcome, chance in check.odds.items():
            after = outcomes(world, partial(suffer, unit=unit, outcome=outcome))
            destroyed[name] += preview.chance_caught(name) * chance * _chance_destroyed(after, unit)
    return destroyed


def _of_collapse(world: World, preview: Preview) -> dict[str, Fraction]:
    falls = preview.odds.get("hit", Fraction(1))
    units = {name: roster(world)[name] for name in preview.buried}
    return {
        name: falls * _chance_destroyed(outcomes(world, partial(bury, unit=unit)), unit) for name, unit in units.items()
    }


def _of_assault(context: PreviewContext) -> Casualties:
    attacker, defender, world = context.unit, context.target, context.world
    if attacker is None or defender is None or world.has(defender, Concealed):
        return Casualties({}, {})
    arrived, from_hiding = context.on_arrival(attacker), world.has(attacker, Concealed)
    origin = place_of(arrived, attacker)

    def ending(outcome: str) -> Happening:
        return lambda trial: resolve_assault(trial, attacker, defender, outcome)

    ends: Futures = []
    for chance, before in _before_assault(arrived, attacker, defender):
        if not survives(before, attacker):
            ends.append((chance, before))
            continue
        for outcome, share in duel(before, attacker, defender, origin, from_hiding=from_hiding).odds.items():
            ends += [(chance * share * rest, after) for rest, after in outcomes(before, ending(outcome))]
    losers = {context.action.target or "": (defender, "win"), context.action.unit or "": (attacker, "lose")}
    return Casualties(
        {name: _chance_destroyed(ends, unit) for name, (unit, _) in losers.items()},
        {name: _harm(arrived, ending(outcome), unit) for name, (unit, outcome) in losers.items()},
    )


def _before_assault(world: World, attacker: Entity, defender: Entity) -> Futures:
    """Return the worlds that `BEFORE_ASSAULT` may leave, merged after each handler lest their dice multiply."""
    worlds: Futures = [(Fraction(1), world)]
    for hook in BEFORE_ASSAULT.handlers(world):

        def happen(trial: World, hook: Callable[[World, Entity, Entity], None] = hook) -> None:
            hook(trial, attacker, defender)

        worlds = _merged((chance * share, each) for chance, was in worlds for share, each in outcomes(was, happen))
    return worlds


def _merged(worlds: Iterable[tuple[Fraction, World]]) -> Futures:
    distinct: Futures = []
    for chance, world in worlds:
        index = next((index for index, (_, seen) in enumerate(distinct) if seen.components == world.components), None)
        if index is None:
            distinct.append((chance, world))
        else:
            distinct[index] = distinct[index][0] + chance, world
    return distinct


def _harm(world: World, happen: Happening, unit: Entity) -> Harm:
    def state(of: World) -> tuple[Damage | None, int]:
        return of.find(unit, Damage), markers_on(of, unit)

    ends = list(outcomes(world, happen))
    alive = [after for _, after in ends if survives(after, unit)]
    if not alive:
        effect = HitEffect.DESTROYED
    elif all(after.get(unit, Strength) != world.get(unit, Strength) for after in alive):
        effect = HitEffect.REDUCED
    else:
        effect = HitEffect.DAMAGED if any(state(after) != state(world) for after in alive) else HitEffect.IGNORED
    return Harm(effect, _chance_destroyed(ends, unit))


def _chance_destroyed(ends: Iterable[tuple[Fraction, World]], unit: Entity) -> Fraction:
    return sum((chance for chance, after in ends if not survives(after, unit)), Fraction())
