"""An action is planned first, which checks it and changes nothing, and is then either previewed or carried out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.board.links import LinkKind
from game.rules.checks import Check, Duel, Modifier, Odds
from game.rules.refusals import Refusal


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

    @property
    def odds(self) -> Odds:
        roll = self.check or self.duel
        return roll.odds if roll else {}

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.check.modifiers if self.check else self.duel.attacker.modifiers if self.duel else ()


class Plan(NamedTuple):
    carry_out: Callable[[], None]
    preview: Callable[[], Preview] = Preview
