"""Plays any action on the battle screen by mouse alone, as a person would."""

from arcade.key import MOD_SHIFT

from game.board.grid import Aim
from game.painting.cutaway import floor_of
from game.rules.actions import Verb, read_action
from game.ui.battle import BattleScreen
from game.ui.battle.board.insets import inset_point, point_under
from game.ui.battle.geometry import corner_point, middle
from game.ui.battle.input.targets import targets_of
from game.ui.battle.input.tools import AimsAt, tool_of
from game.ui.screens.curtain import Curtain
from tests.match.seating import played
from tools.positions import in_full


class Mouse:
    """A name is a unit's id, a square, a corner or a submerged position; `:c4` is on the first level."""

    def __init__(self, ui):
        self.ui = ui
        self._grid = None

    @property
    def screen(self):
        screen = next((screen for screen in self.ui.window.screens if isinstance(screen, BattleScreen)), None)
        assert screen, f"there is no battle on show, but: {self.ui.texts()}"
        return screen

    @property
    def controller(self):
        return self.screen.controller

    def play(self, *actions):
        for action in actions:
            self._play(read_action(self._in_full(action)) if isinstance(action, str) else action)

    def lift_curtain(self):
        if isinstance(self.ui.screen, Curtain):
            self.ui.settle()
            self.ui.click("ready")

    def peek(self):
        self.ui.click("peek")
        self.lift_curtain()

    def hover(self, name):
        self.ui.hover(self.aim(name))

    def click(self, name, **how):
        self.ui.click(self.aim(name), **how)

    def aim(self, name):
        """Brings it on to the large board, and gives the point of the window, or the button, to click."""
        screen, name = self.screen, self._in_full(name)
        view, grid = screen.view, screen.camera.grid
        if name in view.units and view.units[name].place is None:
            return f"unit.{name}"
        name = next((grid.name(entry.squares[0]) for entry in view.board.arrivals if entry.name == name), name)
        found = view.units[name].place if name in view.units else grid.read(name)
        point = middle(grid, found.square if isinstance(found, Aim) else found)
        if isinstance(found, Aim):
            point = point.towards(corner_point(grid.corner(found)), 0.7)
        if point.level not in screen.camera.stack and not screen.is_side_by_side:
            self.ui.click(f"level.{view.board.street_of(point.level)}")
        square = grid.square(found.square if isinstance(found, Aim) else found)
        if screen.scene.cutaway.is_hidden(square):
            inset = inset_point(screen.scene, square)
            if not isinstance(found, Aim) and point_under(screen.scene, inset, screen.hidden_buttons()) == inset:
                point = inset
            else:
                self.ui.click(f"floor.{floor_of(view.board, square)}")
        if point_under(screen.scene, point, screen.hidden_buttons()) != point:  # An inset is on that corner.
            point = middle(grid, square).towards(point, 0.1)
        if not screen.rect_of("board").point_in_rect(screen.window_point(point)):
            self.ui.wheel("board", -3)
            self.ui.wheel("board", -3)
        return screen.window_point(point)

    def _in_full(self, text):
        return in_full(text, self.screen.camera.grid.levels[0])

    def _play(self, action):
        self.lift_curtain()
        screen, match = self.screen, self.screen.match
        self._grid = screen.camera.grid
        before = len(played(match))
        if screen.session.privacy.may_peek and screen.view.side is None and screen.view.preview(action).refusal:
            self.peek()
        self._point_out(action)
        if len(played(match)) == before:
            assert self.controller.proposal, f"{action}: nothing awaits a second click: {self.ui.texts()}"
            self._choose(action)
            self.ui.click("confirm")
        new = played(match)[before:]
        assert new, f"{action} was not played: {self.ui.texts()}"
        assert self._is(new[0], action), f"{new[0]} was played for {action}"

    def _point_out(self, action):
        ui = self.ui
        if action.verb == Verb.DONE:
            ui.click("end")
        elif action.verb in (Verb.CARD, Verb.DISCARD):
            ui.click(f"card.{action.target}")
            if action.verb == Verb.DISCARD:
                ui.click("discard")
            if not (self.controller and self.controller.card) or self.controller.proposal:
                return  # It had only one target.
        else:
            self._select(action)
            tool = next(tool for tool in self.controller.tools if tool.name == self._tool_for(action))
            if self.controller.tool is not tool and tool.name != "strafe":
                ui.click(f"tool.{tool.name}")
            if tool.aims_at is AimsAt.NOTHING:
                return
        for waypoint in action.via:
            self.click(waypoint, modifiers=MOD_SHIFT)
        for name in targets_of(action):
            self.click(name)
        if action.verb == Verb.ZONE:
            zone = next(zone for zone in self.screen.view.board.zones if zone.name == action.target)
            self.click(self.screen.camera.grid.name(zone.squares[0]))

    def _select(self, action):
        """In a stack, each click selects the next."""
        if action.unit in self.controller.ready and tool_of(action).aims_at is not AimsAt.ACTING_UNIT:
            for _ in self.screen.view.units:
                if self.controller.unit != action.unit:
                    self.click(action.unit)

    def _tool_for(self, action):
        view, target = self.screen.view, action.target or ""
        if action.verb == Verb.DEPLOY:
            return "deploy_hidden" if action.conceal else "deploy"
        if action.verb == Verb.MOVE:
            if action.conceal:
                return "creep"
            return (
                "turn"
                if action.face and target == view.units[action.unit].square
                else "dive"
                if target.endswith("~")
                else "act"
            )
        if action.verb == Verb.FIRE:
            return "act" if target in view.units else "lamp" if target[-1].isalpha() else "demolish"
        return str(action.verb)

    def _choose(self, action):
        proposal = self.controller.proposal
        if not self._is(proposal.action, action):
            index = next((index for index, each in enumerate(proposal.choices) if self._is(each, action)), None)
            assert index is not None, f"{action} is not among {list(map(str, proposal.choices))}"
            self.ui.click(f"choice.{index}")

    def _is(self, action, wanted):
        """An assault that names no square may come from any, and a lamp answers to four names."""
        action = action._replace(origin=action.origin if wanted.origin else None, on=tuple(sorted(action.on)))
        wanted = wanted._replace(on=tuple(sorted(wanted.on)))
        if wanted.verb == Verb.FIRE and ":" in wanted.target and wanted.target[-1].isalpha():
            grid = self._grid
            wanted = wanted._replace(target=grid.corner_name(grid.corner_named(wanted.target)))
        return action == wanted
