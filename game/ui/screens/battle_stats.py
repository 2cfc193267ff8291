"""Statistics of a finished battle, added up from its events."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.content.sides import Side
from game.rules.events.combat import Assaulted, Destroyed, Struck
from game.rules.events.event import Event, Roll, UnitRef
from game.rules.events.flow import TurnEnded
from game.rules.previews import chance_of
from game.ui.hooks import SHOT_EVENTS


@dataclass
class Luck:
    """A count of successes, beside what the odds promised."""

    tries: int = 0
    successes: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, chance: float, succeeded: bool) -> None:
        self.tries += 1
        self.successes += succeeded
        self.expected += chance
        self.variance += chance * (1 - chance)


@dataclass
class SideStats:
    """One side's losses and luck."""

    losses: list[UnitRef] = field(default_factory=list)
    fire: Luck = field(default_factory=Luck)
    assaults: Luck = field(default_factory=Luck)

    @property
    def fortune(self) -> float:
        """How far above expectation it rolled, in standard deviations."""
        both = (self.fire, self.assaults)
        spread = math.sqrt(sum(luck.variance for luck in both))
        return sum(luck.successes - luck.expected for luck in both) / spread if spread else 0

    def add_roll(self, roll: Roll) -> None:
        chance = float(chance_of(roll.needs))
        if roll.first_try:
            self.fire.add(chance, False)
        self.fire.add(chance, roll.outcome != "miss")


@dataclass
class BattleStats:
    """Both sides' statistics, and who held each objective when."""

    records: dict[Side, SideStats] = field(default_factory=lambda: {side: SideStats() for side in Side})
    control: dict[int, tuple[Side | None, ...]] = field(default_factory=dict)
    """At the end of each turn, each objective's controller."""


def stats_of(events: Iterable[Event]) -> BattleStats:
    """Return the statistics of a battle's events."""
    report = BattleStats()
    for event in events:
        match event:
            case Event(unit=UnitRef(side=side), roll=Roll() as roll) if type(event) in SHOT_EVENTS:  # type: ignore[misc]
                report.records[side].add_roll(roll)
            case Struck():
                report.records[event.side].add_roll(event.roll)
            case Assaulted():
                report.records[event.unit.side].assaults.add(event.chance, event.outcome == "win")
            case Destroyed():
                report.records[event.unit.side].losses.append(event.unit)
            case TurnEnded():
                report.control[event.turn] = event.control
    return report
