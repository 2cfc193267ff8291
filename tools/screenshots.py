"""Remakes the docs' screenshots from the real window: `python -m tools.screenshots [NAME ...] [--to FOLDER]`.

With no display it draws off the screen. The computer plays seeded games, and the liveliest moment of them is shown, so
the pictures stay worth looking at when the maps or the computer change. The player's own files are left alone.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import Game, level
from game.match import LocalMatch

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["ARCADE_HEADLESS"] = "1"
os.environ["PYGLET_AUDIO"] = "silent"

import arcade

from game.content.sides import Side
from game.lessons.course import all_lessons
from game.match import HUMAN, Players
from game.rules.actions import Verb, read_action
from game.rules.views.view import View
from game.saves import SaveFolder
from game.settings import SettingsFile
from game.ui.app import App
from game.ui.battle import BattleScreen
from game.ui.battle.geometry import point_named
from game.ui.battle.input.selection import PlayAction
from game.ui.kit import Window
from game.ui.navigation import CAMPAIGN
from game.ui.screens.book.built_in import BookScreen
from game.ui.tutorial.screen import LessonScreen
from game.workshop.battle_details import read_details

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZE = (1600, 1000)
PLAYER, COMPUTER = Side.SOVIET, "veteran"

Appeal = Callable[[View], Iterator[tuple[float, str]]]
"""How good a picture it would be with the pointer on each of some squares."""


class Shot(NamedTuple):
    appeal: float
    seed: int
    square: str
    actions: tuple[str, ...]
    """Those that lead to it."""


def crowd(view: View, level: str) -> float:
    """Many units, of many kinds, tanks among them, from both sides; and a full hand."""
    there = [unit for unit in view.units.values() if unit.square and unit.square.startswith(f"{level}:")]
    kinds = {(unit.side, unit.kind.name) for unit in there if unit.kind}
    tanks = sum(unit.face is not None for unit in there)
    weaker = min(sum(unit.side is side for unit in there) for side in Side)
    return 2 * len(kinds) + 3 * tanks + 2 * weaker + 2 * len(view.hand)


def shots_in_the_street(view: View) -> Iterator[tuple[float, str]]:
    grid, firer = view.board.grid, view.units[view.active or ""]
    shots = [shot for shot in view.actions().where(Verb.FIRE) if shot.target in view.units]
    if firer.place is None or view.board.is_sewer(firer.place):
        return
    clutter = len(view.actions().where(Verb.MOVE)) / 6  # Each square in reach hides some of the street.
    for shot in shots:
        target = view.units[shot.target or ""]
        if target.place is not None and 0 < view.odds(shot)["miss"] <= 0.5:
            reach = min(grid.distance(firer.place, target.place), 7)
            yield (
                crowd(view, grid.levels[view.board.streets[0]]) + 2 * reach + 2 * len(shots) - clutter,
                grid.name(target.place),
            )


def walks_in_the_sewer(view: View) -> Iterator[tuple[float, str]]:
    grid, walker = view.board.grid, view.units[view.active or ""]
    if walker.place is None or not view.board.is_sewer(walker.place):
        return
    level = grid.levels[grid.level(walker.place)]
    for move in view.actions().where(Verb.MOVE):
        square = move.target or ""
        if square.startswith(f"{level}:") and not (move.conceal or square.endswith("~")):
            watchers = view.watchers(walker.id, grid.place_named(square))
            yield crowd(view, level) + 2 * len(view.preview(move).route) + 3 * min(len(watchers), 2), square


def candidates(scenario: str, seed: int, turns: range, appeal: Appeal) -> Iterator[Shot]:
    game, rng = Game.new(scenario, seed=seed, solo=Players(COMPUTER, COMPUTER).solo), Random(seed)
    actions: tuple[str, ...] = ()
    while game.to_act and (view := game.view(PLAYER)).turn < turns.stop:
        if view.turn in turns and view.to_act is PLAYER and view.active and not view.pending:
            yield from (Shot(score, seed, square, actions) for score, square in appeal(view))
        game.play(level(COMPUTER)(game.view(game.to_act), rng))
        actions += (str(game.state.log.last.action),)


def show_the_best(app: App, scenario: str, appeal: Appeal, *, games: int, turns: range, zoom: float = 0) -> None:
    best = max(each for seed in range(games) for each in candidates(scenario, seed, turns, appeal))
    game = Game.new(scenario, seed=best.seed, solo=Players(COMPUTER, COMPUTER).solo)
    for action in best.actions:
        game.play(action)
    app.play(LocalMatch(game, Players(HUMAN, COMPUTER)))
    point_at(app, best.square, zoom)


def point_at(app: App, square: str, zoom: float = 0) -> None:
    screen = app.window.top
    assert isinstance(screen, BattleScreen)
    settle(app.window)
    point = point_named(screen.camera.grid, square)
    screen.camera.zoom(zoom, screen.window_point(point))
    screen.point_at(point)


def battle(app: App) -> None:
    show_the_best(app, CAMPAIGN, shots_in_the_street, games=8, turns=range(3, 5), zoom=0.7)


def sewer(app: App) -> None:
    show_the_best(app, CAMPAIGN, walks_in_the_sewer, games=6, turns=range(2, 5))


def crossing(app: App) -> None:
    show_the_best(app, "crossing", shots_in_the_street, games=1, turns=range(2, 6))


def book(app: App) -> None:
    app.show_battles()
    screen = app.window.top
    assert isinstance(screen, BookScreen)
    screen.details.update({battle: read_details(battle.source, battle.part) for battle in screen.battles})


def army(app: App) -> None:
    match = LocalMatch.new(CAMPAIGN, Players(HUMAN, COMPUTER), seed=0)
    items = next(iter(match.view(PLAYER).library.presets[PLAYER].values())).items
    match.set_army(items[:5])  # Half bought, so that there are points left to spend.
    app.play(match)
    tab = app.window.top.tree.find("tab.support")
    assert tab
    tab.keypress("Enter")
    app.window.top.refresh()


def lesson(app: App) -> None:
    app.start_lesson(next(lesson for lesson in all_lessons() if lesson.name == "hatches"))
    screen = app.window.top
    assert isinstance(screen, LessonScreen)
    screen.read_on()
    screen.show_level(1)
    point_at(app, screen.prompt.marks[-1])


def floors(app: App) -> None:
    app.start_lesson(next(lesson for lesson in all_lessons() if lesson.name == "upstairs"))
    screen = app.window.top
    assert isinstance(screen, LessonScreen)
    screen.read_on()
    screen.handle_input(lambda _: PlayAction(read_action(screen.prompt.do or "")))
    point_at(app, "surface:i4")


SCENES: dict[str, Callable[[App], None]] = {
    "title": App.show_menu,
    "book": book,
    "army": army,
    "lesson": lesson,
    "floors": floors,
    "battle": battle,
    "sewer": sewer,
    "crossing": crossing,
}


def settle(window: Window) -> None:
    while window.advance(0.1):
        pass
    window.on_draw()


def photograph(window: Window, name: str, folder: Path) -> Path:
    with TemporaryDirectory() as saves:
        app = App(window, SaveFolder(Path(saves)))
        SCENES[name](app)
        settle(window)
        app.end_game()
    path = folder / f"{name}.webp"
    arcade.get_image(0, 0, *window.get_framebuffer_size()).convert("RGB").save(path, quality=84, method=6)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(SCENES)}; by default, all")
    parser.add_argument("--to", type=Path, default=IMAGES, metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in SCENES]:
        parser.error(f"there is no picture {unknown[0]!r}: choose from {', '.join(SCENES)}")
    arguments.to.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        window = Window(SettingsFile(Path(scratch) / "settings.json"), SIZE)
        for name in arguments.names or SCENES:
            path = photograph(window, name, arguments.to)
            print(f"{path}: {path.stat().st_size // 1000} kB", flush=True)
        window.close()


if __name__ == "__main__":
    main()
