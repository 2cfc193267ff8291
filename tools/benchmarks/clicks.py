"""How many inputs three turns take: `python -m tools.benchmarks.clicks [WIDTH HEIGHT]`. It needs a display.

A new player's intentions are carried out against the veteran through the window's mouse events, by the shortest means
that the window offers. The pointer rests before each click, to read.

An input is a *decision* if it is the first to name a unit, place, target or card of the intention, or to ask for the
computer's help. Every other is a *chore*: confirming, changing level, picking a tool, marching on, ending a phase.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from arcade import MOUSE_BUTTON_LEFT, key
from pyglet.event import EventDispatcher

from game import Game, level
from game.board.places import Place
from game.match import LocalMatch, Players
from game.painting.cutaway import floor_of
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.settings import SettingsFile
from game.ui.battle import BattleScreen
from game.ui.battle.geometry import middle
from game.ui.battle.input.marches import way_to
from game.ui.battle.input.selection import Proposal
from game.ui.kit import Window
from tools.benchmarks.battle_screen import NoNavigator

DECISION, CHORE = "decisions", "chores"


class Turn(NamedTuple):
    """What the player means to do in one turn. Units that were sent somewhere earlier are meant to keep going."""

    orders: dict[str, str]
    """Who gets the tokens, while they last. Each fires, with Steady aim if it can, or else heads for that objective."""
    bluff: str
    sends: dict[str, tuple[str, ...]]
    """Whom to send to each objective in supply."""
    leaves_the_rest: bool = False
    """Whether the computer is to move everybody else."""


SCRIPT = (
    Turn(
        {"s7": "fountain", "s5": "store", "s8": "pump_room", "s15": "pump_room", "s17": "fountain"},
        "s1",
        {"pump_room": ("s14", "s16", "s2"), "store": ("s1", "s6", "s11")},
    ),
    Turn(
        {"s7": "fountain", "s5": "store", "s8": "pump_room", "s1": "store", "s15": "pump_room"},
        "s6",
        {"fountain": ("s4", "s9"), "pump_room": ("s3",)},
    ),
    Turn(
        {"s7": "fountain", "s5": "store", "s8": "pump_room", "s14": "pump_room", "s1": "store"},
        "s6",
        {},
        leaves_the_rest=True,
    ),
)


class Player:
    """Carries out intentions, and counts the inputs by turn, purpose and class."""

    def __init__(self, window: Window, match: LocalMatch) -> None:
        self.window, self.screen = window, BattleScreen(window, match, NoNavigator())
        self.inputs: list[tuple[int, str, str]] = []
        window.show(self.screen)
        self._wait()

    @property
    def view(self) -> View:
        return self.screen.view

    def play(self, turn: Turn) -> None:
        number = self.view.turn
        for unit in (*turn.orders, turn.bluff):
            self._give_token(unit, Verb.BLUFF if unit == turn.bluff else Verb.ORDER)
        self._end(number, Phase.ORDERS)
        while self._is(number, Phase.ACTIVATION):
            if self.view.pending:
                self._follow_advice("retreat")
            else:
                self._use_order(self.view.active or "", self._objective(turn.orders[self.view.active or ""]))
        for objective, units in turn.sends.items():
            self._send([unit for unit in units if unit in self._ready()], self._objective(objective))
        for button in ("advance", "press_on"):
            if self._is(number, Phase.SUPPLY) and self._has(button):
                self._press(button, "march on")
        if turn.leaves_the_rest:
            self._leave_the_rest(number)
        self._end(number, Phase.SUPPLY)

    # Intentions

    def _give_token(self, unit: str, verb: Verb) -> None:
        if self.view.phase is Phase.ORDERS and self.view.actions().where(verb, unit=unit):
            if (tool := self.screen.controller and self.screen.controller.tool) and tool.verb != verb:
                self._press(f"tool.{verb}", "pick a tool")
            self._click_unit(unit, "give a token")

    def _use_order(self, unit: str, goal: Place) -> None:
        view, actions = self.view, self.view.actions()
        shots = [shot for shot in actions.where(Verb.FIRE) if shot.target in view.units and view.odds(shot)["miss"] < 1]
        moves = [move for move in actions.where(Verb.MOVE) if not move.conceal]
        if shots:
            if actions.where(Verb.CARD, target="steady_aim"):
                self._play_card("steady_aim", unit)
            best = min(shots, key=lambda shot: view.odds(shot)["miss"])
            self._until_played(lambda: self._click_unit(best.target or "", "attack"))
        elif moves and view.units[unit].place != goal:
            self._until_played(lambda: self._head_for(unit, goal, moves))
        else:
            self._until_played(lambda: self._press("end", "hold"))

    def _head_for(self, unit: str, goal: Place, moves: list[Action]) -> None:
        """Click the goal if the window takes that, and otherwise the square in reach that is furthest along."""
        grid = self.view.board.grid
        reach = {grid.place_named(move.target or "") for move in moves}
        nearest = min(reach, key=lambda place: grid.distance(place, goal))
        step = next((place for place in reversed(way_to(self.view, unit, goal)) if place in reach), nearest)
        self._click_place(goal if self._takes_click(goal) else step, "move")

    def _play_card(self, card: str, unit: str) -> None:
        before = self.view
        self._press(f"card.{card}", "play a card", DECISION)
        if self.view is before and not self._has("confirm"):
            self._click_unit(unit, "aim a card", CHORE)
        if self.view is before:
            self._press("confirm", "confirm")

    def _send(self, units: list[str], goal: Place) -> None:
        for unit in units:
            self._click_unit(unit, "select", modifiers=key.MOD_SHIFT if unit != units[0] else 0)
        if len(units) == 1 and not self._takes_click(goal):
            self._press("tool.march", "pick a tool")
        if units:
            self._click_place(goal, "send")
        if self._has("confirm"):
            self._press("confirm", "confirm")

    def _leave_the_rest(self, turn: int) -> None:
        if self._has("auto_supply"):
            self._press("auto_supply", "leave to the computer", DECISION)
            return
        kind = DECISION
        while self._is(turn, Phase.SUPPLY):
            self._press("suggest", "leave to the computer", kind)
            self._press("confirm", "leave to the computer")
            kind = CHORE

    def _follow_advice(self, purpose: str) -> None:
        self._until_played(lambda: self._press("suggest", purpose, DECISION))

    def _end(self, turn: int, phase: Phase) -> None:
        if self._is(turn, phase):
            self._until_played(lambda: self._press("end", "end a phase"))

    def _until_played(self, first_input: Callable[[], None]) -> None:
        before = self.view
        first_input()
        if self.view is before:
            self._press("confirm", "confirm")

    # Looking

    def _is(self, turn: int, phase: Phase) -> bool:
        return (self.view.turn, self.view.phase) == (turn, phase)

    def _has(self, button: str) -> bool:
        return self.screen.tree.find(button) is not None

    def _ready(self) -> list[str]:
        return self.screen.controller.ready if self.screen.controller else []

    def _objective(self, name: str) -> Place:
        return next(each for each in self.view.board.objectives if each.name == name).squares[0]

    def _is_on_show(self, place: Place) -> bool:
        is_side_by_side = getattr(self.screen, "is_side_by_side", False)
        return is_side_by_side or self.view.board.grid.level(place) in self.screen.camera.stack

    def _takes_small_click(self, place: Place) -> bool:
        view = self.view
        marked = {*(unit.place for unit in view.units.values()), *(each.squares[0] for each in view.board.objectives)}
        return hasattr(self.screen, "saves_clicks") and place in marked

    def _takes_click(self, place: Place) -> bool:
        self.screen.point_at(middle(self.view.board.grid, place))
        meaning = self.screen.meaning
        self.screen.point_at(None)
        return isinstance(meaning, Proposal) and meaning.action.verb == Verb.MOVE

    # Inputs

    def _click_unit(self, unit: str, purpose: str, kind: str = DECISION, modifiers: int = 0) -> None:
        place = self.view.units[unit].place
        assert place is not None, f"{unit} is not on the board"
        self._click_place(place, purpose, kind, modifiers)

    def _click_place(self, place: Place, purpose: str, kind: str = DECISION, modifiers: int = 0) -> None:
        point = middle(self.view.board.grid, place)
        small = self.screen.small()
        if small and small.level == point.level and self._takes_small_click(place):
            self._click(small.to_window(point), purpose, kind, modifiers)
            return
        if not self._is_on_show(place):
            self._press(f"level.{self.view.board.street_of(point.level)}", "change level")
        if self.screen.scene.cutaway.is_hidden(place):
            self._press(f"floor.{floor_of(self.view.board, place)}", "change floor")
        self._click(self.screen.window_point(point), purpose, kind, modifiers)

    def _press(self, button: str, purpose: str, kind: str = CHORE) -> None:
        widget = self.screen.tree.find(button)
        assert widget, f"no {button} button, after {self.inputs[-3:]} and {[each.text for each in self.window.toasts]}"
        self._click(self.window.to_window(*widget.box.centre), purpose, kind)

    def _click(self, at: tuple[float, float], purpose: str, kind: str, modifiers: int = 0) -> None:
        self.inputs.append((self.view.turn, purpose, kind))
        EventDispatcher.dispatch_event(self.window, "on_mouse_motion", *at, 0, 0)
        self._wait()
        for event in ("on_mouse_press", "on_mouse_release"):
            EventDispatcher.dispatch_event(self.window, event, *at, MOUSE_BUTTON_LEFT, modifiers)
        self._wait()

    def _wait(self) -> None:
        while self.window.advance(0.5):
            time.sleep(0.002)


def deployed_match() -> LocalMatch:
    """Return Part 1 at the Soviets' first orders, with both armies bought and deployed by the veteran."""
    players = Players(german="veteran")
    game, rng = Game.new("rattenkrieg", seed=3, solo=players.solo), Random(3)
    while (view := game.view(game.to_act)).phase is not Phase.ORDERS:
        game.play(level("veteran")(view, rng))
    return LocalMatch(game, players)


def report(inputs: list[tuple[int, str, str]]) -> None:
    for turn, count in Counter(turn for turn, _, _ in inputs).items():
        print(f"Turn {turn}: {count} inputs")
    for (kind, purpose), count in sorted(Counter((kind, purpose) for _, purpose, kind in inputs).items()):
        print(f"  {kind}, {purpose}: {count}")
    chores = sum(kind == CHORE for _, _, kind in inputs)
    print(f"In all: {len(inputs)} inputs, of which {chores} are chores ({chores / len(inputs):.0%})")


def main() -> None:
    with TemporaryDirectory() as folder:
        width, height = map(int, sys.argv[1:] or (1366, 768))
        window, match = Window(SettingsFile(Path(folder) / "settings.json"), (width, height)), deployed_match()
        try:
            player = Player(window, match)
            for turn in SCRIPT:
                player.play(turn)
            report(player.inputs)
        finally:
            match.close()
            window.close()


if __name__ == "__main__":
    main()
