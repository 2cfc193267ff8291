"""Who acts when this turn, as far as a viewer knows."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.content.sides import Side
from game.rules.army import MOST_TOKENS
from game.rules.components.battle import Phase
from game.rules.components.units import UNKNOWN, Token
from game.rules.queries import roster
from game.rules.systems.turn import activation_order
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View


class SlotState(StrEnum):
    """How far an order has got."""

    DONE = auto()
    NOW = auto()
    WAITING = auto()
    LOST = auto()
    """Its unit was destroyed before it came up."""
    UNKNOWN = auto()
    """It may be among a side's face-down tokens."""


class OrderSlot(NamedTuple):
    """One side's order of one number."""

    number: int
    side: Side
    state: SlotState
    unit: str | None = None


def order_track(view: View) -> list[OrderSlot]:
    """Return this turn's orders, in the order in which they come up."""
    if view.phase not in (Phase.ORDERS, Phase.ACTIVATION):
        return []

    def place(slot: OrderSlot) -> tuple[int, bool]:
        return activation_order(view.world, slot.number, slot.side)

    known = [
        OrderSlot(unit.order, unit.side, _state(view, unit), unit.id)
        for unit in view.units.values()
        if isinstance(unit.order, int)
    ]
    now = next((place(slot) for slot in known if slot.state is SlotState.NOW), (0, False))
    possible = [slot for side in Side for slot in _face_down(view, side) if place(slot) > now]
    return sorted([*known, *possible], key=place)


def _state(view: View, unit: UnitSheet) -> SlotState:
    if unit.id == view.active:
        return SlotState.NOW
    if view.world.get(roster(view.world)[unit.id], Token).shown:
        return SlotState.DONE
    return SlotState.LOST if unit.destroyed else SlotState.WAITING


def _face_down(view: View, side: Side) -> list[OrderSlot]:
    """Return every number that a side's tokens could have. One of the tokens may be the bluff."""
    holders = [unit for unit in view.units.values() if unit.side is side and unit.order is not None]
    if not any(unit.order == UNKNOWN and not unit.destroyed for unit in holders):
        return []
    return [OrderSlot(number, side, SlotState.UNKNOWN) for number in range(1, min(len(holders), MOST_TOKENS) + 1)]
