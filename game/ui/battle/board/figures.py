"""The three figures on a counter: its move, its defence and its fire against infantry, as on its card."""

from typing import NamedTuple

from game.content.units import UnitClass
from game.rules.checks import total
from game.rules.views.view import View


class Figure(NamedTuple):
    """A figure as it stands, and by how much that differs from the printed one."""

    text: str
    change: int


class CounterFigures(dict[str, tuple[Figure, ...]]):
    """Each unit's figures in one view, or none for a unit whose kind is unknown.

    They are worked out when first asked for, since most of an animation's scenes are never drawn.
    """

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view

    def __missing__(self, unit_id: str) -> tuple[Figure, ...]:
        self[unit_id] = _figures(self._view, unit_id)
        return self[unit_id]


def _figures(view: View, unit_id: str) -> tuple[Figure, ...]:
    unit = view.units.get(unit_id)
    if unit is None or unit.kind is None or unit.destroyed:
        return ()
    figures = view.figures(unit_id)
    fire, front = figures.fire[UnitClass.INFANTRY], figures.defence[0]
    cannot_fire = Figure("×", 0 if unit.kind.values.infantry is None else -1)
    return (
        Figure(str(unit.move), unit.move - unit.kind.move),
        Figure(str(total(front)), total(front[1:])),
        Figure(str(total(fire)), total(fire[1:])) if fire else cannot_fire,
    )
