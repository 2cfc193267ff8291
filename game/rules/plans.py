"""An action is planned first, which checks it and changes nothing, and is then either previewed or carried out."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.board.links import LinkKind
from game.rules.checks import Check, Duel, Modifier, Odds
from game.rules.dice import FACES
from game.rules.refusals import Refusal
from game.text import sentence
from game.text.names import in_words


class Leg(NamedTuple):
    """One link of a route."""

    kind: LinkKind
    to: str


class HatchRoll(NamedTuple):
    """A roll that a solo unit would have to make on its route (D2)."""

    square: str
    letter: str
    on_route: bool
    """Whether the route leads down this hatch."""


@dataclass(frozen=True, slots=True)
class Caveat:
    """What an optional rule adds to an action, beside the action's own roll. `what` picks its sentence."""

    rule: str
    what: str
    chance: Fraction = Fraction(1)
    count: int = 0
    square: str | None = None

    def __str__(self) -> str:
        details = in_words({"percent": round(self.chance * 100), "count": self.count, "square": self.square})
        return sentence(f"options.caveats.{self.rule}.{self.what}", **details)


@dataclass(frozen=True, slots=True)
class Preview:
    """What an action would do, from what the acting side knows."""

    refusal: Refusal | None = None
    route: tuple[Leg, ...] = ()
    cost: int = 0
    """In movement points, an assault's own included."""
    hatch_rolls: tuple[HatchRoll, ...] = ()
    check: Check | None = None
    """The roll of a shot or a spell."""
    duel: Duel | None = None
    area: tuple[str, ...] = ()
    """The places that a blast, smoke or a flare would cover. For a shell, if it does not drift."""
    caught: tuple[Check, ...] = ()
    """A blast's attack on each unit known to be in it, friend or enemy."""
    lands_on: int | None = None
    """The lowest die on which a shell does not drift."""
    drifts: tuple[tuple[Check, ...], ...] = ()
    """For each die on which a shell drifts, its attacks where it then falls."""
    buried: tuple[str, ...] = ()
    """The known units in a building that would collapse."""
    tolls: tuple[int, ...] = ()
    """For each leg of the route, the points that it costs beyond the usual."""
    price: int = 0
    """In command points."""
    caveats: tuple[Caveat, ...] = ()

    @property
    def odds(self) -> Odds:
        roll = self.check or self.duel
        return roll.odds if roll else {}

    def chance_caught(self, unit_id: str) -> Fraction:
        """Return the chance that the blast covers that unit, allowing for drift."""
        landings = [*self.drifts, *[self.caught] * (len(FACES) - len(self.drifts))]
        return Fraction(sum(check.target == unit_id for checks in landings for check in checks), len(FACES))

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.check.modifiers if self.check else self.duel.attacker.modifiers if self.duel else ()


@dataclass(slots=True)
class Plan:
    """A legal action, ready to be carried out or previewed."""

    carry_out: Callable[[], None]
    preview: Callable[[], Preview] = Preview
