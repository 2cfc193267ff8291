"""What is kept of a battle, read from its log, and the files that hold it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cattrs.preconf.json import make_converter

from game.arena.report import report_on
from game.content.sides import Side
from game.features.abilities.caster.rules import Cast
from game.features.abilities.observer.rules import observers_of
from game.rules.components.battle import Purchases
from game.rules.components.units import Position, Profile, Strength, Unit
from game.rules.dice import Dice
from game.rules.events import cards, combat, flow, movement
from game.rules.events.event import Event, UnitRef
from game.rules.queries import id_of, roster
from game.rules.snapshots import Snapshot, with_changes
from game.rules.state import LogEntry
from game.rules.world import HEADQUARTERS, World
from game.saves.record import PartRecord

ATTACKS = (combat.Fired, combat.Assaulted, combat.Thrown, combat.Shelled, Cast)
_JSON = make_converter()


@dataclass
class UnitRecord:
    """One unit's part in a battle."""

    kind: str
    deeds: Counter[str] = field(default_factory=Counter)
    """The types of its events, and also `attacked`, `suppressed`, `spotted`, `observed` and `held`."""
    steps_destroyed: int = 0
    """By its fire and assaults. A grenade's count for the grenade."""


@dataclass
class SideRecord:
    """One side's part in a battle."""

    player: str
    preset: str | None
    items: tuple[str, ...]
    zone: str | None
    hatch_rolls: int
    units: dict[str, UnitRecord] = field(default_factory=dict)
    first_attack: int | None = None
    """The turn in which one of its units first attacked."""
    most_orders: int = 0
    """The most numbered tokens that it placed in a turn."""
    objectives: int = 0
    """How many it controlled at the end."""
    played: Counter[str] = field(default_factory=Counter)
    discarded: Counter[str] = field(default_factory=Counter)
    sprung: Counter[str] = field(default_factory=Counter)
    steps_destroyed_by: Counter[str] = field(default_factory=Counter)
    """For each card, and for `grenade`."""


@dataclass
class Battle:
    """One part of a game."""

    scenario: str
    seed: int
    """That of the game's first part."""
    part: int
    winner: Side | None
    initiative: Side | None
    attacks: int
    sewer_attacks: int
    tricks: frozenset[str]
    sides: dict[Side, SideRecord]

    def score(self, side: Side) -> float:
        return 0.5 if self.winner is None else float(self.winner is side)


def record_of(part: PartRecord, scenario: str, seed: int, number: int, players: dict[Side, str]) -> Battle:
    """Return the record of a finished part."""
    report = report_on(part)
    sides = {
        side: SideRecord(
            players[side],
            report.presets.get(side),
            part.state[HEADQUARTERS[side]].get(Purchases, Purchases()).items,
            report.zones.get(side),
            report.hatch_rolls[side],
        )
        for side in Side
    }
    tally = _Tally(part, sides)
    for entry in part.log:
        tally.add(entry)
    winner, attacks = report.result.winner, (report.attacks, report.sewer_attacks)
    return Battle(scenario, seed, number, winner, report.initiative, *attacks, report.features, sides)


class _Tally:
    """Follows a log, and credits each deed and each step destroyed to a unit or a card."""

    def __init__(self, part: PartRecord, sides: dict[Side, SideRecord]) -> None:
        self._sides, self._turn, self._config = sides, 0, part.setup.config
        self._objectives = {square for each in part.setup.scenario.board.objectives for square in each.squares}
        self._state: Snapshot = {}
        self._steps: dict[str, int] = {}
        self._attacker: UnitRef | None = None
        self._target: UnitRef | None = None
        self._weapon: str | None = None
        """The card, or `grenade`, that is doing the harm, if it is not a unit."""
        for components in part.state.values():
            if unit := components.get(Unit):
                sides[unit.side].units[unit.id] = UnitRecord(components[Profile].kind)

    def add(self, entry: LogEntry) -> None:
        self._steps = {parts[Unit].id: parts[Strength].steps for parts in self._state.values() if Unit in parts}
        before, self._state = self._state, with_changes(self._state, entry.changes)
        for scoped in entry.events:
            if isinstance(scoped.event, combat.Fired) and entry.side is scoped.event.unit.side:
                self._note_observers(before, scoped.event)
            self._note_unit(scoped.event)
            self._note_side(scoped.event)

    def _unit(self, unit: UnitRef) -> UnitRecord:
        return self._sides[unit.side].units[unit.id]

    def _note_observers(self, before: Snapshot, shot: combat.Fired) -> None:
        """Credit those who pointed the target out. The log does not name them, since they may be concealed."""
        world = World(self._config, Dice(0), before)
        for observer in observers_of(world, roster(world)[shot.unit.id], roster(world)[shot.target.id]):
            self._sides[shot.unit.side].units[id_of(world, observer)].deeds["observed"] += 1

    def _note_unit(self, event: Event) -> None:
        unit = getattr(event, "unit", None)
        if not isinstance(unit, UnitRef):
            return
        deeds = self._unit(unit).deeds
        if isinstance(event, combat.Reduced | combat.Destroyed):
            lost = self._steps.get(unit.id, 1) if isinstance(event, combat.Destroyed) else 1
            self._steps[unit.id] = self._steps.get(unit.id, 1) - lost
            self._credit(unit, lost)
        elif isinstance(event, ATTACKS):
            self._attacker, self._target = unit, event.target if isinstance(event, combat.Assaulted) else None
            self._weapon = "grenade" if isinstance(event, combat.Thrown) else None
            deeds["attacked"] += 1
            deeds["suppressed"] += isinstance(event, combat.Fired) and event.mode == "suppress"
            self._sides[unit.side].first_attack = self._sides[unit.side].first_attack or self._turn
        elif isinstance(event, movement.Revealed) and event.spotted_by:
            self._unit(event.spotted_by).deeds["spotted"] += 1
        deeds[event.type] += 1

    def _note_side(self, event: Event) -> None:
        match event:
            case flow.TurnBegan(turn=turn):
                self._turn = turn
            case flow.TokenPlaced(unit=unit, token=int(number)):
                self._sides[unit.side].most_orders = max(number, self._sides[unit.side].most_orders)
            case flow.TurnEnded(control=control):
                self._end_turn(control)
            case cards.CardPlayed(side=side, card=card) | cards.CardLaid(side=side, card=str(card)):
                self._sides[side].played[card] += 1
                self._weapon = card
            case cards.CardSprung(side=side, card=card):
                self._sides[side].sprung[card] += 1
            case combat.Struck(cause="trap"):
                self._weapon = "booby_trap"
            case cards.CardDiscarded(side=side, card=card):
                self._sides[side].discarded[card] += 1

    def _end_turn(self, control: tuple[Side | None, ...]) -> None:
        self._attacker = self._weapon = None
        for side, record in self._sides.items():
            record.objectives = control.count(side)
        for components in self._state.values():
            if Unit in components and Position in components and components[Position].place in self._objectives:
                self._sides[components[Unit].side].units[components[Unit].id].deeds["held"] += 1

    def _credit(self, victim: UnitRef, steps: int) -> None:
        if self._weapon:
            self._sides[victim.side.enemy].steps_destroyed_by[self._weapon] += steps
        elif enemy := next(
            (each for each in (self._attacker, self._target) if each and each.side != victim.side), None
        ):
            self._unit(enemy).steps_destroyed += steps


def append(path: Path, battles: Iterable[Battle]) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.writelines(_JSON.dumps(battle) + "\n" for battle in battles)


def read(paths: Iterable[Path]) -> list[Battle]:
    return [_JSON.loads(line, Battle) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
