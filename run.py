#!/usr/bin/env python3
"""Set Rattenkrieg up in .venv if need be, and then:

  python run.py [ARGUMENT...]       start the game, with any of the arguments of `rattenkrieg`
  python run.py test [ARGUMENT...]  run the tests, with any of pytest's arguments
  python run.py test --windows ...  the same on Windows Python, under Wine
  python run.py lint                run ruff, mypy and the import rules
  python run.py install FOLDER      install a copy that does not need this checkout

It uses only the standard library, and only syntax that an old Python can read far enough to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
PROJECT_FILE = ROOT / "pyproject.toml"
VENV = ROOT / ".venv"

# arcade pins a pymunk and a Pillow that have no wheels for newer Pythons or for Arm, where installing them would
# take a compiler. It works with their successors, so it goes in without its dependencies, and these stand in for them.
ARCADE_NEEDS = ["pyglet~=2.1.5", "pymunk>=6.9", "pytiled-parser~=2.2.9"]

# Debian's names. Other Linux systems are told them, and macOS and Windows need nothing.
GRAPHICS = ["libgl1", "libgl1-mesa-dri", "libfontconfig1", "libfreetype6", "libxrender1"]
GRAPHICS_FOR_TESTS = [*GRAPHICS, "libegl1", "xvfb", "xauth", "xdotool"]
WINE = ["wine", "wine64", "binutils"]


class SetupError(Exception):
    pass


def program(venv: Path, name: str) -> str:
    return str(venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name)


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def must(purpose: str, *command: str) -> None:
    finished = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if finished.returncode:
        sys.stderr.buffer.write(finished.stdout)
        raise SetupError(f"Could not {purpose}. The lines above say why.")


def tell(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def install_system_packages(packages: list[str]) -> list[str]:
    """Install the missing ones if this is run as root, and return those that are still missing."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return []
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n", *packages]
    states = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    missing = [package for package in packages if f"installed {package}" not in states]
    if not missing or os.geteuid() != 0:
        return missing
    tell(f"Installing {', '.join(missing)}...")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    succeeds(*apt, "update")
    return [] if succeeds(*apt, "install", "--yes", "--no-install-recommends", *missing) else missing


def how_to_install(packages: list[str]) -> str:
    return f"Some system packages are missing. Install them with: sudo apt-get install {' '.join(packages)}"


def make_venv(venv: Path) -> None:
    if succeeds(program(venv, "python"), "-m", "pip", "--version"):
        return
    if find_spec("ensurepip") is None and (missing := install_system_packages(["python3-venv"])):
        raise SetupError(how_to_install(missing))
    # Only a broken environment of our own is cleared, never a folder that the user named.
    must(f"create {venv}", sys.executable, "-m", "venv", *(["--clear"] if venv == VENV else []), str(venv))


def project() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))["project"]


def requirements(extras: list[str]) -> list[str]:
    table = project()
    return table["dependencies"] + [name for extra in extras for name in table["optional-dependencies"][extra]]


def install(venv: Path, extras: list[str], *, editable: bool) -> None:
    wanted = requirements(extras)
    arcade = next(name for name in wanted if name.startswith("arcade"))
    tell("Setting up. This takes a minute, once...")
    make_venv(venv)
    pip = [program(venv, "python"), "-m", "pip", "install", "--prefer-binary", "--disable-pip-version-check"]
    must("install the libraries", *pip, *ARCADE_NEEDS, *(name for name in wanted if name != arcade))
    must("install the game", *pip, "--no-deps", arcade, *(["--editable"] if editable else []), str(ROOT))


def set_up(*extras: str) -> None:
    """Does nothing if neither the project's needs nor its place on the disk have changed."""
    fingerprint = hashlib.sha256(PROJECT_FILE.read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"{name}.installed" for name in ("game", *extras)]
    ready = all(stamp.is_file() and stamp.read_text() == fingerprint for stamp in stamps)
    if not (ready and Path(program(VENV, "python")).exists()):
        install(VENV, list(extras), editable=True)
        for stamp in stamps:
            stamp.write_text(fingerprint)


def play(arguments: list[str]) -> int:
    set_up()
    if not arguments or arguments[0] in ("play", "replay"):
        install_system_packages(GRAPHICS)  # If it cannot, the game itself says what it lacks.
    command = [program(VENV, "python"), "-P", "-m", "game", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    under_wine = "--windows" in arguments and sys.platform != "win32"
    arguments = [argument for argument in arguments if argument != "--windows"]
    if under_wine and sys.platform != "linux":
        raise SetupError("The tests run under Wine only on Linux.")
    if not under_wine:
        set_up("dev")
    if missing := install_system_packages(GRAPHICS_FOR_TESTS + (WINE if under_wine else [])):
        tell(how_to_install(missing))
    elif sys.platform == "linux" and not shutil.which("xvfb-run"):
        tell(f"The window's tests need your system's packages for what Debian calls {', '.join(GRAPHICS_FOR_TESTS)}.")
    screen = (
        ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2560x1440x24"] if shutil.which("xvfb-run") else []
    )
    python = [sys.executable, "-m", "tools.wine"] if under_wine else [program(VENV, "python")]
    pytest = [*python, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
    return subprocess.call([*screen, *pytest, *arguments], cwd=ROOT)


def lint() -> int:
    set_up("dev")
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-cache"])
    return max(subprocess.call([program(VENV, tool), *options], cwd=ROOT) for tool, *options in checks)


def install_copy(arguments: list[str]) -> int:
    if len(arguments) != 1:
        raise SetupError("Say where to install it: python run.py install FOLDER")
    venv = Path(arguments[0]).resolve()
    install(venv, [], editable=False)
    tell(f"Start the game with {program(venv, 'rattenkrieg')}")
    return 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError("Rattenkrieg needs Python 3.11 or later, and this is {}.{}.".format(*sys.version_info))
    command, rest = arguments[:1], arguments[1:]
    if command == ["test"]:
        return test(rest)
    if command == ["lint"]:
        return lint()
    return install_copy(rest) if command == ["install"] else play(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        tell(str(error))
        if os.name == "nt" and not sys.argv[1:] and sys.stdin and sys.stdin.isatty():
            input("Press Enter to close.")  # After a double click, the console would vanish with the message.
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
