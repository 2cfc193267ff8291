"""Each unit's record in a battle, added up from its steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.board.places import has
from game.match import Step
from game.rules.events.combat import Assaulted, BuildingCollapsed, Destroyed, Fired, Shelled, Struck, Thrown
from game.rules.events.event import Event, FeatureEvent, UnitRef
from game.rules.events.flow import Activated, ControlChanged, PhaseBegan, TurnBegan, TurnEnded
from game.rules.systems.objectives import holding_area
from game.ui.hooks import SHOT_EVENTS


@dataclass
class UnitRecord:
    """What one unit did, and how it ended."""

    shots: int = 0
    """Attacks of every kind."""
    hits: int = 0
    """Attacks that struck at least one enemy."""
    kills: int = 0
    objectives: int = 0
    """How often it was holding an objective as its side took that."""
    lost_in_turn: int | None = None
    killer: UnitRef | None = None


def unit_records(steps: Iterable[Step]) -> defaultdict[str, UnitRecord]:
    """Return the records by unit id."""
    tally = _Tally()
    for step in steps:
        tally.add(step)
    return tally.records


class _Tally:
    """Credits each hit and loss to the attack that caused it, which may be an earlier step's: a retreat is its own."""

    def __init__(self) -> None:
        self.records: defaultdict[str, UnitRecord] = defaultdict(UnitRecord)
        self._turn = 1
        self._struck_by: dict[str, UnitRef | None] = {}
        """Who last struck each unit in this order. None stands for a trap, artillery or aircraft."""
        self._attacker: UnitRef | None = None
        self._has_hit = False

    def add(self, step: Step) -> None:
        self._attacker = None
        for previous, event in zip((None, *step.events), step.events, strict=False):
            self._add_attack(event, previous)
            self._add_outcome(event, step)

    def _add_attack(self, event: Event, previous: Event | None) -> None:
        match event:
            case Fired():
                self._attack(event.unit)
                self._strike(event.target, event.unit, hit=event.roll.outcome != "miss")
            case Assaulted():
                self._attack(event.unit)
                self._strike(event.target, event.unit, hit=event.outcome == "win")
                self._struck_by |= {event.target.id: event.unit, event.unit.id: event.target}
            case Thrown() | Shelled():
                self._attack(event.unit)
            case Struck():
                attacker = self._attacker if event.cause == "blast" else None
                # A feature's own attack, such as an overrun, is announced by the event before.
                if isinstance(previous, FeatureEvent) and previous.unit and previous.unit.side is event.side:
                    self._attack(attacker := previous.unit)
                self._strike(event.target, attacker, hit=event.roll.outcome != "miss")
            case Event(unit=UnitRef() as shooter, roll=roll) if type(event) in SHOT_EVENTS:  # type: ignore[misc]
                self._attack(shooter)
                self._count_hit(shooter, hit=roll.outcome != "miss")

    def _add_outcome(self, event: Event, step: Step) -> None:
        match event:
            case Activated() | PhaseBegan():
                self._struck_by, self._attacker = {}, None
            case TurnBegan():
                self._turn = event.turn
            case BuildingCollapsed():
                for unit in step.before.units.values():
                    if unit.square in event.area:
                        self._struck_by[unit.id] = self._attacker
            case Destroyed():
                self._lose(event.unit)
            case ControlChanged():
                for holder in _holders(event, step):
                    self.records[holder].objectives += 1

    def _attack(self, unit: UnitRef | None) -> None:
        self._attacker, self._has_hit = unit, False
        if unit:
            self.records[unit.id].shots += 1

    def _strike(self, target: UnitRef, attacker: UnitRef | None, *, hit: bool) -> None:
        if hit:
            self._struck_by[target.id] = attacker
        if attacker and attacker.side is not target.side:
            self._count_hit(attacker, hit=hit)

    def _count_hit(self, attacker: UnitRef, *, hit: bool) -> None:
        if hit and not self._has_hit:
            self._has_hit = True
            self.records[attacker.id].hits += 1

    def _lose(self, unit: UnitRef) -> None:
        record, killer = self.records[unit.id], self._struck_by.get(unit.id)
        record.lost_in_turn, record.killer = self._turn, killer
        if killer and killer.side is not unit.side:
            self.records[killer.id].kills += 1


def _holders(change: ControlChanged, step: Step) -> Iterator[str]:
    """Yield the infantry that took an objective at the end of a turn. One that is conceded was taken by nobody."""
    if not any(isinstance(event, TurnEnded) for event in step.events):
        return
    view = step.before
    objective = next(each for each in view.board.objectives if each.name == change.objective)
    steady = holding_area(view.world, objective) & view.world.occupancy.steady_infantry
    for unit in view.units.values():
        if unit.side is change.side and unit.place is not None and has(steady, unit.place):
            yield unit.id
