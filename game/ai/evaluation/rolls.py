"""The rolls of attacks that are only imagined, between units that are not where they stand.

Planning such an attack by the rules takes too long for thousands of squares. So each part of the roll is asked of the
rules once, and the parts are added up here. That leaves out only the hooks `SHOT` and `DUEL`, which amend a whole roll.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.ai.evaluation.units import UnitInfo
from game.board.memo import Memo
from game.board.places import EVERYWHERE, Place, has
from game.board.sight import SightLine
from game.content.units import CombatValues, UnitClass
from game.rules.checks import Contestant, Duel, Modifier, total
from game.rules.hooks import SHOT_COVER
from game.rules.systems.combat.assault import ASSAULT_DICE, assault_hits, assault_resistance, assault_strength
from game.rules.systems.combat.blasts import blast_modifiers
from game.rules.systems.combat.fire import FROM_HIDING, concussion, firepower, range_penalty, why_too_far
from game.rules.systems.sight import dark, line_between
from game.rules.systems.stats import ARCS, cover_at, own_defence
from game.rules.world import World


class AssaultOdds(NamedTuple):
    """The chance that an assault is won, and that each unit is hit."""

    win: float
    attacker_hit: float
    defender_hit: float


AssaultHits = tuple[tuple[str, bool, bool], ...]
"""Each outcome of an assault, whether it hits the attacker, and whether it hits the defender."""


def _odds(duel: Duel, hits: AssaultHits) -> AssaultOdds:
    odds = {outcome: float(chance) for outcome, chance in duel.odds.items()}
    attacker_hit = sum(odds[outcome] for outcome, hit, _ in hits if hit)
    return AssaultOdds(odds["win"], attacker_hit, sum(odds[outcome] for outcome, _, hit in hits if hit))


@cache
def plain_assault_odds(edge: int, defender_dice: int, hits: AssaultHits) -> AssaultOdds:
    """Return the odds of an assault in which the attacker adds `edge` more to its dice than the defender."""
    return _odds(Duel(Contestant(ASSAULT_DICE, (Modifier("", edge),)), Contestant(defender_dice, ())), hits)


class Rolls:
    """The parts of rolls in one world. A unit that the viewer cannot name has its assumed type's plain figures."""

    def __init__(self, world: World) -> None:
        self._world, self.dark = world, dark(world)
        self.assault_hits = tuple((outcome, *assault_hits(world, outcome)) for outcome in ("win", "tie", "lose"))
        self.cover = Memo[Place, int](lambda place: total(cover_at(world, place)))
        self.line = Memo[tuple[Place, Place], SightLine](
            lambda ends: line_between(world, *ends, infantry_blocks=False, vacated=EVERYWHERE)
        )
        """The line between two places if no unit stood in it."""
        self.defence = Memo(self._defence)
        self.resistance = Memo(self._resistance)
        """The dice that each unit rolls when assaulted, and what it adds to them before cover."""
        self.blast_bonus = Memo[UnitInfo, int](lambda unit: total(blast_modifiers(world, unit.entity)))
        """What each unit's state adds to its grenades."""
        self._firepower = Memo(partial(self._attack_value, firepower))
        self._strength = Memo(partial(self._attack_value, assault_strength))
        self._for_range = Memo(self._range_modifier)

    def shot_bonus(self, firer: UnitInfo, origin: Place, against: UnitClass, place: Place, hidden: bool) -> int | None:
        """Return what a shot along a line of sight adds to its die, or None if it is harmless or out of range."""
        if (power := self._firepower[firer, against]) is None:
            return None
        if firer.kind.unit_class is UnitClass.HEAVY and against is UnitClass.INFANTRY:
            power += total(concussion(self._world, firer.entity, place))
        far = self._for_range[firer, self._world.grid.distance(origin, place), has(self.dark, place)]
        return None if far is None else power + FROM_HIDING.amount * hidden + far - self.line[origin, place].penalty

    def shot_cover(self, firer: UnitInfo, origin: Place, place: Place) -> int:
        """Return the cover of infantry on `place` against that unit's fire."""
        world = self._world
        return self.cover[place] and total(SHOT_COVER.apply(world, cover_at(world, place, origin), firer.entity))

    def cover_from(self, origin: Place, place: Place) -> int:
        """Return the cover of infantry on `place` against an attack from `origin`. A grenade's origin is the place."""
        return self.cover[place] and total(cover_at(self._world, place, origin))

    def shot(
        self, firer: UnitInfo, origin: Place, target: UnitInfo, place: Place, hidden: bool
    ) -> tuple[int, int] | None:
        """Return a shot's bonus and the defence that it must reach, or None if it is harmless or out of range."""
        bonus = self.shot_bonus(firer, origin, target.kind.unit_class, place, hidden)
        if bonus is None:
            return None
        if target.on_foot:
            return bonus, self.defence[target] + self.shot_cover(firer, origin, place)
        # A heavy vehicle can turn before the shot comes, so it is taken to show its side.
        heavy = target.kind.unit_class is UnitClass.HEAVY
        return bonus, target.kind.defence[ARCS.index("side")] if heavy else self.defence[target]

    def blast(self, values: CombatValues, target: UnitInfo, place: Place) -> tuple[int, int] | None:
        """Return the bonus of a grenade or a mine and the defence that it must reach, or None if it is harmless."""
        bonus = values.against(target.kind.unit_class)
        return None if bonus is None else (bonus, self.defence[target] + target.on_foot * self.cover_from(place, place))

    def assault_bonus(self, attacker: UnitInfo, against: UnitClass, hidden: bool) -> int | None:
        """Return what a unit adds to its dice in an assault, or None if it is harmless."""
        strength = self._strength[attacker, against]
        return None if strength is None else strength + FROM_HIDING.amount * hidden

    def assault(
        self, attacker: UnitInfo, defender: UnitInfo, place: Place, hidden: bool, *, edge: int = 0
    ) -> AssaultOdds | None:
        """Return the odds of an assault on a unit at `place` from outside its room, or None if it is harmless."""
        if (bonus := self.assault_bonus(attacker, defender.kind.unit_class, hidden)) is None:
            return None
        dice, resistance = self.resistance[defender]
        return plain_assault_odds(
            edge + bonus - resistance - defender.on_foot * self.cover[place], dice, self.assault_hits
        )

    def odds_of(self, duel: Duel) -> AssaultOdds:
        return _odds(duel, self.assault_hits)

    def _defence(self, unit: UnitInfo) -> int:
        return total(own_defence(self._world, unit.entity, None)) if unit.known else unit.kind.defence[0]

    def _resistance(self, unit: UnitInfo) -> tuple[int, int]:
        if not unit.known:
            return ASSAULT_DICE, unit.kind.values.infantry or 0
        dice, modifiers = assault_resistance(self._world, unit.entity, [])
        return dice, total(modifiers)

    def _attack_value(self, rule: Callable[..., list[Modifier]], key: tuple[UnitInfo, UnitClass]) -> int | None:
        unit, against = key
        if not unit.known:
            return unit.kind.values.against(against)
        return total(parts) if (parts := rule(self._world, unit.entity, against, from_hiding=False)) else None

    def _range_modifier(self, key: tuple[UnitInfo, int, bool]) -> int | None:
        unit, distance, in_the_dark = key
        if why_too_far(unit.kind, distance, in_the_dark=in_the_dark):
            return None
        return total(range_penalty(self._world, unit.entity, distance, in_the_dark=in_the_dark))
