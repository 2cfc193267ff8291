"""The battle, from deployment to the last shot."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from itertools import chain

from game.board.places import Place
from game.content.sides import Side
from game.match import Match, PlayerError, Step, ViewEntry
from game.rules.actions import Action as Move
from game.text import say
from game.ui.battle.board.camera import Camera
from game.ui.battle.board.consequences import consequence, field_of_fire, march
from game.ui.battle.board.offers import offers
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.board.stamps import Marks
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.coach import Coach
from game.ui.battle.deciding.commander import Commander
from game.ui.battle.deciding.options import Spot, places_of
from game.ui.battle.deciding.outcomes import Outcome, Proposal, Refuse
from game.ui.battle.deciding.tools import Tool
from game.ui.battle.geometry import middle
from game.ui.battle.panels import command_bar, details, recap, tray
from game.ui.battle.panels.layout import arranged
from game.ui.battle.session import Errand, Session
from game.ui.curtain import Curtain
from game.ui.host import Host
from game.ui.kit import Action, Answer, Dialog, Widget, Window, theme

_FILM_IN_HAND = 0.5
"""With nobody playing, the computer stays only this many seconds ahead of what is shown."""
_OVER_A_FILM = ("menu", "rules", "save", "full_screen")


class BattleScreen(BoardScreen):
    def __init__(self, window: Window, match: Match, host: Host, coach: Coach | None = None) -> None:
        self.match, self.host, self.coach = match, host, coach or Coach()
        self.session = Session(match, self, self.coach)
        self.meaning: Proposal | Refuse | None = None
        """Of a click on `spot`."""
        self.missed: list[Step] = self.session.table.missed()
        self._offers: tuple[int, Marks] | None = None
        """The marks that do not follow the pointer, and the refresh that they were made for."""
        self._own_film = self._finished = self._behind_curtain = False
        self._public_camera: Camera | None = None
        """Where the camera was before one of two players brought their secrets up."""
        super().__init__(window, self.session.view, match.part.scenery)
        self._look_at_the_action()

    @property
    def commander(self) -> Commander | None:
        """None while a film runs, or no person can decide."""
        return None if self.reel.shot else self.session.commander

    @property
    def selected_place(self) -> Place | None:
        unit = (self.commander and self.commander.unit) or self.view.active
        return self.view.units[unit].place if unit else None

    @property
    def contemplated(self) -> Move | None:
        """The action that awaits a second click, or else the one that is pointed at."""
        commander = self.commander
        proposal = commander and (commander.proposal or self.meaning)
        return proposal.action if isinstance(proposal, Proposal) else None

    def command(self, order: Callable[[Commander], Outcome | bool]) -> None:
        """Puts it to the commander, if there is one, and does what comes of it."""
        if commander := self.commander:
            unit, in_hand = commander.unit, (commander.tool, commander.card)
            outcome = order(commander)
            self.session.carry_out(None if isinstance(outcome, bool) else outcome)
            if self.commander is commander and commander.unit != unit and not commander.proposal:
                self._look_at_the_action()
            elif self.commander is commander and (commander.tool, commander.card) != in_hand:
                self._look_at_the_options(commander)
            self.pointed()
            self.refresh()

    def pick_unit(self, unit: str) -> None:
        """One that is off the board."""
        self.command(lambda commander: commander.click(Spot(units=(unit,))))

    def toggle_peek(self) -> None:
        """Hide secrets at once, or else ask the side to act to confirm that it wants to see its own."""
        table, side = self.session.table, self.view.to_act
        if table.peeking:
            self.session.hide_secrets()
        elif table.may_peek and side:
            self._put_up(self._curtain(side, self.session.lift_curtain))

    def play_again(self) -> None:
        if self.commander:
            for step in self.missed:
                self.show(step, hurried=False)
            self._own_film = False

    # The session's audience

    def show(self, step: Step, *, hurried: bool) -> None:
        self._own_film = step.side is self.match.to_act and step.side in self.match.sides
        super().show(step, hurried=hurried)

    def refuse(self, why: str) -> None:
        self.window.sounds.play("refuse")
        self.window.toasts = []
        self.window.toast(why, warning=True)

    def changed(self) -> None:
        self.window.toasts = []  # A refusal may name a secret, and is stale by now in any case.
        self.missed = self.session.table.missed() if self.session.commander else []
        if self.session.view.side is not self.view.side:
            self._viewer_changed()
        self.rest_on(self.session.view)
        if self.reel.shot is None:
            self._look_at_the_action()

    # The board's

    def log_entries(self) -> Sequence[ViewEntry]:
        return self.match.log(self.view.side)

    def marks(self) -> Marks:
        commander, action, spot = self.commander, self.contemplated, self.spot
        if commander is None:
            return Marks()
        if self._offers is None or self._offers[0] != self.refreshes:
            self._offers = self.refreshes, self.coach.marked(offers(commander, self.scene).plus(recap.trails(self)))
        marks = self._offers[1]
        if action and self.view.preview(action).area:
            marks = marks._replace(under=[stamp._replace(alpha=min(stamp.alpha, 0.45)) for stamp in marks.under])
        if action:
            return marks.plus(over=consequence(self.view, self.scene, action))
        if commander.tool is Tool.MARCH and spot.square is not None:
            return marks.plus(chain.from_iterable(march(self.view, unit, spot.square) for unit in commander.group))
        if spot.units and spot.units[0] != self.view.active and not commander.card:
            return marks._replace(over=[*field_of_fire(self.view, spot.units[0]), *marks.over])
        return marks

    def pointed(self) -> bool:
        before, commander = self.meaning, self.session.commander
        self.meaning = commander.meaning(self.spot) if commander and not self.lenses.is_on(Overlay.RULER) else None
        return self.meaning != before

    def clicked(self, *, primary: bool, adding: bool) -> None:
        commander = self.commander
        if not primary:
            if not (commander and commander.cancel()) and (code := details.rule_at(self.view, self.spot)):
                self.host.open_rules(code)
        elif self.spot.square is None:
            self.command(Commander.confirm)
        else:
            self.command(lambda commander: commander.click(self.spot, adding=adding))

    def film_ended(self) -> None:
        self._look_at_the_action()

    # Screen

    def build(self) -> Widget:
        return arranged(
            self,
            on_menu=self.host.open_menu,
            tray=tray.tray(self),
            bar=partial(command_bar.command_bar, self),
            details=[self.coach.panel(), *details.decision(self)],
            buttons=partial(command_bar.main_buttons, self),
        )

    def commands(self) -> Mapping[str, Action]:
        session, command = self.session, self.command
        return {
            **self.host.commands(),
            **super().commands(),
            **{f"tool_{tool}": partial(command, partial(Commander.use, tool=tool)) for tool in Tool},
            "menu": self._back,
            "confirm": partial(command, Commander.confirm),
            "next_choice": partial(command, Commander.choose_next),
            "next_unit": partial(self._next_unit, 1),
            "previous_unit": partial(self._next_unit, -1),
            "next_tool": partial(command, Commander.use_next),
            "next_card": partial(command, Commander.pick_next_card),
            "end_phase": partial(command, Commander.finish),
            "advance": session.advance_marches,
            "peek": self.toggle_peek,
            "suggest": partial(session.ask, Errand.SUGGEST),
            "recap": self.play_again,
            "undo": session.undo,
            "redo": session.redo,
        }

    def intercept(self, key: str | None) -> bool:
        """A click skips the film. It does nothing else if it might land on a decision that the player has not seen."""
        if self.reel.shot is None or key in [self.window.key_for(name) for name in _OVER_A_FILM]:
            return False
        self.skip()
        return self.session.commander is not None and not self._own_film

    def cover(self) -> Curtain | None:
        side = self.view.side
        return self._curtain(side, self.refresh) if side and self.match.hot_seat else None

    def entered(self) -> None:
        """A curtain closes before it says that it has been lifted, so its closing must not draw another."""
        lifting, self._behind_curtain = self._behind_curtain, False
        if not lifting:
            self._draw_curtain()

    def tick(self, seconds: float) -> bool:
        filming = super().tick(seconds)
        thinking = False
        if self.match.sides or self.reel.seconds_left < _FILM_IN_HAND:
            try:
                thinking = self.session.poll()
            except PlayerError as error:
                menu = Answer(say("battle.buttons.menu"), self.host.open_menu, theme.PRIMARY)
                self.window.push(Dialog(self.window, say("battle.computer_failed"), str(error), menu))
        if self.reel.shot is None and self.match.result and not self._finished:
            self._finished = True
            self.host.finished()
        self._draw_curtain()
        return filming or thinking or self.reel.shot is not None

    def _draw_curtain(self) -> None:
        side = self.match.to_act
        if side and self.session.table.needs_curtain and self.reel.shot is None and self.window.top is self:
            self.camera.fit()
            self.show_level(0)
            self._put_up(self._curtain(side, self.session.lift_curtain))

    def _curtain(self, side: Side, on_ready: Action) -> Curtain:
        """Return the curtain for a peek, which can be cancelled, or else for the secret phase."""
        peek = self.session.table.may_peek
        task = say(f"battle.curtain.{'peek' if peek else self.view.pending or self.view.phase}", turn=self.view.turn)
        on_cancel = self._cancel_peek if peek else None
        return Curtain(self.window, side, task, on_ready, self.host.commands(), on_cancel)

    def _put_up(self, curtain: Curtain) -> None:
        self._behind_curtain, self.window.toasts = True, []
        self.window.push(curtain)

    def _cancel_peek(self) -> None:
        if self.session.table.peeking:
            self.session.hide_secrets()

    def _viewer_changed(self) -> None:
        """Put the camera, cursor and ruler away with a player's secrets: where they looked is a clue to their plans."""
        if self.session.view.side:
            self._public_camera = copy(self.camera)
        elif self._public_camera:
            self.camera.copy_from(self._public_camera)
            self.lenses.measure_from(None)
            self.spot = Spot()
            self.focus(None)

    def _back(self) -> None:
        if self.lenses.is_on(Overlay.RULER):
            self.lenses.toggle(Overlay.RULER)
        elif not (self.commander and self.commander.cancel()):
            self.host.open_menu()
        self.pointed()

    def _next_unit(self, step: int) -> None:
        self.command(lambda commander: commander.select_next(step))
        if (place := self.selected_place) is not None:
            self.cursor.put(middle(self.camera.grid, place))

    def _look_at_the_action(self) -> None:
        """At what is suggested, or else at the unit that is to act."""
        if commander := self.commander:
            aims = places_of(self.view, commander.proposal.action) if commander.proposal else {}
            self.look_at(next(iter(aims.values()), self.selected_place))

    def _look_at_the_options(self, commander: Commander) -> None:
        """If they are all on another level."""
        places = [place for option in commander.options for place in option.places(self.view)]
        if all(self.camera.grid.level(place) != self.camera.level for place in places):
            self.look_at(next(iter(places), None))
