"""The replay screen."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content.sides import Side
from game.match import Replay, ViewEntry
from game.text import say
from game.text.names import name_of
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.widgets import small_button
from game.ui.battle.panels import details
from game.ui.battle.panels.layout import battle_layout
from game.ui.kit import Button, Callback, Label, RadioGroup, Row, Slider, Widget, Window, theme

_PUBLIC = "public"


class ReplayScreen(BoardScreen):
    """Steps through a saved game, forwards and backwards."""

    def __init__(self, window: Window, replay: Replay) -> None:
        self.replay = replay
        self.viewer = replay.viewers[0]
        self.playing = False
        self._part, self._turns = replay.part, [mark.position for mark in replay.bookmarks]
        super().__init__(window, replay.view(self.viewer), replay.part.scenery)

    def log_entries(self) -> list[ViewEntry]:
        return self.replay.log(self.viewer)

    def build(self) -> Widget:
        return battle_layout(
            self,
            on_menu=self.close,
            tray=None,
            bar=self._controls,
            details=[self._whose_view(), *details.hover_cards(self, None)],
            buttons=lambda: [Button(say("battle.replay.leave"), self.close, id="leave", grow=1)],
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
        }

    def intercept(self, key: str | None) -> bool:  # noqa: ARG002
        self.skip()
        return False

    def tick(self, seconds: float) -> bool:
        animating = super().tick(seconds)
        if self.playing and self.animations.current is None:
            self._forward()
        return animating or self.playing

    def _controls(self) -> list[Widget]:
        replay = self.replay
        play = say("battle.replay.pause" if self.playing else "battle.replay.play")
        controls = Row(
            self._button("replay_previous_turn", "undo"),
            self._button("replay_back", "left"),
            small_button(play, self._toggle, icon="pause" if self.playing else "play", id="replay_play", chosen=True),
            self._button("replay_forward", "right"),
            self._button("replay_next_turn", "redo"),
            Slider(replay.position, self._seek, high=max(1, replay.end), step=1, id="position", grow=1),
            gap=5,
            wrap=True,
        )
        position = say("battle.replay.position", part=replay.part.number, position=replay.position, end=replay.end)
        return [Label(position, theme.STRONG), controls]

    def _button(self, command: str, icon: str) -> Widget:
        tip = say("battle.with_key", text=say(f"commands.{command}"), key=self.window.key_for(command))
        return small_button("", self.commands()[command], icon=icon, id=command, tip=tip)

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
        now = self.replay.position
        earlier, later = [at for at in self._turns if at < now], [at for at in self._turns if at > now]
        self._seek(min(later, default=self.replay.end) if way > 0 else max(earlier, default=0))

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
