"""Helpers with which a feature shows its part in previews and in the log."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from game.board.links import USUAL_COSTS
from game.board.places import Place
from game.rules.actions import Action
from game.rules.checks import Check, Modifier
from game.rules.components.units import Concealed, Position, Reserve
from game.rules.dice import FACES, Dice
from game.rules.events.event import FeatureEvent
from game.rules.feature import Feature
from game.rules.hooks import BEFORE_ROLL, MOVER, PREVIEW, STEP_WATCHERS
from game.rules.mover import MoveInProgress, Mover
from game.rules.plans import Caveat, Preview
from game.rules.queries import place_of, roster
from game.rules.snapshots import Entity
from game.rules.world import World


class PreviewContext(NamedTuple):
    """An action that is being previewed."""

    world: World
    action: Action
    preview: Preview

    @property
    def unit(self) -> Entity | None:
        return roster(self.world).get(self.action.unit or "")

    @property
    def target(self) -> Entity | None:
        """The unit that its roll is made against."""
        check = self.preview.check
        return roster(self.world).get(check.target if check else self.action.target or "")

    @property
    def route(self) -> list[Place]:
        return [self.world.grid.place_named(leg.to) for leg in self.preview.route]

    def on_arrival(self, unit: Entity) -> World:
        """Return a copy of the world, with the unit revealed at the end of its route."""
        return revealed_at(self.world, unit, self.route[-1] if self.preview.route else place_of(self.world, unit))


def revealed_at(world: World, unit: Entity, place: Place) -> World:
    """Return a copy of the world, with the unit standing there in plain view."""
    trial = world.copy()
    trial.drop(unit, Concealed)
    trial.drop(unit, Reserve)
    trial.set(unit, Position(place))
    return trial


Warner = Callable[[PreviewContext], Iterable[Caveat]]
Slower = Callable[[World, Mover, Entity], Mover]
AssaultWarner = Callable[[World, Entity, Entity], Iterable[Caveat]]


def warns(feature: Feature) -> Callable[[Warner], Warner]:
    """Return a decorator for a function that gives the feature's caveats on any action."""

    def join(warner: Warner) -> Warner:
        def amend(world: World, preview: Preview, action: Action) -> Preview:
            caveats = tuple(warner(PreviewContext(world, action, preview)))
            return replace(preview, caveats=preview.caveats + caveats) if caveats else preview

        feature.on(PREVIEW)(amend)
        return warner

    return join


def warns_of_assaults(feature: Feature) -> Callable[[AssaultWarner], AssaultWarner]:
    """As `warns`, for a function of the attacker and the defender, once the attacker has made its approach."""

    def join(warner: AssaultWarner) -> AssaultWarner:
        @warns(feature)
        def _if_an_assault(context: PreviewContext) -> Iterable[Caveat]:
            if context.preview.duel is None or (attacker := context.unit) is None or context.target is None:
                return ()
            return warner(context.on_arrival(attacker), attacker, context.target)

        return warner

    return join


def log_modifiers(feature: Feature, *reasons: str) -> None:
    """Give each modifier with one of these reasons a line in the log whenever it counts in a roll."""

    @feature.on(BEFORE_ROLL)
    def _log(world: World, modifiers: tuple[Modifier, ...]) -> None:
        for modifier in modifiers:
            if modifier.reason in reasons and modifier.amount:
                world.emit(FeatureEvent(feature.name, modifier.reason, count=abs(modifier.amount)))


def slows(feature: Feature) -> Callable[[Slower], Slower]:
    """Return a decorator for a function that adds tolls to a mover. A move that pays any gets a line in the log."""

    def join(slower: Slower) -> Slower:
        def log(world: World, move: MoveInProgress) -> None:
            if move.ahead or not any(link.toll for link in move.behind):
                return
            own = slower(world, move.mover._replace(costs=USUAL_COSTS), move.unit).costs
            origins = (move.mover.start, *(link.to for link in move.behind))
            steps = zip(origins, move.behind, strict=False)
            if paid := sum(own.toll(link.to if at is None else at, link.to) for at, link in steps if link.toll):
                world.emit(FeatureEvent(feature.name, "toll", count=paid))

        feature.on(STEP_WATCHERS)(lambda *_: log)
        return feature.on(MOVER)(slower)

    return join


def chance_of(lowest_die: int) -> Fraction:
    """Return the chance of rolling at least that on one die."""
    return Fraction(sum(die >= lowest_die for die in FACES), len(FACES))


def threat(rule: str, check: Check, square: str | None = None) -> Caveat:
    """Return the caveat for an attack that the acting unit would have to stand."""
    what = "attacks" if check.needs in FACES else "harmless"
    return Caveat(rule, what, chance_of(check.needs), check.needs, square)


def outcomes(
    world: World, happen: Callable[[World], None], throws: tuple[int, ...] = ()
) -> Iterator[tuple[Fraction, World]]:
    """Yield each way that `happen` may turn out after `throws`, with its chance. Each die costs sixfold."""
    trial = world.copy()
    trial.dice = Dice(0, throws)
    happen(trial)
    if trial.dice.rolled <= len(throws):
        yield Fraction(1, len(FACES) ** len(throws)), trial
    else:
        for die in FACES:
            yield from outcomes(world, happen, (*throws, die))
