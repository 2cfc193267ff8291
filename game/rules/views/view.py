"""A snapshot of a game as one side knows it, or as both do."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from game.board.board import Board, Zone
from game.board.grid import Corner
from game.board.ground import Ground
from game.board.places import Place, PlaceSet
from game.content.library import Library
from game.content.sides import Side
from game.rules.action_list import ActionList
from game.rules.actions import Action, read_action
from game.rules.army import Army
from game.rules.checks import Odds
from game.rules.components.battle import Cards, Initiative, PendingRetreat, Phase, Question, Result
from game.rules.components.board import Flare, Smoke, Structure
from game.rules.config import BattleConfig
from game.rules.dice import Dice
from game.rules.dispatch import legal_actions, preview
from game.rules.events.event import Event
from game.rules.hooks import VIEW_DATA
from game.rules.plans import Preview
from game.rules.queries import clock, id_of, roster, side_to_act
from game.rules.refusals import IllegalAction, illegal
from game.rules.shared_list import SharedList
from game.rules.snapshots import Snapshot
from game.rules.systems import objectives, orders, zones
from game.rules.systems.acting import active_unit
from game.rules.systems.cards import cards_of
from game.rules.systems.combat.lamps import lamps
from game.rules.systems.setup.deployment import must_choose_zone
from game.rules.systems.setup.recruiting import army_of
from game.rules.systems.sight import dark
from game.rules.views import insight, threats
from game.rules.views.casualties import Casualties, casualties
from game.rules.views.guessing import guess_world
from game.rules.views.unit_sheet import Figures, UnitSheet, figures_of, sheet_of
from game.rules.world import BATTLE, World
from game.scenario.scenario import ScenarioRules

Answer = TypeVar("Answer")


class View:
    """A game as one side knows it, or as both do.

    It holds nothing secret. Its answers come from the ordinary rules, run on a world made of what it holds.
    """

    def __init__(self, side: Side | None, config: BattleConfig, known: Snapshot, history: SharedList[Event]) -> None:
        self.side = side
        self.config = config
        self.history = history
        self._known = known
        self._answers: dict[Hashable, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self.side, self.config, self._known, self.history)

    @cached_property
    def world(self) -> World:
        """What this side knows, for putting questions to the rules. Copy it before changing anything."""
        return World(self.config, Dice(0), self._known)

    def guess(self, seed: int) -> World:
        return guess_world(self.config, self._known, self.history, seed)

    # Deciding

    def actions(self) -> ActionList:
        return self._actions

    def odds(self, action: Action | str) -> Odds:
        return self._preview(action).odds

    def preview(self, action: Action | str) -> Preview:
        try:
            return self._preview(action)
        except IllegalAction as error:
            return Preview(refusal=error.refusal)

    def casualties(self, action: Action) -> Casualties:
        return self._remembered(casualties, action, self.preview(action))

    def exposure(self, unit_id: str) -> threats.Exposure:
        return self._remembered(threats.exposure, roster(self.world)[unit_id])

    def exposure_after(self, move: Action) -> threats.Exposure:
        return self._remembered(threats.exposure_after, move)

    def threats_after(self, move: Action) -> tuple[threats.Threat, ...]:
        return self._remembered(threats.threats_after, move)

    def threats_from(self, unit_id: str) -> tuple[threats.Threat, ...]:
        return self._remembered(threats.threats_from, roster(self.world)[unit_id])

    def reach(self, unit_id: str) -> PlaceSet:
        return insight.reach_of(self.world, roster(self.world)[unit_id])

    def watchers(self, unit_id: str, place: Place) -> tuple[str, ...]:
        return threats.watchers(self.world, roster(self.world)[unit_id], place)

    def figures(self, unit_id: str) -> Figures:
        return figures_of(self.world, roster(self.world)[unit_id])

    def sight(self, origin: Place, to: Place) -> insight.SightReport:
        return insight.sight_report(self.world, origin, to)

    def field_of_view(self, origin: Place) -> tuple[PlaceSet, PlaceSet]:
        return insight.field_of_view(self.world, origin)

    def zones_of_control(self, side: Side) -> PlaceSet:
        return insight.zones_of_control(self.world, side)

    # The battle

    @property
    def board(self) -> Board:
        return self.config.board

    @property
    def terms(self) -> ScenarioRules:
        return self.config.terms

    @property
    def library(self) -> Library:
        return self.config.library

    @cached_property
    def events(self) -> Sequence[Event]:
        return tuple(self.history)

    @property
    def turn(self) -> int:
        return clock(self.world).turn

    @property
    def phase(self) -> Phase:
        return clock(self.world).phase

    @property
    def to_act(self) -> Side | None:
        return side_to_act(self.world)

    @property
    def initiative(self) -> Side | None:
        holder = self.world.find(BATTLE, Initiative)
        return holder.side if holder else None

    @property
    def active(self) -> str | None:
        unit = active_unit(self.world)
        return None if unit is None else id_of(self.world, unit)

    @property
    def pending(self) -> str | None:
        """The decision that interrupts the phase: `retreat`, or the topic of a feature's question."""
        question = self.question
        return question.topic if question else "retreat" if self.world.has(BATTLE, PendingRetreat) else None

    @property
    def question(self) -> Question | None:
        return self.world.find(BATTLE, Question)

    @property
    def is_decision_secret(self) -> bool:
        """Whether the other side must look away. A choice of zone and a feature's question are public in any phase."""
        choosing_zone = self.phase is Phase.DEPLOY and must_choose_zone(self.world)
        return self.phase.is_secret and not choosing_zone and self.question is None

    @property
    def result(self) -> Result | None:
        return self.world.find(BATTLE, Result)

    # The board

    @cached_property
    def units(self) -> Mapping[str, UnitSheet]:
        return {unit_id: sheet_of(self.world, unit) for unit_id, unit in roster(self.world).items()}

    @property
    def ground(self) -> Ground:
        return self.world.ground

    @property
    def lights(self) -> list[Corner]:
        return [corner for _, corner, _ in lamps(self.world)]

    @property
    def flares(self) -> list[Corner]:
        return [flare.corner for _, flare in self.world.query(Flare)]

    @property
    def smoke(self) -> list[Corner]:
        return [cloud.corner for _, cloud in self.world.query(Smoke)]

    @property
    def dark(self) -> PlaceSet:
        return dark(self.world)

    @property
    def objectives(self) -> dict[str, Side | None]:
        return {objective.name: side for objective, side in objectives.controllers(self.world).items()}

    @property
    def objectives_if_settled(self) -> dict[str, Side | None]:
        """Who would control each objective if the turn ended now, with every marker still on."""
        control = objectives.controllers(self.world).items()
        return {each.name: objectives.controller_if_settled(self.world, each, side) for each, side in control}

    @property
    def building_strengths(self) -> list[int]:
        """Each building's strength, in the order of `board.buildings`: 0 if it has collapsed."""
        return [structure.strength for _, structure in self.world.query(Structure)]

    # The sides

    def zones(self, side: Side) -> list[Zone]:
        return zones.zones_of(self.world, side)

    def cards(self, side: Side) -> Cards:
        """Return a side's cards, with `UNKNOWN` for each that this viewer may not see."""
        return cards_of(self.world, side)

    @property
    def hand(self) -> tuple[str, ...]:
        """The viewer's cards, those bought as gear included."""
        return () if self.side is None else self.cards(self.side).hand + self.cards(self.side).bought

    @property
    def tokens(self) -> int:
        """How many numbered tokens the viewer has this turn."""
        return 0 if self.side is None else orders.numbered_tokens(self.world, self.side)

    @property
    def army(self) -> Army | None:
        """The viewer's army, while recruiting."""
        return (
            army_of(self.world, self.side)
            if self.side in self.terms.recruiters and self.phase is Phase.RECRUIT and self.side
            else None
        )

    def to_dict(self) -> dict[str, Any]:
        grid = self.board.grid
        data = {
            "turn": self.turn,
            "phase": self.phase.value,
            "to_act": _plain(self.to_act),
            "initiative": _plain(self.initiative),
            "active": self.active,
            "pending": self.pending,
            "budget": army.points_left if (army := self.army) else None,
            "hand": list(self.hand),
            "face_down": {side.value: [laid.card for laid in self.cards(side).laid] for side in Side},
            "zones": {side.value: [zone.name for zone in self.zones(side)] for side in Side},
            "units": {unit_id: sheet.to_dict() for unit_id, sheet in self.units.items()},
            "lights": list(map(grid.corner_name, self.lights)),
            "flares": list(map(grid.corner_name, self.flares)),
            "smoke": list(map(grid.corner_name, self.smoke)),
            "objectives": {name: _plain(side) for name, side in self.objectives.items()},
            "buildings": self.building_strengths,
        }
        return VIEW_DATA.apply(self.world, data)

    @property
    def _may_decide(self) -> bool:
        return not self.is_decision_secret if self.side is None else self.to_act in (self.side, None)

    @cached_property
    def _actions(self) -> ActionList:
        return legal_actions(self.world) if self._may_decide else ActionList()

    def _remembered(self, query: Callable[..., Answer], *details: Hashable) -> Answer:
        """Return a query's cached answer. The window asks again at every movement of the pointer."""
        if (query, details) not in self._answers:
            self._answers[query, details] = query(self.world, *details)
        answer: Answer = self._answers[query, details]
        return answer

    def _preview(self, action: Action | str) -> Preview:
        action = read_action(action)
        if not self._may_decide:
            raise illegal(None, "not_your_turn", side=self.to_act)
        return preview(self.world, action)


def _plain(side: Side | None) -> str | None:
    return side.value if side else None
