"""Watching (F8): one shot at the first enemy that moves into view, for an order or for the Overwatch card."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from game.board.grid import Direction
from game.board.links import plain_link
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of
from game.board.terrain import Terrain
from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.actions import Action, declare_verb
from game.rules.checks import Check
from game.rules.components.battle import Cards, LaidCard, Phase
from game.rules.components.units import Concealed, Position
from game.rules.events.cards import CardDiscarded
from game.rules.events.event import Event, FeatureEvent, UnitRef
from game.rules.feature import CORE, Feature, Order
from game.rules.hooks import (
    BEFORE_SAFE_MOVE,
    DAMAGE_CHANGED,
    END_OF_TURN,
    STEP_WATCHERS,
    STEPS_LOST,
    UNIT_SUPPRESSED,
    UNIT_WITHDRAWN,
    VIEW_DATA,
    StepHook,
    action_handler,
)
from game.rules.mover import MoveInProgress
from game.rules.plans import Caveat, Leg, Plan
from game.rules.previews import PreviewContext, warns
from game.rules.queries import beside, id_of, is_unknown, kind_of, place_of, roster, side_of, unit_ref
from game.rules.refusals import IllegalAction, Refusal, require
from game.rules.registry import PUBLIC, component, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit, spend
from game.rules.systems.card_targets import friend
from game.rules.systems.cards import CardEffect, add_card_effects, laid_cards, spring, take_up
from game.rules.systems.combat.fire import LIMIT_IN_THE_DARK, fire, shot, why_too_far
from game.rules.systems.concealment import reveal, spot
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import follow
from game.rules.systems.sight import dark, line_to_unit, squares_in_sight
from game.rules.systems.stats import combat_value, is_ahead
from game.rules.world import World, derived
from game.text import say
from game.text.names import name_of

FEATURE = Feature("watch", Order.CARD + 1)
"""Last among what a step sets off, so that a unit which a mine or a trap destroys draws no shot."""
WATCH = declare_verb("watch", "unit", "on")
CARD_EFFECT = "overwatch"
_PERCENTAGE = re.compile(r"(100|[0-9]{1,2})%?")


@component("watching", visible=PUBLIC)
class Watching:
    """The unit will fire at the first enemy that moves where it can hit."""

    least: int = 0
    """The least chance of a hit for which it fires, as a percentage."""
    arc: Direction | None = None
    """It covers only what lies within 45° of this."""

    def accepts(self, chance: Fraction | float) -> bool:
        """Return whether it fires at that chance, rounded as the window shows it."""
        return chance > 0 and round(100 * chance) >= self.least

    def __str__(self) -> str:
        arc = (
            say("events.watch_terms.arc", arc=name_of("directions", self.arc))
            if self.arc
            else say("events.watch_terms.all_round")
        )
        return say("events.watch_terms.least", arc=arc, percent=self.least) if self.least else arc


@event("watch_set", visible=PUBLIC)
class WatchSet(Event):
    """A unit began to watch."""

    unit: UnitRef
    least: int = 0
    arc: Direction | None = None

    def _extras(self) -> dict[str, object]:
        return {"terms": str(Watching(self.least, self.arc))}


@event("held_fire", visible=PUBLIC)
class HeldFire(Event):
    """A concealed watcher let an enemy into its sight, which says something of what it is."""

    reveals = "held_fire"
    unit: UnitRef


@event("card_lost", visible=PUBLIC)
class CardLost(Event):
    """A face-down Overwatch is discarded, face up, because its unit can watch no longer."""

    reveals = "card_lost"

    side: Side
    card: str


class Watch(NamedTuple):
    """One shot that a unit is waiting to take."""

    watcher: Entity
    terms: Watching
    card: LaidCard | None = None
    """The face-down card that gives it, if no order did."""


class WatchedStep(NamedTuple):
    """The square of a route on which a watcher would fire."""

    place: Place
    watcher: Entity
    check: Check | None
    """None for a concealed watcher, which may not fire at all."""


def watches_of(world: World, side: Side) -> Sequence[Watch]:
    """Return a side's watches, as far as this world knows of them."""
    return _watches(world)[side]


@derived(Watching, Cards)
def _watches(world: World) -> dict[Side, tuple[Watch, ...]]:
    ordered = [Watch(unit, terms) for unit, terms in world.query(Watching)]
    laid = [card for side in Side for card in laid_cards(world, side, CARD_EFFECT)]
    watches = ordered + [Watch(roster(world)[card.targets[0]], Watching(), card) for card in laid]
    return {side: tuple(watch for watch in watches if side_of(world, watch.watcher) is side) for side in Side}


