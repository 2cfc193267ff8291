"""Run Windows Python on this checkout, under Wine: `python -m tools.wine ARGUMENT...`, as for python.exe.

`python run.py test --windows` runs the tests with it. Python, the libraries and Wine's own files are kept in the
user's cache folder, and are set up whenever they are out of date. Like run.py, it uses only the standard library.
"""

import inspect
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path, PureWindowsPath

from run import ARCADE_NEEDS, ROOT, SetupError, must, project, requirements, tell

PYTHON_VERSION = "3.12"
PROGRAMS = {
    "wine": "wine (on Debian: wine and wine64)",
    "ld": "ld (on Debian: binutils)",
    "micromamba": "micromamba, which fetches Windows Python from conda-forge",
}
NOT_FOR_TESTS = ("chess", "import-linter", "mypy", "ruff", "types-")
WINDOWS_ONLY = ["colorama"]
"""What the libraries need only on Windows. pip leaves it out, because it reads their markers as on this machine."""


def work_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rattenkrieg" / "wine"


def check_tools() -> None:
    missing = [description for program, description in PROGRAMS.items() if not shutil.which(program)]
    if find_spec("pip") is None:
        missing.append("pip (on Debian: python3-pip)")
    if missing:
        raise SetupError("\n  ".join(["Running Windows Python under Wine needs these, which are missing:", *missing]))


def libraries() -> list[str]:
    """Return what the game and its tests need, without the markers that pip would misread."""
    wanted = [name.split(";")[0] for name in requirements(["dev"]) if not name.startswith(NOT_FOR_TESTS)]
    return [*wanted, *ARCADE_NEEDS, *WINDOWS_ONLY]


def keep_current(folder: Path, recipe: str, make: Callable[[Path], None]) -> None:
    """Make the folder afresh, unless it was made to the end from the same recipe, by the same code."""
    recipe += inspect.getsource(make)
    stamp = folder.with_suffix(".recipe")
    if folder.is_dir() and stamp.is_file() and stamp.read_text(encoding="utf-8") == recipe:
        return
    tell(f"Setting up {folder}...")
    stamp.unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make(folder)
    stamp.write_text(recipe, encoding="utf-8")


def install_python(folder: Path) -> None:
    """Install conda-forge's Python, which has the real C runtime that numpy needs, and adapt it to Wine 8."""
    where = ["--root-prefix", str(folder.with_name("mamba")), "--prefix", str(folder), "--platform", "win-64"]
    what = ["--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
    must("fetch Windows Python", "micromamba", "create", "--yes", *where, *what)
    (folder / "DLLs" / "_wmi.pyd").unlink()  # It crashes Wine, and `platform` does without it.
    customise = "import _winapi\ndel _winapi.CopyFile2  # Wine lacks it, and shutil does without it.\n"
    (folder / "Lib" / "sitecustomize.py").write_text(customise, encoding="utf-8")
    (folder / "Lib" / "site-packages" / "libraries.pth").write_text("../../../libraries\n", encoding="utf-8")
    (folder / "Scripts").mkdir(exist_ok=True)  # Tiled's commands look for the game here.
    (folder / "Scripts" / "rattenkrieg.cmd").write_text('@"%~dp0..\\python.exe" -m game %*\n', encoding="utf-8")
    # Libraries written in Rust need a function that Wine has only under an older name.
    exports, dll = folder / "bcryptprimitives.def", folder / "bcryptprimitives.dll"
    exports.write_text(f"LIBRARY {dll.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="utf-8")
    must(f"link {dll.name}", "ld", "-m", "i386pep", "--shared", "-e", "0", "-o", str(dll), str(exports))


def install_libraries(folder: Path) -> None:
    wanted = libraries()
    arcade = next(name for name in wanted if name.startswith("arcade"))
    pip = [sys.executable, "-m", "pip", "install", "--no-compile", "--only-binary=:all:", "--target", str(folder)]
    pip += ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
    must("install the libraries for Windows", *pip, *(name for name in wanted if name != arcade))
    must("install arcade for Windows", *pip, "--no-deps", arcade)
    # The game runs from the checkout, but asks the installed metadata for its version.
    metadata = folder / "rattenkrieg-0.dist-info" / "METADATA"
    metadata.parent.mkdir()
    metadata.write_text(f"Metadata-Version: 2.1\nName: rattenkrieg\nVersion: {project()['version']}\n", "utf-8")


def make_prefix(folder: Path) -> None:
    settings = (f"{name}={value}" for name, value in variables(folder.parent).items())
    must("set Wine up", "env", *settings, "wine", "winecfg", "-v", "win10")


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


def variables(work: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(work / "prefix"),
        "WINEDEBUG": "-all",
        # Without its debugger, Wine ends a program that crashes, instead of waiting at a dialog.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "LC_ALL": "C.UTF-8",  # Or file names in Cyrillic do not reach Windows.
        "PYGLET_WIN32_DISABLE_XINPUT": "True",  # Wine 8 lacks a function that pyglet wants for game pads.
        "PYTHONPATH": windows_path(ROOT),
        "PYTHONPYCACHEPREFIX": windows_path(work / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",  # Compiling at each start is very slow under Wine.
        "PYTHONUNBUFFERED": "1",
    }


def set_up(work: Path) -> None:
    check_tools()
    keep_current(work / "python", PYTHON_VERSION, install_python)
    keep_current(work / "libraries", "\n".join([PYTHON_VERSION, project()["version"], *libraries()]), install_libraries)
    keep_current(work / "prefix", "win10", make_prefix)


def run_python(work: Path, arguments: list[str]) -> int:
    """Run python.exe, and return its exit status. It does not start unless its standard streams are pipes."""
    command = ["wine", str(work / "python" / "python.exe"), *arguments]
    read_end, write_end = os.pipe()
    relay = threading.Thread(target=_relay, args=[read_end], daemon=True)
    relay.start()
    environment = os.environ | variables(work)
    finished = subprocess.run(command, cwd=ROOT, env=environment, input=b"", stdout=write_end, stderr=write_end)
    os.close(write_end)
    relay.join(timeout=2)  # Wine's own services may keep the pipe open.
    return finished.returncode


def _relay(pipe: int) -> None:
    while output := os.read(pipe, 65536):
        os.write(sys.stdout.fileno(), output)


if __name__ == "__main__":
    try:
        set_up(work_folder())
        sys.exit(run_python(work_folder(), sys.argv[1:] or ["-m", "game", "--version"]))
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
