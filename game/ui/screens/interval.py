"""The screen between two parts of a campaign."""

from game.board.board import Objective
from game.content.sides import Side
from game.text import say
from game.text.names import spaced
from game.ui.descriptions import flag, objective_name
from game.ui.kit import Anchor, Divider, GridLayout, ImageView, Label, Panel, Scroll, Spacer, Widget, theme
from game.ui.navigation import GameNavigator
from game.ui.screens.page import GamePage, main_button


class IntervalScreen(GamePage):
    """Shows what each objective has won for the side that held it."""

    backdrop, shade = "briefing_sewer", 0.4

    def __init__(self, flow: GameNavigator) -> None:
        super().__init__(flow)
        view, following = flow.match.view(), flow.match.part.next_zones
        assert following is not None
        self._held = [(objective, view.objectives[objective.name]) for objective in view.board.objectives]
        self._ahead = following

    def build(self) -> Widget:
        content = Scroll(
            Label(say("ui.interval.headline"), theme.TITLE, align="centre"),
            Label(say("ui.interval.text"), theme.PROSE, align="centre"),
            Spacer(4),
            GridLayout(*(self._card(objective, controller) for objective, controller in self._held), cell=250, gap=12),
            gap=10,
        )
        body = Anchor(Panel(content, look=theme.GLASS, pad=(26, 22)), x="stretch")
        buttons = [self.menu_button(), *self.back(), self.onward_button()]
        return self.framed(say("ui.interval.title"), body, buttons=buttons, width=960)

    def onward_button(self) -> Widget:
        return main_button(say("ui.interval.onward"), self.flow.next_part)

    def _card(self, objective: Objective, controller: Side | None) -> Widget:
        prizes = [say("ui.interval.points", points=objective.bonus)] if objective.bonus else []
        prizes += [say("ui.interval.zone", zone=spaced(z.name)) for z in self._ahead if z.needs == objective.name]
        ink = theme.SIDE_COLOURS[controller] if controller else theme.DIM
        outcome = "nothing" if not prizes else "won" if controller else "unclaimed"
        return Panel(
            ImageView(flag(objective, controller), 92),
            Label(objective_name(objective), theme.HEADING, align="centre"),
            Label(say(f"ui.interval.held.{controller or 'nobody'}"), theme.STRONG, colour=ink, align="centre"),
            Divider(),
            Label(
                say(f"ui.interval.{outcome}"), theme.CAPTION, colour=None if controller else theme.DIM, align="centre"
            ),
            *(Label(prize, colour=None if controller else theme.DIM, align="centre") for prize in prizes),
            pad=16,
        )
