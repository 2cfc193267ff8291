"""A board on which a person plays: clicks and keys go to the input controller, and what comes of them is shown."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial

from arcade import MOUSE_BUTTON_LEFT

from game.board.places import Place
from game.content.sides import Side
from game.match import Match, PlayerError, Step
from game.rules.actions import Action
from game.rules.components.battle import Phase
from game.text import say
from game.ui.battle.board.camera import Camera
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.board_screen import ADDING, BoardScreen
from game.ui.battle.geometry import Point, middle
from game.ui.battle.info.square_card import rule_at
from game.ui.battle.info.widgets import with_key
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.selection import Intent, Proposal, ShowRefusal
from game.ui.battle.input.targets import PointerTarget, places_of
from game.ui.battle.input.tools import TOOLS
from game.ui.battle.session import Assist, Session
from game.ui.battle.wording import say_or
from game.ui.kit import Answer, Callback, Dialog, Window, theme
from game.ui.navigation import BattleNavigator
from game.ui.screens.curtain import Curtain

_LOOKAHEAD_SECONDS = 0.5
"""With nobody playing, the computer stays only this many seconds ahead of what is shown."""
_READING_SECONDS = 0.4
"""A pointer that has rested this long is taken to have had its forecast read. No double click is so slow."""
_LINGER_SECONDS = 1.0
"""How long the last position stays up, so that a late click on End cannot land on the button that leaves the result."""
_WORK_WHILE_ANIMATING = ("menu", "rules", "save", "full_screen")
_BUTTONS_WHILE_ANIMATING = ("menu", "message", "tab")
_VIEW_BUTTONS = ("level", "floor", "side_by_side", "overlay", "objective")
"""The buttons that only change the view, by the first part of their ids."""
_VIEW_COMMANDS = (
    "swap_levels",
    "floor_up",
    "floor_down",
    "side_by_side",
    "zoom_in",
    "zoom_out",
    "zoom_fit",
    *(f"overlay_{o}" for o in Overlay),
)


class InteractiveScreen(BoardScreen):
    """A board with a session behind it. `BattleScreen` adds the panels, which call back into this."""

    saves_clicks = True
    """Whether to spare the player what clicks it can. A lesson asks for every step."""

    def __init__(self, window: Window, match: Match, flow: BattleNavigator) -> None:
        self.match, self.flow = match, flow
        self.session = Session(match, self)
        self.meaning: Proposal | ShowRefusal | None = None
        """What a click on `pointer` would do."""
        self.missed: list[Step] = self.session.privacy.missed()
        self._own_animation = self._behind_curtain = False
        self._result_in = _LINGER_SECONDS
        self._read_for: float | None = None
        """How long `meaning` has been on show since the player pointed at it."""
        self._public_camera: Camera | None = None
        """Where the camera was before one of two players brought their secrets up."""
        super().__init__(window, self.session.view, match.part.scenery)
        self._show_opening_floor()
        self._look_at_own_army()
        self._look_at_the_action()

    @property
    def controller(self) -> InputController | None:
        """The input controller, or None while an animation plays or no person can decide."""
        return None if self.animations.current else self.session.controller

    @property
    def selected_place(self) -> Place | None:
        unit = (self.controller and self.controller.unit) or self.view.active
        return self.view.units[unit].place if unit else None

    @property
    def previewed_action(self) -> Action | None:
        """The action that awaits a second click, or else the one that is pointed at."""
        controller = self.controller
        proposal = controller and (controller.proposal or self.meaning)
        return proposal.action if isinstance(proposal, Proposal) else None

    @property
    def can_undo(self) -> bool:
        return self.controller is not None and self.match.can_undo

    @property
    def undo_tip(self) -> str:
        return with_key(self, say("commands.undo"), "undo") if self.match.can_undo else self.match.why_undo_stops

    def undo(self) -> None:
        self.session.undo()

    def handle_input(self, apply: Callable[[InputController], Intent | bool]) -> None:
        """Apply some input to the controller, if there is one, and submit the intent that comes of it."""
        if controller := self.controller:
            unit, in_hand = controller.unit, (controller.tool, controller.card)
            if self.session.ending_in is not None:
                self.session.stay()
            intent, self._read_for = apply(controller), None
            self.session.submit(None if isinstance(intent, bool) else intent)
            if self.controller is controller and controller.unit != unit and not controller.proposal:
                self._look_at_the_action()
            elif self.controller is controller and (controller.tool, controller.card) != in_hand:
                self._look_at_the_options(controller)
            self.update_meaning()
            self.refresh()

    def instruction(self) -> str | None:
        """Return words to show under the board in place of the next thing to do. Lessons override this."""
        return None

    def pick_unit(self, unit: str) -> None:
        """Click on a unit that is off the board."""
        self.handle_input(lambda controller: controller.click(PointerTarget(units=(unit,))))

    def toggle_peek(self) -> None:
        """Hide secrets at once, or else ask the side to act to confirm that it wants to see its own."""
        privacy, side = self.session.privacy, self.view.to_act
        if privacy.peeking:
            self.session.hide_secrets()
        elif privacy.may_peek and side:
            self._put_up(self._curtain(side, self.session.lift_curtain))

    def suggest(self) -> None:
        """Ask the computer for advice. It may give secrets away, so a shared screen asks for a peek first."""

        def peek_and_ask() -> None:
            self.session.lift_curtain()
            self.session.ask(Assist.SUGGEST)

        if self.view.side:
            self.session.ask(Assist.SUGGEST)
        elif self.session.privacy.may_peek and (side := self.view.to_act):
            self._put_up(self._curtain(side, peek_and_ask))

    def show_recap(self) -> None:
        if self.controller:
            for step in self.missed:
                self.animations.add(step, follow=True)
            self.window.wake()
            self._own_animation = False

    # SessionListener

    def show(self, step: Step, *, hurried: bool) -> None:
        self._own_animation = step.side is self.match.to_act and step.side in self.match.sides
        super().show(step, hurried=hurried)

    def refuse(self, why: str) -> None:
        self.window.sounds.play("refuse")
        self.window.toasts = []
        self.window.toast(why, warning=True)

    def objection(self, action: Action) -> str | None:  # noqa: ARG002
        """Return why an action is not to be played just now, though the rules allow it. Lessons override this."""
        return None

    def changed(self) -> None:
        self._read_for = None
        if self.session.assist is not Assist.ADVANCE:  # Units may set out before the player has read anything.
            self.window.toasts = []  # A refusal may name a secret, and is stale by now in any case.
            self.missed = self.session.privacy.missed() if self.session.controller else []
        if self.session.view.side is not self.view.side:
            self._viewer_changed()
        self.set_view(self.session.view)
        if self.animations.current is None:
            self._look_at_the_action()

    # BoardScreen

    def log_steps(self) -> Sequence[Step]:
        return self.match.log_steps(self.view.side)

    def is_own(self, step: Step) -> bool:
        return step.side in self.match.sides

    def update_meaning(self) -> bool:
        before, controller = self.meaning, self.session.controller
        self.meaning = (
            controller.meaning(self.pointer) if controller and not self.overlays.is_on(Overlay.RULER) else None
        )
        return self.meaning != before

    def point_at(self, point: Point | None) -> None:
        has_moved, meaning = point != self.pointer.point, self.meaning
        super().point_at(point)
        if not isinstance(self.meaning, Proposal):
            self._read_for = None
        elif has_moved and (self.meaning != meaning or self._read_for is None):
            self._read_for = 0

    def clicked(self, *, primary: bool, adding: bool) -> None:
        controller = self.controller
        if not primary:
            if not (controller and controller.cancel()) and (code := rule_at(self.view, self.pointer)):
                self.flow.open_rules(code)
        elif self.pointer.square is None:
            self.handle_input(InputController.confirm)
        elif controller and controller.must_peek and self.view.active in self.pointer.units:
            self.toggle_peek()
        else:
            is_read = (self._read_for or 0) >= _READING_SECONDS
            is_read &= self.saves_clicks and not self.window.settings.always_confirm
            self.handle_input(lambda controller: controller.click(self.pointer, adding=adding, forecast_read=is_read))

    def click_small(self, x: float, y: float, button: int) -> None:
        """Make the small level large. A click on a counter or an objective there also counts as a click on it."""
        point = self.small_point(x, y)
        super().click_small(x, y, button)
        target = PointerTarget.at(self.view, point) if point else PointerTarget()
        is_objective = any(target.square in objective.squares for objective in self.view.board.objectives)
        if self.saves_clicks and button == MOUSE_BUTTON_LEFT and (target.units or is_objective):
            self.point_at(point)
            self._read_for = None  # Squares are too small there to be sure of a shot.
            self.click(primary=True, adding=bool(self.window.input.modifiers & ADDING))
            # The levels have swapped, so a second click on the same spot would not confirm.
            self.handle_input(InputController.wait_for_button)

    def animations_ended(self) -> None:
        self._look_at_the_action()

    # Screen

    def commands(self) -> Mapping[str, Callback]:
        session, handle = self.session, self.handle_input
        return {
            **self.flow.commands(),
            **super().commands(),
            **{f"tool_{tool.name}": partial(handle, partial(InputController.use, tool=tool)) for tool in TOOLS},
            "menu": self._back,
            "confirm": self._confirm,
            "next_choice": partial(handle, InputController.choose_next),
            "next_unit": partial(self._next_unit, 1),
            "previous_unit": partial(self._next_unit, -1),
            "next_tool": partial(handle, InputController.use_next),
            "next_card": partial(handle, InputController.pick_next_card),
            "end_phase": partial(handle, InputController.finish),
            "advance": session.advance_marches,
            "peek": self.toggle_peek,
            "suggest": self.suggest,
            "recap": self.show_recap,
            "undo": self.undo,
            "redo": session.redo,
        }

    def intercept(self, key: str | None) -> bool:
        """Skip the animation. Swallow the click if it might land on a decision that the player has not seen."""
        if self.animations.current is None or self._is_input_for(key, _WORK_WHILE_ANIMATING, _BUTTONS_WHILE_ANIMATING):
            return False
        is_harmless = self._own_animation or self._is_input_for(key, _VIEW_COMMANDS, _VIEW_BUTTONS)
        self.skip()
        return self.session.controller is not None and not is_harmless

    def _is_input_for(self, key: str | None, commands: Sequence[str], buttons: Sequence[str]) -> bool:
        """Return whether a key is one of those commands' or, with no key, the mouse is on one of those buttons."""
        if key is not None:
            return key in map(self.window.key_for, commands)
        hovered = self.tree.hovered
        return hovered is not None and (hovered.id or "").partition(".")[0] in buttons

    def cover(self) -> Curtain | None:
        side = self.view.side
        return self._curtain(side, self.refresh) if side and self.match.needs_curtains else None

    def entered(self) -> None:
        """Draw the curtain if it is due, unless this is one being lifted: it closes before it says so."""
        lifting, self._behind_curtain = self._behind_curtain, False
        if not lifting:
            self._draw_curtain()

    def tick(self, seconds: float) -> bool:
        animating = super().tick(seconds)
        thinking = False
        if self.match.sides or self.animations.seconds_left < _LOOKAHEAD_SECONDS:
            try:
                thinking = self.session.poll()
            except PlayerError as error:
                menu = Answer(say("battle.buttons.menu"), self.flow.open_menu, theme.PRIMARY)
                self.window.push(Dialog(self.window, say("battle.computer_failed"), str(error), menu))
        if self.animations.current is None and self.window.top is self:
            thinking |= self._idle(seconds)
        if self.animations.current is None and self.match.result and self._result_in > 0:
            self._result_in, thinking = self._result_in - seconds, True
            if self._result_in <= 0:
                self.flow.finished()
        self._draw_curtain()
        return animating or thinking or self.animations.current is not None

    def _idle(self, seconds: float) -> bool:
        """Let time pass while nothing is being shown, and return whether that is leading up to anything."""
        is_reading = False
        if self._read_for is not None and self._read_for < _READING_SECONDS:
            self._read_for, is_reading = self._read_for + seconds, True
        ends_phases = self.window.settings.auto_end_phases
        return (self.saves_clicks and self.session.idle(seconds, ends_phases=ends_phases)) or is_reading

    def _draw_curtain(self) -> None:
        side = self.match.to_act
        if side and self.session.privacy.needs_curtain and self.animations.current is None and self.window.top is self:
            self.camera.fit()
            self._show_opening_floor()
            self._put_up(self._curtain(side, self.session.lift_curtain))

    def _show_opening_floor(self) -> None:
        """Show the street with all its storeys, except in deployment, which mostly needs the ground floor."""
        self.show_level(self.view.board.street_of(0) if self.view.phase is Phase.DEPLOY else 0)

    def _look_at_own_army(self) -> None:
        """Show the sewer instead, if all the player's units are down there."""
        view = self.view
        places = [unit.place for unit in view.units.values() if unit.side is view.side and unit.place is not None]
        if places and all(map(view.board.is_sewer, places)):
            self.show_level(self.camera.grid.level(places[0]))

    def _curtain(self, side: Side, on_ready: Callback) -> Curtain:
        """Return the curtain for a peek, which can be cancelled, or else for the secret phase."""
        peek = self.session.privacy.may_peek
        topic = "peek" if peek else self.view.phase
        task = say_or(f"battle.curtain.{topic}", "", turn=self.view.turn)
        on_cancel = self._cancel_peek if peek else None
        return Curtain(self.window, self.match.players, side, task, on_ready, self.flow.commands(), on_cancel)

    def _put_up(self, curtain: Curtain) -> None:
        self._behind_curtain, self.window.toasts = True, []
        self.window.push(curtain)

    def _cancel_peek(self) -> None:
        if self.session.privacy.peeking:
            self.session.hide_secrets()

    def _viewer_changed(self) -> None:
        """Put the camera, cursor and ruler away with a player's secrets: where they looked is a clue to their plans."""
        if self.session.view.side:
            self._public_camera = copy(self.camera)
        elif self._public_camera:
            self.camera.copy_from(self._public_camera)
            self.overlays.measure_from(None)
            self.pointer = PointerTarget()
            self.focus(None)
        if self.match.to_act and self.session.view.side is None:
            self.window.sounds.play("your_move")  # A player who is looking away cannot see that they may look again.

    def _confirm(self) -> None:
        """Confirm the proposal, or let a phase that is about to end do so now."""
        if self.session.ending_in is None:
            self.handle_input(InputController.confirm)
        else:
            self.session.ending_in = 0

    def _back(self) -> None:
        if self.overlays.is_on(Overlay.RULER):
            self.overlays.toggle(Overlay.RULER)
        elif not (self.controller and self.controller.cancel()):
            self.flow.open_menu()
        self.update_meaning()

    def _next_unit(self, step: int) -> None:
        self.handle_input(lambda controller: controller.select_next(step))
        if (place := self.selected_place) is not None:
            self.put_cursor(middle(self.camera.grid, place))

    def _look_at_the_action(self) -> None:
        """Bring the suggested action into sight, or else the unit that is to act. A group leaves the camera be."""
        if self.controller:
            self.follower.go_back(self.camera)
        if (controller := self.controller) and len(controller.group) < 2 and not self.session.is_moving_a_group:
            aims = places_of(self.view, controller.proposal.action) if controller.proposal else {}
            self.look_at(next(iter(aims.values()), self.selected_place))

    def _look_at_the_options(self, controller: InputController) -> None:
        """Bring the click targets into sight, if they are all on another picture."""
        places = [place for target in controller.targets for place in target.places(self.view)]
        if all(self.camera.grid.level(place) not in self.camera.stack for place in places):
            self.look_at(next(iter(places), None))