# Setting a watch


def why_no_watch(world: World, unit: Entity) -> Refusal | None:
    """Return why a unit on the board could fire at nothing, if so."""
    place = place_of(world, unit)
    if world.grid.is_submerged(place):
        return Refusal("W5", "under_water")
    if not world.ground.sight.among(place, beside(world, place) & ~world.ground.squares_of[Terrain.SOLID]):
        return Refusal("F8", "nothing_to_watch", unit=unit_ref(world, unit))
    is_armed = any(combat_value(world, unit, against) for against in UnitClass)
    return None if is_armed else Refusal("F8", "cannot_watch", unit=unit_ref(world, unit))


def watch_action(unit_id: str, terms: Watching) -> Action:
    return Action(WATCH, unit_id, on=tuple(str(term) for term in (terms.least, terms.arc) if term))


def terms_of(action: Action) -> Watching | Refusal:
    """Return the least chance and the arc that a `watch` action names."""
    chances = [int(match[1]) for word in action.on if (match := _PERCENTAGE.fullmatch(word))]
    arcs = [Direction(word) for word in action.on if word in tuple(Direction)]
    if len(chances) > 1 or len(arcs) > 1 or len(chances) + len(arcs) < len(action.on):
        return Refusal(None, "forms.watch")
    return Watching(sum(chances), next(iter(arcs), None))


def _list_watch(world: World, unit: Entity) -> list[Action]:
    return [] if why_no_watch(world, unit) else [Action(WATCH, id_of(world, unit))]


@action_handler(FEATURE, WATCH, (Phase.ACTIVATION,), each_unit(_list_watch))
def _plan_watch(world: World, action: Action) -> Plan:
    unit, terms = actor(world, action), require(terms_of(action))
    if refusal := why_no_watch(world, unit):
        raise IllegalAction(refusal)

    def carry_out() -> None:
        world.set(unit, terms)
        world.emit(WatchSet(unit_ref(world, unit), terms.least, terms.arc))
        spend(world, unit)

    return Plan(carry_out)


add_card_effects(**{CARD_EFFECT: CardEffect(friend(lambda world, unit: not why_no_watch(world, unit)), None)})


# What a watch covers


def overlooks(world: World, watch: Watch, place: Place) -> bool:
    """Return whether a place is in a watcher's arc, and the ground leaves it a line of sight."""
    position, arc = world.find(watch.watcher, Position), watch.terms.arc
    if position is None or not world.ground.sight.among(position.place, just(place)):
        return False
    return arc is None or is_ahead(arc, *world.grid.offset(position.place, place))


def covered_squares(world: World, watch: Watch) -> PlaceSet:
    """Return the squares in a watcher's sight, arc and range. One that this world cannot name may have any range."""
    if not world.has(watch.watcher, Position):
        return NOWHERE
    origin = place_of(world, watch.watcher)
    seen = squares_in_sight(world, origin, ~(world.ground.squares_of[Terrain.SOLID] | world.ground.air)) & ~just(origin)
    return set_of(at for at in members(seen) if overlooks(world, watch, at) and _may_reach(world, watch.watcher, at))


def _may_reach(world: World, watcher: Entity, place: Place) -> bool:
    distance, in_the_dark = world.grid.distance(place_of(world, watcher), place), has(dark(world), place)
    if is_unknown(world, watcher):
        return not in_the_dark or distance <= LIMIT_IN_THE_DARK
    return why_too_far(kind_of(world, watcher), distance, in_the_dark=in_the_dark) is None


def _sees(world: World, watch: Watch, target: Entity) -> bool:
    """Return whether the target stands where both sides can tell that the watcher has it in view."""
    if not world.has(target, Position) or world.has(target, Concealed):
        return False
    place = place_of(world, target)
    if not overlooks(world, watch, place):
        return False
    origin = place_of(world, watch.watcher)
    is_too_dark = has(dark(world), place) and world.grid.distance(origin, place) > LIMIT_IN_THE_DARK
    return not is_too_dark and line_to_unit(world, origin, place).blocked_at is None


def _shot_taken(world: World, watch: Watch, target: Entity) -> Check | None:
    check = shot(world, watch.watcher, target)
    return check if isinstance(check, Check) and watch.terms.accepts(1 - check.odds["miss"]) else None


