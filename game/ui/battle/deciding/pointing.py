"""What a click would mean, given the selection. Asking changes nothing."""

from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.ui.battle.deciding.options import Spot, at_a_lamp
from game.ui.battle.deciding.outcomes import Proposal, Refuse
from game.ui.battle.deciding.selection import Selection
from game.ui.battle.deciding.tools import (
    Tool,
    attempt,
    card_target,
    with_facings,
)

_AIMED_AT_FRIENDS = (Tool.DIVE, Tool.PLACE, Tool.VANISH)
"""With one of these in hand, a click on a friend is not meant to select it."""
_NEAR_A_LAMP = 0.3
"""How close a plain click must be to a lamp to mean the lamp and not the square."""


class Pointing(Selection):
    def meaning(self, spot: Spot) -> Proposal | Refuse | None:
        """What a click there would propose, or why it would be refused. Nothing where it would only select."""
        if self._would_select(spot) or self._would_take_back(spot) or self.tool is Tool.MARCH:
            return None
        if choices := self._choices(spot):
            refusal = self.view.preview(choices[0]).refusal
            return Refuse(str(refusal)) if refusal else Proposal(choices)
        if self.card and (target := card_target(self.view, self.card, spot)):
            return self._refusal(Action(Verb.CARD, target=self.card, on=(target,)))
        if self.tool is None or spot.units == (self.unit,) or (self.tool is Tool.ACT and self._friend_at(spot)):
            return None
        meant = attempt(Tool.LAMP if self._on_a_lamp(spot) else self.tool, self.view, self.unit, spot)
        return meant and self._refusal(meant)

    def _choices(self, spot: Spot) -> tuple[Action, ...]:
        found = [option for option in self.options if option.answers(spot)]
        if self.tool is Tool.ACT:
            lamps = self._on_a_lamp(spot)
            found = [option for option in found if at_a_lamp(self.view, option.action) == lamps]
        if self.picked:
            found = [option for option in found if self.picked in option.units and self.picked not in spot.units]
        via = tuple(map(self.view.board.grid.name, self.waypoints))
        actions = (option.action for option in sorted(found, key=lambda option: option.distance(spot)))
        routed = (action._replace(via=via) if action.verb is Verb.MOVE else action for action in actions)
        return tuple(variant for action in routed for variant in with_facings(self.view, action))

    def _on_a_lamp(self, spot: Spot) -> bool:
        if self.tool is not Tool.ACT or not self.view.active or spot.point is None:
            return False
        level, x, y = spot.point
        return any(
            lamp.level == level and max(abs(lamp.column - x), abs(lamp.row - y)) < _NEAR_A_LAMP
            for lamp in self.view.lights
        )

    def _approach_from(self, spot: Spot) -> int | None:
        """Which of the proposed assaults comes from that square."""
        if self.proposal is None or spot.square is None or self.tool is not Tool.ASSAULT or self._choices(spot):
            return None
        name = self.view.board.grid.name(spot.square)
        return next((index for index, action in enumerate(self.proposal.choices) if action.origin == name), None)

    def _would_select(self, spot: Spot) -> str | None:
        """In a stack, the one after the selected."""
        there = [unit for unit in spot.units if unit in self.ready]
        if self.card or (self.tool in _AIMED_AT_FRIENDS and spot.square is not None) or not there:
            return None
        if self.tool is Tool.MARCH:
            return next((unit for unit in there if unit not in self.group), there[0])
        following = there[(there.index(self.unit) + 1) % len(there)] if self.unit in there else there[0]
        return None if following == self.unit else following

    def _would_take_back(self, spot: Spot) -> str | None:
        view = self.view
        if self.card or self.tool in _AIMED_AT_FRIENDS or view.pending:
            return None
        for unit in (view.units[unit_id] for unit_id in spot.units):
            placed = unit.order is not None if view.phase is Phase.ORDERS else not unit.reserve
            if view.phase.is_secret and placed and unit.side is view.to_act:
                return unit.id
        return None

    def _friend_at(self, spot: Spot) -> str | None:
        return next((unit for unit in spot.units if self.view.units[unit].side is self.view.to_act), None)
