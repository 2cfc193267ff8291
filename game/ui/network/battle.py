"""The battle screen of a network game: marks, undo by consent, and planning while the opponent decides."""

from collections.abc import Iterator, Mapping

from game.board.places import Place
from game.text import say
from game.ui.battle import BattleScreen
from game.ui.battle.board.graphics import Sign, Symbol
from game.ui.battle.board.previews import field_of_fire, march_arrow
from game.ui.battle.board.sprites import REACH, Highlights, Sprite, outline, tag, tiles
from game.ui.battle.geometry import middle
from game.ui.battle.info.widgets import with_key
from game.ui.battle.input.controller import InputController
from game.ui.battle.panels import details
from game.ui.battle.wording import unit_title
from game.ui.kit import Callback, Child, Column, Stack, Widget, theme
from game.ui.network.navigation import NetworkNavigator
from game.ui.network.status_bar import BAR_HEIGHT, bar_button, status_bar
from game.ui.network.undo import AskUndoDialog

_LONGEST_TAG = 12
_REACTION_SECONDS = 0.8
"""When the move arrives in the middle of planning, a click this soon after was meant for the plan."""


class NetworkBattleScreen(BattleScreen):
    """The battle screen of a network game, with its status bar, marks and undo by consent.

    While it is the opponent's move, a click picks a unit to study, and another gives it a supply destination.
    """

    def __init__(self, flow: NetworkNavigator) -> None:
        self._network = flow
        self._is_marking = False
        self._studied: str | None = None
        self._ignore_clicks_for = 0.0
        super().__init__(flow.window, flow.match, flow)

    def build(self) -> Widget:
        tip = with_key(self, say("network.mark.tip"), "mark")
        mark = bar_button(
            say("network.mark.button"), self._toggle_marking, "mark", icon="flag", lit=self._is_marking, tip=tip
        )
        return Column(Stack(super().build(), grow=1), status_bar(self._network, mark), gap=0)

    @property
    def room(self) -> tuple[float, float]:
        width, height = super().room
        return width, height - BAR_HEIGHT

    @property
    def controller(self) -> InputController | None:
        return None if self._has_unsent_move else super().controller

    @property
    def _has_unsent_move(self) -> bool:
        match = self._network.match
        return match.to_act is match.side and match.is_waiting and not match.connected

    def commands(self) -> Mapping[str, Callback]:
        commands = {**super().commands(), "mark": self._mark}
        return commands | {"menu": self._deselect} if self._is_marking or self._studied else commands

    def intercept(self, key: str | None) -> bool:
        return key != self.window.key_for("chat") and super().intercept(key)

    def tick(self, seconds: float) -> bool:
        self._ignore_clicks_for -= seconds
        is_busy = super().tick(seconds) or self._ignore_clicks_for > 0
        self._network.update()  # The host's own actions do not come over the network, so nothing else tells of them.
        return is_busy

    def changed(self) -> None:
        """Keep the toasts: they may be news of the opponent, and nobody else is at this screen."""
        toasts = self.window.toasts
        if self.session.controller and self._studied:
            self._ignore_clicks_for = _REACTION_SECONDS
        if self.session.controller or not self._can_study(self._studied):
            self._studied = None
        super().changed()
        self.window.toasts = toasts

    def instruction(self) -> str | None:
        match = self._network.match
        if self._is_marking:
            return say("network.mark.prompt")
        if match.to_act is match.side:
            return say("network.battle.unsent") if self._has_unsent_move else None
        if self._studied:
            unit = self.view.units[self._studied]
            whose = "own" if unit.side is match.side else "enemy"
            return say(f"network.battle.studying.{whose}", unit=unit_title(unit))
        may_plan = any(self._can_study(unit) for unit in self.view.units)
        waiting = say(f"network.battle.{'may_plan' if may_plan else 'waiting'}", name=self._network.opponent)
        return waiting if match.to_act else None

    # Undo

    @property
    def can_undo(self) -> bool:
        return super().can_undo or self._must_ask_to_undo

    @property
    def undo_tip(self) -> str:
        ask = say("network.undo.tip", name=self._network.opponent)
        return with_key(self, ask, "undo") if self._must_ask_to_undo else super().undo_tip

    def undo(self) -> None:
        if self._must_ask_to_undo:
            self.session.stay()
            self.window.push(AskUndoDialog(self._network))
        else:
            super().undo()

    @property
    def _must_ask_to_undo(self) -> bool:
        return self._network.match.can_ask_undo and not self.match.can_undo

    # Marking and planning

    @property
    def selected_place(self) -> Place | None:
        return self.view.units[self._studied].place if self._studied else super().selected_place

    def update_meaning(self) -> bool:
        has_changed = super().update_meaning()
        self.meaning = None if self._is_marking else self.meaning
        return has_changed

    def clicked(self, *, primary: bool, adding: bool) -> None:
        if not primary and (self._is_marking or self._studied):
            self._deselect()
        elif self._is_marking:
            self._mark()
        elif primary and self.session.controller is None:
            self._plan()
        elif self._ignore_clicks_for <= 0:
            super().clicked(primary=primary, adding=adding)

    def details(self) -> list[Child]:
        return details.hover_cards(self, self._studied) if self._studied else super().details()

    def highlights(self) -> Highlights:
        planning = self._planning_highlights() if self.session.controller is None else super().highlights()
        return planning.plus(over=self._mark_sprites())

    def _toggle_marking(self) -> None:
        self._is_marking, self._studied = not self._is_marking, None

    def _deselect(self) -> None:
        self._is_marking, self._studied = False, None

    def _mark(self) -> None:
        """Mark the square at the cursor or, if there is none, wait for a click on one."""
        self._is_marking = self.pointer.square is None
        if self.pointer.square is not None:
            self._network.match.point_at(self.pointer.square)

    def _can_study(self, unit: str | None) -> bool:
        sheet = self.session.view.units.get(unit or "")
        return sheet is not None and sheet.kind is not None and sheet.place is not None and not sheet.destroyed

    def _plan(self) -> None:
        """Study the unit that was clicked, or else give the one being studied that square as its destination."""
        view, marches, studied, goal = self.view, self.session.marches, self._studied, self.pointer.square
        pointed_at = next(filter(self._can_study, self.pointer.units), None)
        self._studied = None if pointed_at == studied else pointed_at
        if studied is None or view.units[studied].side is not view.side or goal is None:
            return
        if pointed_at == studied:
            marches.halt(view, [studied])
        elif pointed_at is None and not marches.send(view, [studied], goal):
            self.refuse(say("battle.refused.no_way", units=view.units[studied].name))

    def _planning_highlights(self) -> Highlights:
        view, grid, square, studied = self.view, self.camera.grid, self.pointer.square, self._studied
        goals = self.session.marches.under_way(view)
        under = [sprite for unit, goal in goals.items() for sprite in march_arrow(view, unit, goal, 0.6)]
        over = list(field_of_fire(view, self.scene, self.pointer.units[0])) if self.pointer.units else []
        if studied and (place := view.units[studied].place) is not None:
            reach = view.reach(studied)
            under += [*tiles(grid, reach, "wash", REACH, 0.25), *outline(grid, reach, REACH)]
            over.append(Sprite(Symbol("brackets", theme.TEXT), middle(grid, place), 1.34))
            if view.units[studied].side is view.side and square is not None and not self.pointer.units:
                under += march_arrow(view, studied, square)
        return Highlights(under, over=over)

    def _mark_sprites(self) -> Iterator[Sprite]:
        for side, place in self._network.conversation.marks_on_board().items():
            at, colour = middle(self.camera.grid, place), theme.SIDE_COLOURS[side]
            yield Sprite(Symbol("ring", colour), at, 2.1)
            yield Sprite(Sign("chat", colour, theme.INK), at.shifted(0.55, -0.55), 0.6)
            name = self._network.player_name(side)
            yield tag(
                name if len(name) <= _LONGEST_TAG else f"{name[:_LONGEST_TAG]}…", at.shifted(0, 0.95), colour, theme.INK
            )