def watched_steps(world: World, unit: Entity, route: Sequence[Leg], *, creeping: bool) -> list[WatchedStep]:
    """Return where each known watcher would fire at a unit on that route, if those before it missed."""
    waiting = list(watches_of(world, side_of(world, unit).enemy))
    if not waiting or not route:
        return []
    trial, stops, steps = world.copy(), mover_for(world, unit).stops, []
    if not creeping:
        reveal(trial, unit)
    elif not world.has(unit, Position):
        trial.set(unit, Concealed())
    for leg in route:
        place = world.grid.place_named(leg.to)
        follow(trial, unit, plain_link(leg.kind, place))
        spot(trial)
        if not trial.has(unit, Position):  # It was a decoy.
            break
        for watch in [each for each in waiting if has(stops, place) and _sees(trial, each, unit)]:
            check = None if is_unknown(trial, watch.watcher) else _shot_taken(trial, watch, unit)
            if check or is_unknown(trial, watch.watcher):
                steps.append(WatchedStep(place, watch.watcher, check))
                waiting.remove(watch)
    return steps


@warns(FEATURE)
def _warn_of_watchers(context: PreviewContext) -> Iterator[Caveat]:
    world, action, preview = context
    if context.unit is not None:
        for place, _, check in watched_steps(world, context.unit, preview.route, creeping=action.conceal):
            square = world.grid.name(place)
            if check:
                yield Caveat(FEATURE.name, "fires", 1 - check.odds["miss"], check.needs, square)
            else:
                yield Caveat(FEATURE.name, "unknown", square=square)


@CORE.on(VIEW_DATA)
def _list_watchers(world: World, data: dict[str, Any]) -> dict[str, Any]:
    watching = {
        id_of(world, unit): {"least": terms.least, "arc": terms.arc and terms.arc.value}
        for unit, terms in world.query(Watching)
    }
    return data | {"watching": watching}


# Firing, and standing down


@FEATURE.on(STEP_WATCHERS)
def _lie_in_wait(world: World, unit: Entity) -> StepHook | None:
    side, held_fire = side_of(world, unit).enemy, set[Entity]()

    def after_a_step(world: World, move: MoveInProgress) -> None:
        # One that is passing a friend, or digging, is not where a shot could stop it.
        for watch in watches_of(world, side) if has(move.mover.stops, move.behind[-1].to) else ():
            watcher = watch.watcher
            if not _sees(world, watch, unit) or is_unknown(world, watcher):
                continue
            if check := _shot_taken(world, watch, unit):
                _open_fire(world, watch, move, check)
            elif world.has(watcher, Concealed) and not watch.card and watcher not in held_fire:
                held_fire.add(watcher)
                world.emit(HeldFire(unit_ref(world, watcher)))

    return after_a_step if watches_of(world, side) else None


def _open_fire(world: World, watch: Watch, move: MoveInProgress, check: Check) -> None:
    if watch.card:
        spring(world, side_of(world, watch.watcher), watch.card)
    else:
        world.drop(watch.watcher, Watching)
        reveal(world, watch.watcher)
        world.emit(FeatureEvent(FEATURE.name, "fires", unit=unit_ref(world, watch.watcher)))
    if fire(world, watch.watcher, move.unit, check).outcome != "miss":
        move.divert()


def _end(world: World, watch: Watch, announcement: Callable[[Side, str], Event]) -> None:
    if watch.card:
        side = side_of(world, watch.watcher)
        take_up(world, side, watch.card)
        world.emit(announcement(side, watch.card.card))
    else:
        world.drop(watch.watcher, Watching)


@FEATURE.on(UNIT_SUPPRESSED)
@FEATURE.on(DAMAGE_CHANGED)
@FEATURE.on(UNIT_WITHDRAWN)
def _break_watch(world: World, unit: Entity) -> None:
    for watch in watches_of(world, side_of(world, unit)):
        if watch.watcher == unit:
            if world.has(unit, Position):
                world.emit(FeatureEvent(FEATURE.name, "broken", unit=unit_ref(world, unit)))
            _end(world, watch, CardLost)


@FEATURE.on(STEPS_LOST)
def _break_watch_when_hit(world: World, unit: Entity, _steps: int) -> None:
    _break_watch(world, unit)


@FEATURE.on(END_OF_TURN)
@FEATURE.on(BEFORE_SAFE_MOVE)
def _stand_down(world: World) -> None:
    for side in Side:
        for watch in watches_of(world, side):
            _end(world, watch, CardDiscarded)
