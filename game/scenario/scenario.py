"""One part of a campaign, or a battle by itself."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, NamedTuple

from game.board.board import Arrival, Board
from game.board.grid import Direction
from game.board.places import Place
from game.content.library import Library
from game.content.sides import Side
from game.scenario.scenery import Scenery
from game.scenario.script import MapEvent, MapScript


class WorkKind(StrEnum):
    """Something that is built, laid or heaped on a square."""

    TRENCH = "trench"
    DUGOUT = "dugout"
    WIRE = "wire"
    MINES = "mines"
    TANK_TRAP = "tank_trap"
    PONTOON = "pontoon"
    HEAP = "heap"


PLACED_AT_SET_UP = (WorkKind.TRENCH, WorkKind.DUGOUT, WorkKind.WIRE, WorkKind.MINES, WorkKind.TANK_TRAP)


class StandingOrder(StrEnum):
    """An advantage that a side has for the whole battle, under `standing_orders`."""

    MERCILESS_ASSAULT = "merciless_assault"
    DESPERATE_DEFENDERS = "desperate_defenders"
    CAMOUFLAGE = "camouflage"
    SEIZE_THE_INITIATIVE = "seize_the_initiative"


@dataclass(frozen=True)
class Bounty:
    """Victory points that a side scores for the enemy's losses."""

    side: Side
    per_step: int = 0
    """For each infantry step or light vehicle."""
    per_heavy: int = 0


@dataclass(frozen=True)
class ScenarioRules:
    """The map's properties: what both sides know of how the battle is fought."""

    title: str = ""
    briefing: str = ""
    turns: int = 6
    turn: int = 1
    initiative: Side | None = None
    cards: int = 4
    budget: int | None = None
    max_heavy: int | None = None
    win_from: int | None = None
    rules: tuple[str, ...] = ()
    sets_up_first: Side | None = None
    """None for the side with the initiative."""
    works: tuple[tuple[Side, WorkKind], ...] = ()
    """What each side may place as it deploys, an entry for each piece."""
    bounties: tuple[Bounty, ...] = ()
    laid_works: tuple[tuple[WorkKind, Place], ...] = ()
    """Those that are on the board from the start."""
    script: MapScript | None = None
    """None on a map with no area, exit or event."""
    light_losses: int | None = None
    heavy_losses: int | None = None
    """In German steps: the two thresholds of `butchers_bill`."""
    standing_orders: tuple[tuple[Side, StandingOrder], ...] = ()
    """Empty for the usual ones."""
    soviet_budget: int | None = None
    german_budget: int | None = None
    soviet_briefing: str = ""
    german_briefing: str = ""
    """Only a side's own seat is sent its briefing."""
    debriefing: str = ""
    soviet_debriefing: str = ""
    german_debriefing: str = ""
    carry_survivors: bool = False
    date: str = ""
    place: str = ""
    summary: str = ""
    minutes: int | None = None
    campaign_title: str = ""
    """These five are for the menu's book of battles, and change no rule."""

    @property
    def recruiters(self) -> tuple[Side, ...]:
        """The sides that buy an army, in the order in which they do."""
        return tuple(filter(self.budget_for, Side))

    def budget_for(self, side: Side) -> int:
        """Return a side's points, or 0 if it does not recruit."""
        return (self.soviet_budget if side is Side.SOVIET else self.german_budget) or self.budget or 0

    def briefing_for(self, side: Side | None) -> str:
        own = {Side.SOVIET: self.soviet_briefing, Side.GERMAN: self.german_briefing, None: ""}
        return own[side] or self.briefing

    def debriefing_for(self, winner: Side | None) -> str:
        """Return the text that ends the battle: the common one, and then the winner's."""
        won = {Side.SOVIET: self.soviet_debriefing, Side.GERMAN: self.german_debriefing, None: ""}
        return "\n\n".join(filter(None, (self.debriefing, won[winner])))

    def known_to(self, viewer: Side | None) -> "ScenarioRules":
        """Return these rules without any other side's briefing."""
        return replace(
            self,
            soviet_briefing=self.soviet_briefing if viewer is Side.SOVIET else "",
            german_briefing=self.german_briefing if viewer is Side.GERMAN else "",
        )


