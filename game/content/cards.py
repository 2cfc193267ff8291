"""Action cards (R3). A card names an effect, which a feature provides, and gives it figures."""

from dataclasses import dataclass, field

from game.content.sides import Side
from game.content.units import CombatValues
from game.text import say, signed
from game.text.names import kind_name, listed


@dataclass(frozen=True)
class Card:
    """One design of card."""

    name: str
    effect: str
    phases: tuple[str, ...]
    copies: dict[Side, int] = field(default_factory=dict)
    """In each side's deck."""
    amount: int = 0
    range: int = 0
    """How far from one of the side's units, on the same level, it may be aimed."""
    values: CombatValues = field(default_factory=CombatValues)
    units: tuple[str, ...] = ()
    """The kinds that a reinforcement brings."""
    side: Side | None = None
    """Whose units those are."""

    @property
    def text(self) -> str:
        figures = (self.values.infantry, self.values.light, self.values.heavy)
        values = " / ".join("X" if figure is None else signed(figure) for figure in figures)
        units = listed(kind_name(self.side or "", kind) for kind in self.units)
        return say(f"cards.effects.{self.effect}", count=self.amount, range=self.range, values=values, units=units)
