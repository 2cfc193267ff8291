"""Starts Tiled on a project, so that the project's commands find this copy of the game."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

from game.text import say
from game.workshop import WorkshopError

_USUAL_PLACES = (r"C:\Program Files\Tiled", "/Applications/Tiled.app/Contents/MacOS")


def open_in_tiled(target: Path) -> None:
    """`target` is a project's folder, or a map. Tiled goes on running by itself."""
    if not os.path.exists(target):  # noqa: PTH110 (this one is False for a name that is too long)
        raise WorkshopError(say("workshop.edit.missing", path=target))
    folder = target if target.is_dir() else target.parent
    files = sorted(folder.glob("*.tiled-project"))[:1] + ([] if target.is_dir() else [target])
    if not files:
        raise WorkshopError(say("workshop.edit.no_project", path=target))
    path = os.environ.get("PATH", os.defpath)
    tiled = shutil.which("tiled", path=os.pathsep.join((path, *_USUAL_PLACES)))
    if tiled is None:
        raise WorkshopError(say("workshop.edit.no_tiled"))
    try:
        subprocess.Popen(
            [tiled, "--new-instance", *(file.absolute() for file in files)],
            env=os.environ | {"PATH": os.pathsep.join((sysconfig.get_path("scripts"), path))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    except OSError as error:
        raise WorkshopError(say("workshop.edit.cannot_start", cause=error.strerror)) from error
