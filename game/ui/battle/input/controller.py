"""The input controller, which decides what a click does and when it waits for a second."""

from dataclasses import replace

from game.ai.marching import pathfinder
from game.board.places import has
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.text import say
from game.text.names import listed
from game.ui.battle.input.confirmation import left_undone, may_still_move, needs_confirming
from game.ui.battle.input.marches import Marches
from game.ui.battle.input.selection import Intent, PlayAction, Proposal, Selection, ShowRefusal, TakeBackUnit
from game.ui.battle.input.targets import ClickTarget, PointerTarget, card_target, intended_action, targets_for
from game.ui.battle.input.tools import (
    ACT,
    ASSAULT,
    CREEP,
    LAMP,
    MARCH,
    WAYPOINT,
    actions_of,
    is_lamp_shot,
    with_facings,
)

_NEAR_A_LAMP = 0.3
"""How close a plain click must be to a lamp to mean the lamp and not the square."""


class InputController(Selection):
    """Turns the clicks and keys of the person to act into intents. A new one is made for each view."""

    def __init__(self, view: View, marches: Marches, keep: str | None = None, *, is_apart: bool = False) -> None:
        """`is_apart` says that the other player has a screen of their own."""
        super().__init__(view, marches, keep)
        self._is_apart = is_apart

    @property
    def must_peek(self) -> bool:
        """Whether the order has come to a unit that the public view cannot command."""
        view = self.view
        unit = view.units[view.active] if view.active and view.side is None and not self.ready else None
        return unit is not None and (unit.concealed or unit.reserve)

    def meaning(self, pointer: PointerTarget) -> Proposal | ShowRefusal | None:
        """Return what a click there would propose, or why it would be refused. None if it would only select."""
        if self._would_select(pointer) or self._would_take_back(pointer) or self.tool is MARCH:
            return None
        if choices := self._choices(pointer):
            refusal = self.view.preview(choices[0]).refusal
            return ShowRefusal(str(refusal)) if refusal else Proposal(choices)
        if self.card and (target := card_target(self.view, self.card, pointer)):
            return self._refusal(Action(Verb.CARD, target=self.card, on=(target,)))
        if self.tool is None or pointer.units == (self.unit,) or (self.tool is ACT and self._friend_at(pointer)):
            return None
        if far := self._towards_far_place(pointer):
            return far
        meant = intended_action(LAMP if self._on_a_lamp(pointer) else self.tool, self.view, self.unit, pointer)
        return meant and self._refusal(meant)

    def click(self, pointer: PointerTarget, *, adding: bool = False, forecast_read: bool = False) -> Intent:
        """Handle a click. `adding` adds a unit to the group, or a waypoint to the route.

        `forecast_read` says that the pointer has rested there, with what the click would do on show.
        """
        if (approach := self._approach_from(pointer)) is not None and self.proposal:
            return self.choose(approach)
        if unit := self._would_select(pointer):
            joining = (adding or self.tool is MARCH) and self.view.phase is Phase.SUPPLY
            self.select(*(_toggled(self.group, unit) if joining else [unit]))
            return None
        if unit := self._would_take_back(pointer):
            return TakeBackUnit(unit)
        if self.tool is MARCH:
            return self._send(pointer)
        meaning = self.meaning(pointer)
        if not isinstance(meaning, Proposal):
            self.proposal = None
            return meaning or self._idle_click(pointer)
        if meaning.action.verb == Verb.MOVE and meaning.goal is None and (adding or self.tool is WAYPOINT):
            self.waypoints.append(self.view.board.grid.place_named(meaning.action.target or ""))
            self._take(self.usual_tool if self.tool is WAYPOINT else self.tool)
            return None
        return self._propose(meaning, pointer, forecast_read=forecast_read)

    def click_card(self, card: str) -> Intent:
        """Pick up a card, and play it at once if there is just one thing to do with it and that can be undone."""
        intent = self.pick_card(card)
        if self.card and self.proposal and not self.view.actions().where(Verb.DISCARD, target=card):
            return None if self._must_confirm(self.proposal, forecast_read=False) else self.confirm()
        return intent

    def choose(self, index: int) -> Intent:
        if self.proposal:
            self.proposal = self.proposal.choosing(index)
        return None

    def choose_next(self) -> Intent:
        return self.choose(self.proposal.index + 1) if self.proposal else None

    def wait_for_button(self) -> Intent:
        """Have the prompt ask for Confirm, and not for a second click."""
        if self.proposal:
            self.proposal = replace(self.proposal, clicked=False)
        return None

    def confirm(self) -> Intent:
        return PlayAction(self.proposal.action, self.proposal.goal) if self.proposal else None

    def finish(self) -> Intent:
        """End the phase, or hold. With something left undone, ask for confirmation first."""
        if refusal := self.view.preview(DONE).refusal:
            return ShowRefusal(str(refusal))
        warning = left_undone(self.view)
        if warning is None or (self.proposal and self.proposal.action == DONE):
            return PlayAction(DONE)
        self.proposal = Proposal((DONE,), note=warning)
        return None

    def advise(self, action: Action, reason: str) -> None:
        """Propose the computer's suggestion, with its reason."""
        self.select(action.unit if action.unit in self.ready else self.unit)
        if self.tool is CREEP and not action.conceal:
            self._take(self.usual_tool)
        self.proposal = Proposal((action,), note=reason)

    def _propose(self, proposal: Proposal, pointer: PointerTarget, *, forecast_read: bool) -> Intent:
        if len(proposal.action.on) > 1 and not self.picked:
            self.picked = next(unit for unit in proposal.action.on if unit in pointer.units)
            return None
        before = self.proposal
        if (
            before
            and before.goal == proposal.goal
            and (before.action == proposal.action or before.choices == proposal.choices)
        ):
            return self.confirm()
        if not self._must_confirm(proposal, forecast_read=forecast_read):
            return PlayAction(proposal.action, proposal.goal)
        self.proposal = replace(proposal, clicked=True)
        return None

    def _must_confirm(self, proposal: Proposal, *, forecast_read: bool) -> bool:
        # The other ways of attacking an enemy have buttons of their own, but a facing or a corner does not.
        is_shot = proposal.action.verb == Verb.FIRE and proposal.action.target in self.view.units
        if proposal.note or (len(proposal.choices) > 1 and not is_shot):
            return True
        return needs_confirming(self.view, proposal.action, forecast_read=forecast_read, is_apart=self._is_apart)

    def _towards_far_place(self, pointer: PointerTarget) -> Proposal | None:
        """Return the first stage of the way to a place that is more than a move away, if the unit has a way there."""
        view, goal = self.view, pointer.square
        if goal is None or self.unit is None or self.tool not in (ACT, CREEP) or self.waypoints or view.pending:
            return None
        unit = view.units[self.unit]
        if unit.kind is None or not has(view.ground.footing[unit.kind.gait], goal):
            return None
        if self._on_a_lamp(pointer) or (pointer.units and view.active) or (self.tool is CREEP and not unit.concealed):
            return None
        is_far = pathfinder(view).steps(unit.id, goal) > unit.move
        stage = pathfinder(view).next_stage(unit.id, goal) if is_far else None
        if stage is None:
            return None
        return Proposal((stage.action,), note=say("battle.prompts.danger") if stage.is_dangerous else "", goal=goal)

    def _send(self, pointer: PointerTarget) -> Intent:
        if pointer.square is None:
            return None
        sent = self.marches.send(self.view, self.group, pointer.square)
        stranded = [self.view.units[unit].name for unit in self.group if unit not in sent]
        if sent:
            self.select()
        return ShowRefusal(say("battle.refused.no_way", units=listed(stranded))) if stranded else None

    def _idle_click(self, pointer: PointerTarget) -> Intent:
        """Explain a click that meant nothing, if it was on a friend that cannot act."""
        view, friend = self.view, self._friend_at(pointer)
        if friend is None or friend == self.unit:
            return None
        if view.units[friend].kind is None and may_still_move(view, friend):
            return ShowRefusal(say("battle.refused.peek"))
        if view.phase is Phase.ORDERS:
            return self._refusal(Action(Verb.ORDER, friend))
        return self._refusal(Action(Verb.MOVE, friend, view.units[friend].square))

    def _choices(self, pointer: PointerTarget) -> tuple[Action, ...]:
        found = [target for target in self.targets if target.answers(pointer)]
        if self.tool is ACT:
            lamps = self._on_a_lamp(pointer)
            found = [target for target in found if is_lamp_shot(self.view, target.action) == lamps]
            found += [target for target in self._friendly_targets() if target.answers(pointer)]
        if self.picked:
            found = [target for target in found if self.picked in target.units and self.picked not in pointer.units]
        via = tuple(map(self.view.board.grid.name, self.waypoints))
        actions = (target.action for target in sorted(found, key=lambda target: target.distance(pointer)))
        routed = (action._replace(via=via) if action.verb == Verb.MOVE else action for action in actions)
        return tuple(variant for action in routed for variant in with_facings(self.view, action))

    def _friendly_targets(self) -> list[ClickTarget]:
        """Return what the selected unit can do with a friend, such as board or heal it. A plain click means that."""
        tools = (tool for tool in self.tools if tool.aims_at_friends)
        return targets_for(self.view, (action for tool in tools for action in actions_of(tool, self.view, self.unit)))

    def _on_a_lamp(self, pointer: PointerTarget) -> bool:
        if self.tool is not ACT or not self.view.active or pointer.point is None:
            return False
        level, x, y = pointer.point
        return any(
            lamp.level == level and max(abs(lamp.column - x), abs(lamp.row - y)) < _NEAR_A_LAMP
            for lamp in self.view.lights
        )

    def _approach_from(self, pointer: PointerTarget) -> int | None:
        """Return the index of the proposed assault that comes from that square."""
        if self.proposal is None or pointer.square is None or self.tool is not ASSAULT or self._choices(pointer):
            return None
        name = self.view.board.grid.name(pointer.square)
        return next((index for index, action in enumerate(self.proposal.choices) if action.origin == name), None)

    def _would_select(self, pointer: PointerTarget) -> str | None:
        """Return the unit that a click there would select: in a stack, the one after the selected."""
        there = [unit for unit in pointer.units if unit in self.ready]
        if self.card or (self._clicks_friends and pointer.square is not None) or not there:
            return None
        if self.tool is MARCH:
            return next((unit for unit in there if unit not in self.group), there[0])
        following = there[(there.index(self.unit) + 1) % len(there)] if self.unit in there else there[0]
        return None if following == self.unit else following

    def _would_take_back(self, pointer: PointerTarget) -> str | None:
        view = self.view
        if self.card or self._clicks_friends or view.pending:
            return None
        for unit in (view.units[unit_id] for unit_id in pointer.units):
            placed = unit.order is not None if view.phase is Phase.ORDERS else not unit.reserve
            if view.phase.is_secret and placed and unit.side is view.to_act:
                return unit.id
        return None

    def _friend_at(self, pointer: PointerTarget) -> str | None:
        return next((unit for unit in pointer.units if self.view.units[unit].side is self.view.to_act), None)

    @property
    def _clicks_friends(self) -> bool:
        return self.tool is not None and self.tool.clicks_friends


def _toggled(group: list[str], unit: str) -> list[str]:
    return [other for other in group if other != unit] if unit in group else [*group, unit]
