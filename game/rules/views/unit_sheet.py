"""A unit as a viewer knows it, gathered from its components."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.board.grid import Direction
from game.board.places import Place
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.rules.checks import Modifier
from game.rules.components.script import Withdrawn
from game.rules.components.units import (
    Assault,
    BeganSubmerged,
    Boost,
    Boosts,
    Concealed,
    Damage,
    Facing,
    Position,
    Reserve,
    Rolling,
    Spent,
    Stars,
    Strength,
    Token,
    TokenValue,
    VehicleFault,
)
from game.rules.queries import id_of, is_unknown, kind_of, markers_on, side_of, statuses_of
from game.rules.snapshots import Entity
from game.rules.systems.combat.assault import assault_strength
from game.rules.systems.combat.fire import firepower
from game.rules.systems.combat.grenades import grenades_of
from game.rules.systems.stats import move_points, own_defence
from game.rules.world import World
from game.text.names import unit_name


@dataclass(frozen=True, slots=True)
class UnitSheet:
    """What a viewer knows of one unit."""

    id: str
    side: Side
    kind: UnitType | None
    """None for an enemy that is concealed or in reserve."""
    place: Place | None
    square: str | None
    steps: int | None
    move: int
    """The points that it would have now."""
    suppressed: int
    concealed: bool
    reserve: bool
    order: TokenValue | None
    spent: bool
    """It has had its activation or its supply move."""
    rolling: bool
    """It has moved in this activation, and may still fire."""
    may_surface: bool
    grenades: int
    stars: int
    face: Direction | None
    faults: tuple[VehicleFault, ...]
    boosts: tuple[Boost, ...]
    marks: tuple[str, ...]
    """States that optional rules have given it."""

    withdrawn: str | None = None
    """`exited` or `removed`, if it has left the battle and is no loss."""

    @property
    def destroyed(self) -> bool:
        """Whether it is out of the battle, which it also is once withdrawn."""
        return self.steps == 0

    @property
    def reduced(self) -> bool:
        return self.kind is not None and self.steps == 1 and self.kind.steps > 1

    @property
    def name(self) -> str:
        return unit_name(self.side, self.kind.name if self.kind else None, self.id)

    def to_dict(self) -> dict[str, Any]:
        return {
            "side": self.side.value,
            "kind": self.kind.name if self.kind else None,
            "square": self.square,
            "steps": self.steps,
            "suppressed": self.suppressed,
            "concealed": self.concealed,
            "order": self.order,
            "grenades": self.grenades if self.kind else None,
            "stars": self.stars if self.kind else None,
            "face": self.face.value if self.face else None,
            "damage": [fault.value for fault in self.faults],
            "marks": list(self.marks),
            "cards": [boost.card for boost in self.boosts],
        }


class Figures(NamedTuple):
    """A unit's figures as they stand. Each is the printed figure, and then whatever changes it."""

    defence: tuple[tuple[Modifier, ...], ...]
    """Before terrain. One figure, or front, side and rear."""
    fire: dict[UnitClass, tuple[Modifier, ...]]
    """Empty against a class that it cannot harm."""
    assault: dict[UnitClass, tuple[Modifier, ...]]
    """Has no entries if it cannot assault."""


def figures_of(world: World, unit: Entity) -> Figures:
    _, *changes = own_defence(world, unit, None)
    from_hiding = world.has(unit, Concealed)
    return Figures(
        tuple((Modifier("defence", figure), *changes) for figure in kind_of(world, unit).defence),
        {each: tuple(firepower(world, unit, each, from_hiding=from_hiding)) for each in UnitClass},
        {
            each: tuple(assault_strength(world, unit, each, from_hiding=from_hiding))
            for each in UnitClass
            if world.has(unit, Assault)
        },
    )


def sheet_of(world: World, unit: Entity) -> UnitSheet:
    position, strength, token = world.find(unit, Position), world.find(unit, Strength), world.find(unit, Token)
    facing, known = world.find(unit, Facing), not is_unknown(world, unit)
    return UnitSheet(
        id=id_of(world, unit),
        side=side_of(world, unit),
        kind=kind_of(world, unit) if known else None,
        place=position.place if position else None,
        square=world.grid.name(position.place) if position else None,
        steps=strength.steps if strength else None,
        move=move_points(world, unit) if known else 0,
        suppressed=markers_on(world, unit),
        concealed=world.has(unit, Concealed),
        reserve=world.has(unit, Reserve),
        order=token.value if token else None,
        spent=world.has(unit, Spent),
        rolling=world.has(unit, Rolling),
        may_surface=world.has(unit, BeganSubmerged),
        grenades=grenades_of(world, unit),
        stars=(world.find(unit, Stars) or Stars(0)).count,
        face=facing.direction if facing else None,
        faults=(world.find(unit, Damage) or Damage(())).faults,
        boosts=(world.find(unit, Boosts) or Boosts(())).boosts,
        marks=statuses_of(world, unit),
        withdrawn=("exited" if gone.by_exit else "removed") if (gone := world.find(unit, Withdrawn)) else None,
    )
