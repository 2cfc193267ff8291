"""What a click does, and when it waits for a second."""

from dataclasses import replace

from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.text import say
from game.text.names import listed
from game.ui.battle.deciding.caution import left_undone, may_be_final, may_still_move
from game.ui.battle.deciding.options import Spot
from game.ui.battle.deciding.outcomes import Outcome, Play, Proposal, Refuse, TakeBack
from game.ui.battle.deciding.pointing import Pointing
from game.ui.battle.deciding.tools import (
    Tool,
)


class Commander(Pointing):
    @property
    def must_peek(self) -> bool:
        """The order has come to a unit that the public view cannot command."""
        view = self.view
        unit = view.units[view.active] if view.active and view.side is None and not self.ready else None
        return unit is not None and (unit.concealed or unit.reserve)

    def click(self, spot: Spot, *, adding: bool = False) -> Outcome:
        """`adding` adds a unit to the group, or a waypoint to the route."""
        if (approach := self._approach_from(spot)) is not None and self.proposal:
            return self.choose(approach)
        if unit := self._would_select(spot):
            joining = (adding or self.tool is Tool.MARCH) and self.view.phase is Phase.SUPPLY
            self.select(*(_toggled(self.group, unit) if joining else [unit]))
            return None
        if unit := self._would_take_back(spot):
            return TakeBack(unit)
        if self.tool is Tool.MARCH:
            return self._send(spot)
        meaning = self.meaning(spot)
        if not isinstance(meaning, Proposal):
            self.proposal = None
            return meaning or self._idle_click(spot)
        if meaning.action.verb is Verb.MOVE and (adding or self.tool is Tool.WAYPOINT):
            self.waypoints.append(self.view.board.grid.place_named(meaning.action.target or ""))
            self._take(self.usual_tool if self.tool is Tool.WAYPOINT else self.tool)
            return None
        return self._propose(meaning, spot)

    def choose(self, index: int) -> Outcome:
        if self.proposal:
            self.proposal = self.proposal.choosing(index)
        return None

    def choose_next(self) -> Outcome:
        return self.choose(self.proposal.index + 1) if self.proposal else None

    def confirm(self) -> Outcome:
        return Play(self.proposal.action) if self.proposal else None

    def finish(self) -> Outcome:
        """Ends the phase, or holds. With something left undone it takes two goes."""
        if refusal := self.view.preview(DONE).refusal:
            return Refuse(str(refusal))
        warning = left_undone(self.view)
        if warning is None or (self.proposal and self.proposal.action == DONE):
            return Play(DONE)
        self.proposal = Proposal((DONE,), note=warning)
        return None

    def advise(self, action: Action, reason: str) -> None:
        self.select(action.unit if action.unit in self.ready else self.unit)
        if self.tool is Tool.CREEP and not action.conceal:
            self._take(self.usual_tool)
        self.proposal = Proposal((action,), note=reason)

    def _propose(self, proposal: Proposal, spot: Spot) -> Outcome:
        if len(proposal.action.on) > 1 and not self.picked:
            self.picked = next(unit for unit in proposal.action.on if unit in spot.units)
            return None
        if self.proposal and (self.proposal.action == proposal.action or self.proposal.choices == proposal.choices):
            return self.confirm()
        if len(proposal.choices) == 1 and not may_be_final(self.view, proposal.action):
            return Play(proposal.action)
        self.proposal = replace(proposal, clicked=True)
        return None

    def _send(self, spot: Spot) -> Outcome:
        if spot.square is None:
            return None
        sent = self.marches.send(self.view, self.group, spot.square)
        stranded = [self.view.units[unit].name for unit in self.group if unit not in sent]
        if sent:
            self.select()
        return Refuse(say("battle.refused.no_way", units=listed(stranded))) if stranded else None

    def _idle_click(self, spot: Spot) -> Outcome:
        """Nothing was meant by it, unless it was on a friend that cannot act."""
        view, friend = self.view, self._friend_at(spot)
        if friend is None or friend == self.unit:
            return None
        if view.units[friend].kind is None and may_still_move(view, friend):
            return Refuse(say("battle.refused.peek"))
        if view.phase is Phase.ORDERS:
            return self._refusal(Action(Verb.ORDER, friend))
        return self._refusal(Action(Verb.MOVE, friend, view.units[friend].square))


def _toggled(group: list[str], unit: str) -> list[str]:
    return [other for other in group if other != unit] if unit in group else [*group, unit]
