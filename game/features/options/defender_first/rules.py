"""An unsuppressed defender in a building fires at its attacker before the assault is rolled."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from game.board.places import Place, has
from game.rules.checks import Check, Duel, Odds
from game.rules.components.units import Concealed, Position, Suppressed
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule, Order
from game.rules.hooks import BEFORE_ASSAULT, DUEL_FORECAST
from game.rules.optional_rules import BUILDINGS
from game.rules.plans import Caveat
from game.rules.previews import outcomes, revealed_at, threat, warns_of_assaults
from game.rules.queries import place_of, square_of, unit_ref
from game.rules.snapshots import Entity
from game.rules.systems.combat.assault import duel
from game.rules.systems.combat.fire import fire, resolve_shot, shot
from game.rules.world import World

RULE = OptionalRule("defender_first", source="inferno", number=170, matters_with=BUILDINGS)


@dataclass(frozen=True, slots=True)
class DuelUnderFire(Duel):
    """The contestants as they stand, but with the odds of the shot and the assault together."""

    sequels: tuple[tuple[Fraction, Duel | None], ...]
    """For each way that the shot may go, its chance and the assault that follows, unless the attacker is destroyed."""

    @property
    def odds(self) -> Odds:
        odds = dict.fromkeys(("win", "tie", "lose"), Fraction())
        for chance, sequel in self.sequels:
            for outcome, share in (sequel.odds if sequel else {"lose": Fraction(1)}).items():
                odds[outcome] += chance * share
        return odds


@RULE.on(BEFORE_ASSAULT, Order.OPTION - 1)  # The shot comes before any other roll.
def _fire_first(world: World, attacker: Entity, defender: Entity) -> None:
    if check := _first_shot(world, attacker, defender):
        world.emit(FeatureEvent(RULE.name, "fires", unit=unit_ref(world, defender), square=square_of(world, defender)))
        fire(world, defender, attacker, check)


@warns_of_assaults(RULE)
def _warn(world: World, attacker: Entity, defender: Entity) -> Iterator[Caveat]:
    if world.has(defender, Concealed):
        yield from [Caveat(RULE.name, "unknown")] if _is_ready(world, defender) else ()
    elif check := _first_shot(world, attacker, defender):
        yield threat(RULE.name, check)


@RULE.on(DUEL_FORECAST)
def _allow_for_the_shot(world: World, contest: Duel, attacker: Entity, defender: Entity, origin: Place) -> Duel:
    if contest.defender is None or not _is_ready(world, defender):
        return contest
    arrived, from_hiding = revealed_at(world, attacker, origin), world.has(attacker, Concealed)
    check = _first_shot(arrived, attacker, defender)
    if check is None:
        return contest

    def sequel(after: World) -> Duel | None:
        survives = after.has(attacker, Position)
        return duel(after, attacker, defender, origin, from_hiding=from_hiding) if survives else None

    sequels = tuple(
        (chance * share, sequel(after))
        for outcome, chance in check.odds.items()
        if chance
        for share, after in outcomes(arrived, partial(resolve_shot, firer=defender, target=attacker, outcome=outcome))
    )
    return DuelUnderFire(contest.attacker, contest.defender, sequels)


def _is_ready(world: World, defender: Entity) -> bool:
    return not world.has(defender, Suppressed) and has(world.ground.indoors, place_of(world, defender))


def _first_shot(world: World, attacker: Entity, defender: Entity) -> Check | None:
    check = shot(world, defender, attacker) if _is_ready(world, defender) else None
    return check if isinstance(check, Check) else None
