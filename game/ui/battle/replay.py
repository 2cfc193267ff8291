"""The replay screen."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content.sides import Side
from game.match import Kill, LocalMatch, Match, RecordedReplay, Replay, Step
from game.saves import SaveError
from game.text import say
from game.text.names import name_of
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.widgets import is_cramped, small_button
from game.ui.battle.panels import details
from game.ui.battle.panels.layout import battle_layout
from game.ui.battle.panels.replay_slider import ReplaySlider
from game.ui.kit import Callback, Dialog, Label, RadioGroup, Row, Widget, Window, confirm, theme

_PUBLIC = "public"


class ReplayScreen(BoardScreen):
    """Steps through a saved game, forwards and backwards. `on_play` is given the game that Play from here begins."""

    def __init__(self, window: Window, replay: Replay, on_play: Callable[[Match], object]) -> None:
        self.replay, self._on_play = replay, on_play
        self.viewer = replay.viewers[0]
        self.playing = False
        self._part, self._turns, self._kills = replay.part, replay.bookmarks, replay.kills
        super().__init__(window, replay.view(self.viewer), replay.part.scenery)

    def log_steps(self) -> list[Step]:
        return self.replay.log(self.viewer)

    def build(self) -> Widget:
        return battle_layout(
            self,
            on_menu=self.close,
            tray=None,
            bar=self._controls,
            details=[self._whose_view(), details.track(self), *details.hover_cards(self, None)],
            log=self.cached("log", self._log_panel, self.view, self.events_shown, self.log.length),
            buttons=lambda: [
                self._play_from_here_button(),
                small_button(say("battle.replay.leave"), self.close, id="leave", grow=1),
            ],
        )

    def commands(self) -> Mapping[str, Callback]:
        return {
            **super().commands(),
            "menu": self.close,
            "replay_back": self._back,
            "replay_forward": self._forward,
            "replay_play": self._toggle,
            "replay_previous_turn": partial(self._turn, -1),
            "replay_next_turn": partial(self._turn, 1),
            "replay_previous_kill": partial(self._kill, -1),
            "replay_next_kill": partial(self._kill, 1),
        }

    def intercept(self, key: str | None) -> bool:  # noqa: ARG002
        self.skip()
        return False

    def tick(self, seconds: float) -> bool:
        animating = super().tick(seconds)
        if self.playing and self.animations.current is None:
            self._forward()
        return animating or self.playing

    def _log_panel(self) -> Widget:
        return self.log.widget(self.view, self.events_shown, inline=is_cramped(self))

    def _controls(self) -> list[Widget]:
        replay = self.replay
        play = say("battle.replay.pause" if self.playing else "battle.replay.play")
        controls = Row(
            self._button("replay_previous_turn", "undo"),
            self._button("replay_back", "left"),
            small_button(play, self._toggle, icon="pause" if self.playing else "play", id="replay_play", chosen=True),
            self._button("replay_forward", "right"),
            self._button("replay_next_turn", "redo"),
            ReplaySlider(replay, self._turns, self._kills, self._seek),
            self._kill_button("replay_previous_kill", "left", -1),
            self._kill_button("replay_next_kill", "right", 1),
            gap=5,
            wrap=True,
        )
        position = say("battle.replay.position", part=replay.part.number, position=replay.position, end=replay.end)
        fallen = " ".join(str(kill.event) for kill in self._kills if kill.position == replay.position)
        return [Row(Label(position, theme.STRONG), Label(fallen, theme.SMALL, grow=1), gap=14), controls]

    def _kill_button(self, command: str, icon: str, direction: int) -> Widget:
        why_not = None if self._kills_towards(direction) else say("disabled.no_kill")
        return self._button(command, icon, say("replay.kill"), why_not)

    def _button(self, command: str, icon: str, text: str = "", why_not: str | None = None) -> Widget:
        tip = say("battle.with_key", text=say(f"commands.{command}"), key=self.window.key_for(command))
        return small_button(
            text, self.commands()[command], icon=icon, id=command, tip=tip, enabled=not why_not, why_disabled=why_not
        )

    def _play_from_here_button(self) -> Widget:
        replay = self.replay
        able = isinstance(replay, RecordedReplay) and replay.playable_position is not None
        why_not = "secret" if len(replay.viewers) == 1 else "unsound"
        return small_button(
            say("replay.play_from_here.button"),
            self._ask_to_play,
            enabled=able,
            why_disabled=say(f"replay.play_from_here.{why_not}"),
            tip=say("replay.play_from_here.tip"),
            id="play_from_here",
            grow=1,
        )

    def _ask_to_play(self) -> None:
        replay = self.replay
        assert isinstance(replay, RecordedReplay)
        position, text = replay.playable_position, say("replay.play_from_here.text")
        assert position is not None
        if position != replay.position:
            text += "\n\n" + say(f"replay.play_from_here.{'at_the_end' if self.view.result else 'rebuilt'}")
        self._seek(position)
        title, yes = say("replay.play_from_here.title"), say("replay.play_from_here.yes")
        confirm(self.window, title, text, yes, partial(self._play, replay))

    def _play(self, replay: RecordedReplay) -> None:
        try:
            match = LocalMatch.resume(replay.branch())
        except SaveError as error:
            self.window.push(Dialog(self.window, say("replay.play_from_here.button"), str(error)))
        else:
            self._on_play(match)

    def _whose_view(self) -> Widget | None:
        """Return the switch between views. There is none while the game may go on, since secrets are kept."""
        if len(self.replay.viewers) == 1:
            return None
        labels = {_PUBLIC: say("battle.replay.public"), **{side.value: name_of("sides", side) for side in Side}}
        return RadioGroup(labels, self.viewer or _PUBLIC, self._view_as, id="viewer")

    def _view_as(self, viewer: str) -> None:
        self.viewer = None if viewer == _PUBLIC else Side(viewer)
        self._arrive()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _forward(self) -> None:
        self._go(self._next_news)
        self.playing = self.playing and self.replay.position < self.replay.end

    def _next_news(self) -> None:
        """Step forward to the next action of which the viewer learns anything."""
        part = self.replay.part
        while self.replay.forward() and self.replay.part is part:
            if (step := self.replay.step(self.viewer)).events:
                self.show(step, hurried=self.playing)
                return

    def _back(self) -> None:
        def rewind() -> None:
            replay, seen = self.replay, len(self.view.history)
            while replay.back() and replay.part is self._part and len(replay.view(self.viewer).history) == seen:
                pass

        self.playing = False
        self._go(rewind)

    def _turn(self, way: int) -> None:
        now, turns = self.replay.position, [mark.position for mark in self._turns]
        earlier, later = [at for at in turns if at < now], [at for at in turns if at > now]
        self._seek(min(later, default=self.replay.end) if way > 0 else max(earlier, default=0))

    def _kills_towards(self, way: int) -> list[Kill]:
        """Return the kills after this position, or with -1 those before it, nearest first."""
        return [kill for kill in self._kills[::way] if (kill.position - self.replay.position) * way > 0]

    def _kill(self, way: int) -> None:
        for kill in self._kills_towards(way)[:1]:
            self._seek(kill.position)
            self.point_out(kill.event.square)

    def _seek(self, position: float) -> None:
        self.playing = False
        self._go(partial(self.replay.seek, round(position)))

    def _go(self, move: Callable[[], object]) -> None:
        self.animations.skip()
        move()
        self._arrive()

    def _arrive(self) -> None:
        replay = self.replay
        self.viewer = self.viewer if self.viewer in replay.viewers else replay.viewers[0]
        if replay.part is not self._part:
            self._part = replay.part
            self.set_board(replay.view(self.viewer), replay.part.scenery)
        self.set_view(replay.view(self.viewer))
