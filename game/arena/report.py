"""What is kept of a finished game: a few facts, read from its log."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import Aim
from game.board.links import LinkKind
from game.board.places import Place
from game.content.sides import Side
from game.features.abilities.caster.rules import Cast
from game.host.players import Players
from game.rules.components.battle import Result, Zones
from game.rules.events import combat, flow, movement
from game.rules.events.event import Event
from game.rules.world import BATTLE, HEADQUARTERS
from game.saves.record import PartRecord

_FEATURE_OF_LINK = {
    LinkKind.CONDUIT: "conduits",
    LinkKind.FLUSH: "overflows",
    LinkKind.SWIM: "passages",
    LinkKind.DIG: "digging",
}
FEATURES = (*_FEATURE_OF_LINK.values(), "lamps")


class Spot(NamedTuple):
    side: Side
    square: Place


@dataclass(frozen=True)
class PartReport:
    map_number: int
    title: str
    result: Result
    turns: int
    decisions: int
    initiative: Side | None
    """In the first turn."""
    zones: dict[Side, str]
    presets: dict[Side, str]
    attacks: int
    sewer_attacks: int
    features: frozenset[str]
    """Those of `FEATURES` that anybody used."""
    hatch_rolls: Counter[Side]
    visits: Counter[Spot]
    deaths: Counter[Spot]
    first_attack: int | None = None
    """The turn of the first attack on a unit."""


@dataclass(frozen=True)
class GameReport:
    seed: int
    players: Players
    parts: tuple[PartReport, ...]

    @property
    def winner(self) -> Side | None:
        """The last part decides a campaign."""
        return self.parts[-1].result.winner


def maps_played(games: Sequence[GameReport]) -> list[list[tuple[GameReport, int]]]:
    """Return, for each map that any game reached, those games, each with the map's index among its parts."""
    visits = defaultdict(list)
    for game in games:
        for index, part in enumerate(game.parts):
            visits[part.map_number].append((game, index))
    return [visits[key] for key in sorted(visits)]


def report_on(part: PartRecord) -> PartReport:
    board = part.setup.scenario.board
    events = [scoped.event for entry in part.log for scoped in entry.events]
    turns = [event for event in events if isinstance(event, flow.TurnBegan)]
    attacked = [_square(board, name) for event in events if (name := _attacked(event))]
    return PartReport(
        map_number=part.setup.scenario.number,
        title=part.setup.scenario.terms.title,
        result=part.state[BATTLE][Result],
        turns=len(turns),
        decisions=len(part.log) - 1,
        initiative=turns[0].side if turns else None,
        zones={side: zone for side in Side if (zone := part.state[HEADQUARTERS[side]][Zones].main)},
        presets={event.side: event.preset for event in events if isinstance(event, flow.PresetTaken)},
        attacks=len(attacked),
        sewer_attacks=sum(map(board.is_sewer, attacked)),
        features=frozenset(feature for event in events for feature in _features(event)),
        hatch_rolls=Counter(event.unit.side for event in events if isinstance(event, movement.HatchRolled)),
        visits=Counter(Spot(side, _square(board, name)) for event in events for side, name in _entered(event)),
        deaths=Counter(
            Spot(event.unit.side, _square(board, event.square))
            for event in events
            if isinstance(event, combat.Destroyed)
        ),
        first_attack=_first_attack(events),
    )


def _first_attack(events: Sequence[Event]) -> int | None:
    turn = 0
    for event in events:
        turn += isinstance(event, flow.TurnBegan)
        if _attacked(event):
            return turn
    return None


def _attacked(event: Event) -> str | None:
    """Where an attack on units fell. Shots at lamps and buildings do not count."""
    if isinstance(event, combat.Fired | combat.Assaulted | Cast):
        return event.square
    return event.at if isinstance(event, combat.Thrown | combat.Shelled) else None


def _features(event: Event) -> Iterator[str]:
    if isinstance(event, movement.Moved):
        yield from (_FEATURE_OF_LINK[leg.kind] for leg in event.route if leg.kind in _FEATURE_OF_LINK)
    elif isinstance(event, combat.FiredAtLight) and event.roll.outcome != "miss":
        yield "lamps"


def _entered(event: Event) -> Iterator[tuple[Side, str]]:
    if isinstance(event, movement.Moved):
        yield from ((event.unit.side, leg.to) for leg in event.route)
    elif isinstance(event, movement.Advanced | movement.Retreated):
        yield event.unit.side, event.square


def _square(board: Board, name: str) -> Place:
    found = board.grid.read(name)
    if found is None:
        raise LookupError(name)
    return board.grid.square(found.square if isinstance(found, Aim) else found)
