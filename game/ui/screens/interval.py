"""The screen between two parts of a campaign."""

from game.board.board import Objective
from game.content.sides import Side
from game.painting.sprites import counter
from game.rules.queries import roster
from game.rules.systems.setup.carry_over import goes_on
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import capital, say
from game.text.names import short_unit_name, spaced
from game.ui.descriptions import flag, objective_name
from game.ui.kit import Anchor, Divider, GridLayout, ImageView, Label, Panel, Row, Scroll, Spacer, Widget, theme
from game.ui.navigation import GameNavigator
from game.ui.screens.page import GamePage, main_button


class IntervalScreen(GamePage):
    """Shows what each objective has won for the side that held it."""

    backdrop, shade = "briefing_sewer", 0.4

    def __init__(self, flow: GameNavigator) -> None:
        super().__init__(flow)
        match, view = flow.match, flow.match.view()
        sequel = match.part.sequel(view.result.winner) if view.result else None
        assert sequel is not None
        self._held = [(objective, view.objectives[objective.name]) for objective in view.board.objectives]
        self._ahead = sequel.zones
        # Two players at one screen see only what both know, since the survivors fight on.
        known = view if match.needs_curtains else None
        views = {side: known or (match.view(side) if side in match.sides else view) for side in Side}
        self._survivors = {side: _survivors(views[side], side) for side in Side} if view.terms.carry_survivors else {}

    def build(self) -> Widget:
        wording = "survivors." if self._survivors else ""
        content = Scroll(
            Label(say(f"ui.interval.{wording}headline"), theme.TITLE, align="centre"),
            Label(say(f"ui.interval.{wording}text"), theme.PROSE, align="centre"),
            Spacer(4),
            GridLayout(*map(self._roll_call, self._survivors), cell=380, gap=12) if self._survivors else None,
            GridLayout(*(self._card(objective, controller) for objective, controller in self._held), cell=250, gap=12),
            gap=10,
        )
        body = Anchor(Panel(content, look=theme.GLASS, pad=(26, 22)), x="stretch")
        buttons = [self.menu_button(), *self.back(), self.onward_button()]
        return self.framed(say("ui.interval.title"), body, buttons=buttons, width=960)

    def onward_button(self) -> Widget:
        return main_button(say("ui.interval.onward"), self.flow.next_part)

    def _roll_call(self, side: Side) -> Widget:
        units = self._survivors[side]
        heading = Label(say(f"ui.interval.survivors.{side}"), theme.HEADING, colour=theme.SIDE_COLOURS[side])
        rows = [_survivor_row(unit) for unit in units] or [Label(say("ui.interval.survivors.none"), colour=theme.DIM)]
        return Panel(heading, *rows, gap=4, pad=16, id=f"survivors.{side}")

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


def _survivors(view: View, side: Side) -> list[UnitSheet]:
    entities = roster(view.world)
    return [unit for unit in view.units.values() if unit.side is side and goes_on(view.world, entities[unit.id])]


def _survivor_row(unit: UnitSheet) -> Widget:
    name = capital(short_unit_name(unit.side, unit.kind.name if unit.kind else None, unit.id))
    is_reduced = unit.kind and unit.steps and unit.steps < unit.kind.steps
    state = Label(say("ui.interval.survivors.reduced"), theme.NOTE) if is_reduced else None
    return Row(ImageView(counter(unit.side, unit.kind), 28), Label(name, theme.STRONG, grow=1), state)
