"""Action cards (R3). A card names an effect, which a feature provides, and gives it figures."""

from dataclasses import dataclass, field

from game.content.sides import Side
from game.content.units import CombatValues
from game.text import say
from game.text.names import combat_values, kind_name, listed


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
    looks_like: str | None = None
    """The card whose illustration a map's own card borrows."""
    picture: bytes | None = field(default=None, repr=False)
    """A map's own illustration. It is untrusted: open it with `game.scenario.images`."""

    @property
    def text(self) -> str:
        values = combat_values(self.values.infantry, self.values.light, self.values.heavy)
        units = listed(kind_name(self.side or "", kind) for kind in self.units)
        return say(f"cards.effects.{self.effect}", count=self.amount, range=self.range, values=values, units=units)
