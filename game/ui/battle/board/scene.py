"""The scene: what stands on the board at one instant."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypedDict, Unpack

from game.board.grid import Corner, Direction, Grid
from game.board.ground import Ground
from game.board.places import Place, PlaceSet
from game.content.sides import Side
from game.content.units import UnitType
from game.painting.cutaway import Cutaway, cutaway_of
from game.rules.components.battle import LaidCard, Phase
from game.rules.components.units import TokenValue, VehicleFault
from game.rules.systems.sight import floodlit
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.ui.battle.board.figures import CounterFigures
from game.ui.battle.board.graphics import Graphic
from game.ui.battle.board.sprites import GROUND_SPRITES, UNIT_BADGES, Sprite
from game.ui.battle.wording import marks_in_force
from game.ui.hooks import SQUARE_MARKERS, SquareMarker


@dataclass(frozen=True, slots=True)
class Piece:
    """A unit, as far as its counter shows it."""

    side: Side
    kind: UnitType | None
    place: Place | None
    concealed: bool = False
    reduced: bool = False
    suppressed: int = 0
    order: TokenValue | None = None
    spent: bool = False
    grenades: int = 0
    face: Direction | None = None
    faults: tuple[VehicleFault, ...] = ()
    boosted: bool = False
    marks: tuple[str, ...] = ()
    stars: int = 0
    badges: tuple[Graphic, ...] = ()

    @classmethod
    def of(cls, view: View, unit: UnitSheet) -> "Piece":
        return cls(
            unit.side,
            unit.kind,
            unit.place,
            unit.concealed,
            unit.reduced,
            unit.suppressed,
            unit.order,
            unit.spent,
            unit.grenades,
            unit.face,
            unit.faults,
            bool(unit.boosts),
            marks_in_force(view, unit),
            unit.stars if unit.kind else 0,
            tuple(UNIT_BADGES.collect(view, unit)),
        )


class PieceChanges(TypedDict, total=False):
    """The fields of a `Piece` that an animation may change."""

    kind: UnitType | None
    place: Place | None
    concealed: bool
    reduced: bool
    suppressed: int
    order: TokenValue | None
    face: Direction | None
    badges: tuple[Graphic, ...]


@dataclass(frozen=True)
class Scene:
    """All that is drawn on the board. An animation passes through scenes that no view ever held."""

    ground: Ground
    pieces: Mapping[str, Piece]
    lights: tuple[Corner, ...]
    flares: tuple[Corner, ...]
    floodlit: PlaceSet
    smoke: tuple[Corner, ...]
    control: Mapping[str, Side | None]
    strengths: tuple[int, ...]
    markers: tuple[SquareMarker, ...]
    ground_sprites: tuple[Sprite, ...]
    laid: tuple[LaidCard, ...]
    """The viewer's own face-down cards."""
    supplying: Side | None
    """Its units that have had their move are greyed."""
    figures: CounterFigures = field(compare=False, repr=False)
    floor: int = 0
    """The floor on show. Those above it are lifted away."""

    @classmethod
    def of(cls, view: View) -> "Scene":
        return cls(
            view.ground,
            {unit.id: Piece.of(view, unit) for unit in view.units.values()},
            tuple(view.lights),
            tuple(view.flares),
            floodlit(view.world),
            tuple(view.smoke),
            view.objectives,
            tuple(view.building_strengths),
            tuple(SQUARE_MARKERS.collect(view)),
            tuple(GROUND_SPRITES.collect(view)),
            view.cards(view.side).laid if view.side else (),
            view.to_act if view.phase is Phase.SUPPLY else None,
            CounterFigures(view),
        )

    @property
    def grid(self) -> Grid:
        return self.ground.grid

    @property
    def cutaway(self) -> Cutaway:
        return cutaway_of(self.ground, self.floor)

    def on_floor(self, floor: int) -> "Scene":
        return self if floor == self.floor else replace(self, floor=floor)

    def awaiting(self, later: "Scene") -> "Scene":
        """Return this scene with the units that a later one adds, as yet off the board."""
        coming = {unit_id: replace(piece, place=None) for unit_id, piece in later.pieces.items()}
        return replace(self, pieces=coming | dict(self.pieces))

    def with_piece(self, unit_id: str, **changes: Unpack[PieceChanges]) -> "Scene":
        return replace(self, pieces={**self.pieces, unit_id: replace(self.pieces[unit_id], **changes)})
