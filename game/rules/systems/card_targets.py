"""What a card can be played on. A targeting lists the choices and checks one, and reads no enemy secret."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import repeat
from typing import Protocol

from game.board.grid import Aim, Quarter
from game.board.places import PlaceSet, has
from game.content.cards import Card
from game.content.sides import Side
from game.rules.action_list import ActionGroup, Listing
from game.rules.actions import Action, Verb
from game.rules.components.units import Position
from game.rules.queries import id_of, ids, survivors, units_in
from game.rules.snapshots import Entity
from game.rules.world import World

Targets = tuple[str, ...]


class TargetKind(StrEnum):
    """What a player has to point at."""

    NOTHING = "nothing"
    FRIEND = "friend"
    TWO_FRIENDS = "two_friends"
    ENEMY = "enemy"
    HATCH = "hatch"
    ENTRY = "entry"
    """One of the board's arrivals, by name."""
    CORNER = "corner"
    SQUARE_CORNER = "square_corner"
    """A square and one of its corners, as for a shell."""


class Targeting(Protocol):
    """The targets that a card effect takes."""

    @property
    def aiming(self) -> TargetKind: ...

    def listing(self, world: World, side: Side, card: Card) -> Listing: ...

    def accept(self, world: World, side: Side, card: Card, named: Targets) -> Targets | None:
        """Return the targets as they are listed, or None if the card cannot be played on them."""


@dataclass(frozen=True)
class ListedTargets:
    """Targets that can be listed one by one."""

    aiming: TargetKind
    choices: Callable[[World, Side, Card], Iterable[Targets]]

    def listing(self, world: World, side: Side, card: Card) -> list[Action]:
        return list(map(_card_action, repeat(card.name), self.choices(world, side, card)))

    def accept(self, world: World, side: Side, card: Card, named: Targets) -> Targets | None:
        return next((targets for targets in self.choices(world, side, card) if sorted(targets) == sorted(named)), None)


@dataclass(frozen=True)
class CornerTargets:
    """A corner within the card's range."""

    aiming: TargetKind
    squares: Callable[[World], PlaceSet]
    """Where it could be aimed, range apart."""

    def listing(self, world: World, side: Side, card: Card) -> Iterator[ActionGroup]:
        quarters = (Quarter.NW,) if self.aiming is TargetKind.CORNER else tuple(Quarter)
        yield ActionGroup(_card_action(card.name, ()), self._allowed(world, side, card), world.grid, quarters)

    def accept(self, world: World, side: Side, card: Card, named: Targets) -> Targets | None:
        grid = world.grid
        aim = grid.read(named[0]) if len(named) == 1 else None
        if isinstance(aim, Aim) and self.aiming is TargetKind.CORNER:
            level, row, column = grid.corner(aim)
            aim = Aim(grid.place(level, column, row), Quarter.NW) if grid.contains(column, row) else None
        if isinstance(aim, Aim) and has(self._allowed(world, side, card), aim.square):
            return (grid.aim_name(aim),)
        return None

    def _allowed(self, world: World, side: Side, card: Card) -> PlaceSet:
        return within_range(world, side, card) & self.squares(world)


@lru_cache(maxsize=20_000)
def _card_action(card: str, targets: Targets) -> Action:
    return Action(Verb.CARD, target=card, on=targets)


def within_range(world: World, side: Side, card: Card) -> PlaceSet:
    """Return the squares within the card's range of any of the side's units."""
    return world.ground.around(world.occupancy.of[side] & ~world.ground.submerged, card.range) & ~world.ground.air


NOTHING = ListedTargets(TargetKind.NOTHING, lambda *_: [()])


def friend(suits: Callable[[World, Entity], bool]) -> ListedTargets:
    """Target one of the side's own units on the board that passes the test."""

    def choices(world: World, side: Side, _: Card) -> list[Targets]:
        deployed, unit_ids = world.holders(Position), ids(world)
        return [(unit_ids[unit],) for unit in survivors(world, side) if unit in deployed and suits(world, unit)]

    return ListedTargets(TargetKind.FRIEND, choices)


def enemy(where: Callable[[World, Side, Card], PlaceSet]) -> ListedTargets:
    """Target an enemy that is in those places, and not under water."""

    def choices(world: World, side: Side, card: Card) -> list[Targets]:
        places = world.occupancy.of[side.enemy] & ~world.ground.submerged & where(world, side, card)
        return [(id_of(world, unit),) for unit in units_in(world, places)] if places else []

    return ListedTargets(TargetKind.ENEMY, choices)
