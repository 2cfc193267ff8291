"""What a finished battle's events add up to."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.content.sides import Side
from game.features.abilities.demolition.rules import FiredAtBuilding
from game.rules.events.combat import Assaulted, Destroyed, Fired, FiredAtLight, Struck
from game.rules.events.event import Event, Roll, Who
from game.rules.events.flow import TurnEnded
from game.rules.events.optional import Noted


@dataclass
class Luck:
    """Successes against what the odds promised."""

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
    """One side's."""

    losses: list[Who] = field(default_factory=list)
    fire: Luck = field(default_factory=Luck)
    assaults: Luck = field(default_factory=Luck)
    points: Counter[str] = field(default_factory=Counter)
    """Victory points, by what they were for."""

    @property
    def fortune(self) -> float:
        """How far above expectation it rolled, in standard deviations."""
        both = (self.fire, self.assaults)
        spread = math.sqrt(sum(luck.variance for luck in both))
        return sum(luck.successes - luck.expected for luck in both) / spread if spread else 0

    def add_roll(self, roll: Roll) -> None:
        chance = min(6, max(0, 7 - roll.needs)) / 6
        if roll.first_try:
            self.fire.add(chance, False)
        self.fire.add(chance, roll.outcome != "miss")


@dataclass
class BattleStats:
    records: dict[Side, SideStats] = field(default_factory=lambda: {side: SideStats() for side in Side})
    control: dict[int, tuple[Side | None, ...]] = field(default_factory=dict)
    """At the end of each turn, each objective's controller."""


def report_on(events: Iterable[Event]) -> BattleStats:
    report = BattleStats()
    for event in events:
        match event:
            case Fired() | FiredAtLight() | FiredAtBuilding():
                report.records[event.unit.side].add_roll(event.roll)
            case Struck():
                report.records[event.side].add_roll(event.roll)
            case Assaulted():
                report.records[event.unit.side].assaults.add(event.chance, event.outcome == "win")
            case Destroyed():
                report.records[event.unit.side].losses.append(event.unit)
            case Noted(what="ground" | "losses" | "price", side=Side() as side):
                report.records[side].points[event.what] += event.count
            case TurnEnded():
                report.control[event.turn] = event.control
    return report
