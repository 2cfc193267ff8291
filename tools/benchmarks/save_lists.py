"""How long the Load and Replays lists take to open with many files: `python -m tools.benchmarks.save_lists`."""

import json
import os
import tarfile
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.saves import SaveFolder
from game.saves.folder import AutosaveName
from game.settings import SettingsFile
from game.ui.app import App
from game.ui.kit import Window
from game.ui.screens.saves import PAGE_LENGTH
from tools.benchmarks.saves import late_in_a_campaign, milliseconds

FILES = 1000
AUTOSAVES_OF_A_GAME = 10
RELEASED = Path(__file__).parents[2] / "tests" / "saves" / "released" / "0.1.0.tar.xz"


def released_save() -> bytes:
    """Return an unfinished game as release 0.1.0 saved it. Its summary does not say whose move it is."""
    with tarfile.open(RELEASED) as archive:
        file = archive.extractfile("data/saves/crossing with every rule.save")
        assert file
        return file.read()


def fill(folder: SaveFolder, save: Path, count: int) -> None:
    """Give the folder that many named saves, finished games and autosaved games, all links to one file."""
    for number in range(count):
        game = f"{number:x}"
        autosaves = (folder.path_of(AutosaveName(game, each)) for each in range(AUTOSAVES_OF_A_GAME))
        for path in (folder.path_for(game), folder.path_of_finished(game), *autosaves):
            path.parent.mkdir(parents=True, exist_ok=True)
            os.link(save, path)


def time_to_first_frame(window: Window, show: Callable[[], None]) -> float:
    def open_and_draw() -> None:
        show()
        window.on_draw()

    return min(milliseconds(open_and_draw, time.thread_time) for _ in range(3))


def main() -> None:
    with TemporaryDirectory() as name:
        root = Path(name)
        new, old = root / "new.save", root / "old.save"
        late_in_a_campaign().save(new)
        old.write_bytes(released_save())
        parsing = min(milliseconds(lambda: json.loads(new.read_bytes())) for _ in range(5)) * FILES
        print(f"Parsing {FILES} saves of {new.stat().st_size // 1000} kB would take {parsing:.0f} ms.")
        window = Window(SettingsFile(root / "settings.json"), (1280, 800))
        for label, save in (("this release", new), ("release 0.1.0", old)):
            few, many = (App(window, SaveFolder(root / f"{save.stem}-{count}")) for count in (PAGE_LENGTH, FILES))
            fill(few.folder, save, PAGE_LENGTH)
            fill(many.folder, save, FILES)
            for screen in ("show_menu", "show_saves", "show_replays"):
                short, long = (time_to_first_frame(window, getattr(app, screen)) for app in (few, many))
                print(
                    f"{screen}, {label}: {long:.0f} ms with {FILES} of each kind, "
                    f"{long / short:.1f} times the time with {PAGE_LENGTH}, {long / parsing:.1%} of parsing them"
                )
        window.close()


if __name__ == "__main__":
    main()
