"""Finds Tiled, and starts it on a project so that the project's commands find this copy of the game."""

import os
import shutil
import subprocess
import sysconfig
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from game.saves.files import write_atomically
from game.text import say
from game.tiled.folders import is_folder, projects_in
from game.workshop import WorkshopError

_PROGRAM_NAMES = ("tiled", "Tiled", "org.mapeditor.Tiled")
_USUAL_FOLDERS = (
    r"C:\Program Files\Tiled",
    r"~\AppData\Local\Programs\Tiled",
    "/Applications/Tiled.app/Contents/MacOS",
    "~/Applications/Tiled.app/Contents/MacOS",
    "/snap/bin",
    "/var/lib/flatpak/exports/bin",
    "~/.local/share/flatpak/exports/bin",
)


class TiledNotFound(WorkshopError):
    """Tiled is not where the user said, on the PATH, or in a usual folder."""


def open_in_tiled(target: Path) -> None:
    """Start Tiled on a project's folder or a map. Tiled goes on running by itself."""
    if not os.path.exists(target):  # noqa: PTH110 (this one is False for a name that is too long)
        raise WorkshopError(say("workshop.edit.missing", path=target))
    folder = target if target.is_dir() else target.parent
    files = dict.fromkeys(projects_in(folder)[:1] + ([] if target.is_dir() else [target]))
    if not files:
        raise WorkshopError(say("workshop.edit.no_project", path=target))
    try:
        subprocess.Popen(
            [find_tiled(), "--new-instance", *(file.absolute() for file in files)],
            env=os.environ | {"PATH": os.pathsep.join((sysconfig.get_path("scripts"), *os.get_exec_path()))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    except OSError as error:
        raise TiledNotFound(say("workshop.edit.cannot_start", cause=error.strerror)) from error


def find_tiled() -> str:
    """Return the program that the user named, or else one on the PATH or in a usual folder."""
    with suppress(OSError, ValueError):
        if chosen := shutil.which(os.fsdecode(_choice_file().read_bytes()).strip()):
            return chosen
    usual = [folder for folder in map(os.path.expanduser, _USUAL_FOLDERS) if Path(folder).is_absolute()]
    if found := _program_in([*os.get_exec_path(), *usual]):
        return found
    raise TiledNotFound(say("workshop.edit.no_tiled"))


def remember_tiled(location: str) -> None:
    """Keep where Tiled is: its program, its folder or its macOS app, typed with or without quotes."""
    path = Path(os.path.expanduser(location.strip().strip("\"'"))).absolute()  # noqa: PTH111 (Path's can raise)
    program = _program_in([str(path), str(path / "Contents/MacOS")]) if is_folder(path) else shutil.which(str(path))
    if program is None:
        raise WorkshopError(say("workshop.edit.not_a_program", path=path))
    try:
        _choice_file().parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_choice_file(), os.fsencode(program))
    except OSError as error:
        raise WorkshopError(say("workshop.cannot_write", path=_choice_file(), cause=error.strerror)) from error


def _program_in(folders: list[str]) -> str | None:
    return next(filter(None, (shutil.which(name, path=os.pathsep.join(folders)) for name in _PROGRAM_NAMES)), None)


def _choice_file() -> Path:
    return user_config_path("rattenkrieg", appauthor=False) / "tiled_path.txt"