@dataclass(frozen=True)
class StartingUnit:
    """A unit that the map places."""

    id: str
    side: Side
    kind: str
    place: Place
    """A submerged position if the unit starts under water."""
    order: int | Literal["bluff"] | None = None
    concealed: bool = False
    suppressed: int = 0
    reduced: bool = False
    grenades: int = 0
    face: Direction = Direction.NORTH
    stars: int | None = None
    """None for as many as its kind has."""
    marks: tuple[str, ...] = ()
    """`second_rate` or `unreliable`."""


@dataclass(frozen=True)
class Squad:
    """A unit of a fixed force, which its side deploys without recruiting."""

    side: Side
    kind: str
    grenades: int = 0
    stars: int | None = None
    marks: tuple[str, ...] = ()
    division: str | None = None


OUTCOMES = (*Side, None)
"""A battle's possible winners. None is a draw."""


class CampaignBranch(NamedTuple):
    """Where a campaign goes after one outcome."""

    winner: Side | None
    ahead: int
    """How many places further on that part is in `Scenario.parts`."""


@dataclass(frozen=True)
class Scenario:
    """A board, its rules and its forces, and the parts that may follow it."""

    board: Board
    terms: ScenarioRules = field(default_factory=ScenarioRules)
    units: tuple[StartingUnit, ...] = ()
    scenery: Scenery = field(default_factory=Scenery)
    forces: tuple[Squad, ...] = ()
    secret_events: tuple[MapEvent, ...] = ()
    """The secret events, and whole copies of those that `tell` one side something. No view has them."""

    def traced(self) -> "Scenario":
        """Return it with a log that tells of every event that is set off, for a map maker."""
        script = self.terms.script
        return replace(self, terms=replace(self.terms, script=replace(script, traced=True))) if script else self

    @property
    def arrivals(self) -> tuple[Arrival, ...]:
        """The board's arrivals, and those that wait for an event."""
        events = (*(self.terms.script.events if self.terms.script else ()), *self.secret_events)
        return tuple(dict.fromkeys((*self.board.arrivals, *(each for event in events for each in event.arrivals))))

    library: Library | None = field(default=None, hash=False, repr=False)
    """The game's data with the map's `content` laid over it, or None if it has no content."""
    branches: tuple[CampaignBranch, ...] = ()
    """One for each outcome after which the campaign goes on."""
    number: int = 1
    """Its place among the campaign's maps, which tells it from those on other branches."""
    later: "tuple[Scenario, ...]" = field(default=(), repr=False)
    """The campaign's remaining maps, each before all that it leads to, and each without a `later` of its own.

    Being flat, the list holds a part once however many branches join at it.
    """

    @property
    def parts(self) -> "tuple[Scenario, ...]":
        """This part and all the later ones, each ready to be played."""
        return (self, *(self._ahead(places) for places in range(1, len(self.later) + 1)))

    def following(self, winner: Side | None) -> "Scenario | None":
        """Return the part that comes after that side's win, or with None a draw. Return None if there is none."""
        return next((self._ahead(branch.ahead) for branch in self.branches if branch.winner is winner), None)

    @property
    def has_both_armies(self) -> bool:
        """Whether each side has forces here without the survivors of an earlier part."""
        sides = {each.side for group in (self.units, self.forces, self.arrivals) for each in group}
        return all(side in sides or self.terms.budget_for(side) for side in Side)

    def alone(self) -> "Scenario":
        """Return this part as a battle by itself, which leads to no other."""
        return replace(self, terms=replace(self.terms, carry_survivors=False), branches=(), number=1, later=())

    def _ahead(self, places: int) -> "Scenario":
        return replace(self.later[places - 1], later=self.later[places:])
