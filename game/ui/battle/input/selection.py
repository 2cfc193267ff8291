"""The selected units, tool or card, and the intents that input results in."""

from dataclasses import dataclass, replace
from typing import TypeVar

from game.board.places import Place
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.components.units import Decoy
from game.rules.systems.card_targets import TargetKind
from game.rules.views.view import View
from game.text import say
from game.ui.battle.input.marches import Marches
from game.ui.battle.input.targets import ClickTarget, aiming_of, targets_for
from game.ui.battle.input.tools import (
    ACT,
    CREEP,
    DEPLOY_HIDDEN,
    MARCH,
    AimsAt,
    Tool,
    actions_of,
    can_act,
    tools_for,
)


@dataclass(frozen=True)
class PlayAction:
    """An intent to play an action."""

    action: Action
    goal: Place | None = None
    """A far destination that the action is a stage towards, and that its unit is to keep."""


@dataclass(frozen=True)
class TakeBackUnit:
    """An intent to take back a unit's deployment or token."""

    unit: str


@dataclass(frozen=True)
class ShowRefusal:
    """An intent to tell the player why nothing was done."""

    why: str


Intent = PlayAction | TakeBackUnit | ShowRefusal | None
"""None where only the selection changed."""


@dataclass(frozen=True)
class Proposal:
    """The actions that one click could mean, waiting for a second click."""

    choices: tuple[Action, ...]
    index: int = 0
    note: str = ""
    clicked: bool = False
    """Whether it came of a click on the board, and not of a button."""
    goal: Place | None = None
    """The far place that was clicked, if the action is only the first stage of the way."""

    @property
    def action(self) -> Action:
        return self.choices[self.index]

    def choosing(self, index: int) -> "Proposal":
        return replace(self, index=index % len(self.choices))


Thing = TypeVar("Thing")


class Selection:
    """The units, tool or card that the person to act has in hand. `keep` stays selected if it can still act."""

    def __init__(self, view: View, marches: Marches, keep: str | None = None) -> None:
        self.view, self.marches = view, marches
        self.ready = [unit for unit in view.units if can_act(view, unit)]
        """The units that can be selected."""
        self.group: list[str] = []
        self.card: str | None = None
        self.picked: str | None = None
        """The first of a card's two units."""
        self.waypoints: list[Place] = []
        self.proposal: Proposal | None = None
        self.tools: list[Tool] = []
        self.tool: Tool | None = None
        self.targets: list[ClickTarget] = []
        self.select(keep if keep in self.ready else self._usual_unit())
        if view.pending and self.tools and self.tool is None:
            self.use(self.tools[0])
        for tool in self.tools:
            if tool.keep_in_hand and tool.keep_in_hand(view):
                self.use(tool)

    @property
    def unit(self) -> str | None:
        return self.group[0] if self.group else None

    @property
    def usual_tool(self) -> Tool | None:
        if DEPLOY_HIDDEN in self.tools and self.view.world.holders(Decoy):
            return DEPLOY_HIDDEN  # Decoys are wasted unless the real units hide among them.
        return MARCH if len(self.group) > 1 else next((tool for tool in self.tools if tool.default), None)

    def select(self, *units: str | None) -> None:
        self.group, self.waypoints = [unit for unit in units if unit], []
        self.tools = [MARCH] if len(self.group) > 1 else tools_for(self.view, self.unit)
        hiding = self.unit and self.view.units[self.unit].concealed and self.view.phase is Phase.SUPPLY
        self._take(CREEP if hiding and CREEP in self.tools else self.usual_tool)

    def select_next(self, step: int = 1) -> None:
        if self.ready:
            index = self.ready.index(self.unit) + step if self.unit in self.ready else min(0, step)
            self.select(self.ready[index % len(self.ready)])

    def use(self, tool: Tool) -> Intent:
        """Take up a tool, or propose its actions if it has nothing to point at."""
        if tool not in self.tools:
            return ShowRefusal(say("battle.refused.no_tool"))
        if tool.aims_at is AimsAt.NOTHING:
            self._take(self.usual_tool)
            choices = tuple(form for action in actions_of(tool, self.view, self.unit) for form in tool.variants(action))
            if tool.plays_at_once:
                return PlayAction(choices[0])
            self.proposal = Proposal(choices)
        else:
            self._take(tool)
        return None

    def use_next(self) -> Intent:
        aimed = [tool for tool in self.tools if tool.aims_at is not AimsAt.NOTHING]
        return self.use(_after(aimed, self.tool)) if aimed else None

    def pick_next_card(self) -> Intent:
        usable = sorted({action.target or "" for action in self.view.actions().where(Verb.CARD, Verb.DISCARD)})
        return self.pick_card(_after(usable, self.card)) if usable else ShowRefusal(say("battle.refused.no_card"))

    def pick_card(self, card: str) -> Intent:
        """Pick up a card that can be played or discarded, or put it back. One with a single target needs no aiming."""
        if card == self.card:
            self.select(*self.group)
            return None
        plays = list(self.view.actions().where(Verb.CARD, target=card))
        if not plays and not self.view.actions().where(Verb.DISCARD, target=card):
            return self._refusal(Action(Verb.CARD, target=card))
        self._take(None)
        self.card, self.targets = card, targets_for(self.view, plays)
        if len(plays) == 1 or (plays and aiming_of(self.view, card) is TargetKind.NOTHING):
            self.proposal = Proposal(tuple(plays))
        return None

    def cancel(self) -> bool:
        """Go one step back, and return whether there was one."""
        if self.proposal and not self.card:
            self.proposal = None
        elif self.card or self.waypoints or self.tool is not self.usual_tool:
            self.waypoints = []
            self._take(self.usual_tool)
        elif self.group and self.view.phase is Phase.SUPPLY:
            self.select()
        else:
            return False
        return True

    def _usual_unit(self) -> str | None:
        return None if self.view.phase is Phase.SUPPLY and not self.view.pending else next(iter(self.ready), None)

    def _take(self, tool: Tool | None) -> None:
        self.tool, self.card, self.picked, self.proposal = tool, None, None, None
        actions = actions_of(tool, self.view, self.unit) if tool else []
        self.targets = targets_for(self.view, _easiest_assaults(actions) if tool is ACT else actions)

    def _refusal(self, action: Action) -> ShowRefusal | None:
        refusal = self.view.preview(action).refusal
        return ShowRefusal(str(refusal)) if refusal else None


def _after(things: list[Thing], thing: Thing | None) -> Thing:
    return things[(things.index(thing) + 1) % len(things)] if thing is not None and thing in things else things[0]


def _easiest_assaults(actions: list[Action]) -> list[Action]:
    """Return the actions with only one assault on each enemy, last. The assault tool has the rest."""
    assaults: dict[str | None, Action] = {}
    for action in actions:
        if action.verb == Verb.ASSAULT:
            assaults.setdefault(action.target, action)
    return [*(action for action in actions if action.verb != Verb.ASSAULT), *assaults.values()]
