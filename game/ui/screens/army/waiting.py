"""The screen that is shown while the other side recruits."""

from game.content.sides import Side
from game.match import PlayerError
from game.painting.sprites import sprite
from game.rules.components.battle import Phase
from game.text import say
from game.ui.kit import Anchor, Button, ImageView, Label, Panel, Scroll, Spacer, Widget, theme
from game.ui.navigation import GameNavigator
from game.ui.screens.page import GamePage


class WaitingScreen(GamePage):
    """Polls the match until it is this screen's turn, or the battle begins."""

    backdrop = "briefing_street"

    def __init__(self, flow: GameNavigator, side: Side) -> None:
        super().__init__(flow)
        self._side = side
        self._problem: str | None = None

    def tick(self, seconds: float) -> bool:  # noqa: ARG002
        match = self.flow.match
        if self._problem:
            return False
        try:
            match.poll()
        except PlayerError as error:
            self._problem = str(error)
            self.refresh()
        if match.view().phase is not Phase.RECRUIT or match.to_act is not self._side:
            self.flow.proceed()
        return True

    def build(self) -> Widget:
        words = Label(self._problem or say(f"ui.army.waiting.{self._side}"), theme.PROSE, align="centre")
        panel = Panel(Scroll(ImageView(sprite(f"insignia_{self._side}"), 56), words), look=theme.GLASS, pad=(40, 22))
        again = Button(say("ui.army.try_again"), self._try_again, skin=theme.PRIMARY) if self._problem else None
        return self.framed(self.flow.title, Anchor(panel), buttons=[self.menu_button(), Spacer(), again], width=640)

    def _try_again(self) -> None:
        self._problem = None
