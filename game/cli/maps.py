"""`rattenkrieg map`: make, check, draw and pack maps."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from game.cli.mistakes import Mistake
from game.text import say

maps = typer.Typer(help=say("workshop.help"), rich_markup_mode=None, no_args_is_help=True)

_Choice = TypeVar("_Choice", bound=StrEnum)

PROGRESS_SECONDS = 0.5

Folder = Annotated[Path, typer.Argument(metavar="DIR", help=say("workshop.new.folder"))]


@maps.command(help=say("workshop.new.help"))
def new(
    folder: Folder,
    scenario: Annotated[str | None, typer.Option("--from", metavar="SCENARIO", help=say("workshop.new.from"))] = None,
) -> None:
    from game.workshop.project import new_project

    _announce(new_project(folder, scenario))


@maps.command(help=say("workshop.generate.help"))
def generate(
    folder: Folder,
    seed: Annotated[int | None, typer.Option(metavar="N", help=say("workshop.generate.seed"))] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help=say("workshop.generate.size"))] = None,
    mission: Annotated[str | None, typer.Option(metavar="KIND", help=say("workshop.generate.mission"))] = None,
    district: Annotated[str | None, typer.Option(metavar="KIND", help=say("workshop.generate.district"))] = None,
    attacker: Annotated[str | None, typer.Option(metavar="SIDE", help=say("workshop.generate.attacker"))] = None,
) -> None:
    from game.content.sides import Side
    from game.workshop.generator import USUAL_SIZE, District, Mission, Recipe, any_seed
    from game.workshop.project import generated_project

    recipe = Recipe(
        any_seed() if seed is None else seed,
        _size(size) if size else USUAL_SIZE,
        _one_of(Mission, mission),
        _one_of(District, district),
        _one_of(Side, attacker),
    )
    with _progress_line() as progress:
        path = generated_project(folder, recipe, progress)
    _announce(path)


@maps.command(help=say("workshop.edit.help"))
def edit(
    target: Annotated[Path, typer.Argument(metavar="DIR|MAP", help=say("workshop.edit.target"))],
    tiled: Annotated[str | None, typer.Option(metavar="PATH", help=say("workshop.edit.tiled"))] = None,
) -> None:
    from game.workshop.project import TiledNotFound, open_in_tiled, remember_tiled

    if tiled is not None:
        remember_tiled(tiled)
    try:
        open_in_tiled(target)
    except TiledNotFound as error:
        raise Mistake(f"{error} {say('workshop.edit.say_where')}") from error


@maps.command(help=say("workshop.check.help"))
def check(
    sources: Annotated[list[str], typer.Argument(metavar="MAP...", help=say("workshop.check.sources"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("workshop.check.json"))] = False,
) -> None:
    from game.tiled import check_map

    reports = [check_map(source) for source in sources]
    if as_json:
        typer.echo(json.dumps([report.to_dict() for report in reports], indent=2))
    for source, report in () if as_json else zip(sources, reports, strict=True):
        for fault in report.faults:
            typer.echo(str(fault))
        verdict = "refused" if report.errors else "playable" if report.warnings else "sound"
        counts = {
            what: say(f"workshop.check.{what}", count=len(getattr(report, what))) for what in ("errors", "warnings")
        }
        typer.echo(say(f"workshop.check.{verdict}", name=source, **counts))
    raise typer.Exit(0 if all(report.ok for report in reports) else 1)


@maps.command(help=say("workshop.pack.help"))
def pack(
    source: Annotated[str, typer.Argument(metavar="DIR", help=say("workshop.pack.source"))],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.zip", help=say("workshop.pack.output"))],
) -> None:
    from game.tiled.folders import is_zip
    from game.workshop.packing import write_pack

    if not is_zip(output):
        raise Mistake(say("workshop.pack.not_zip", path=output))
    report = write_pack(source, output)
    for fault in report.warnings:
        typer.echo(str(fault))
    typer.echo(say("workshop.pack.made", count=len(report.parts), path=output))


@maps.command(help=say("workshop.render.help"))
def render(
    source: Annotated[str, typer.Argument(metavar="MAP", help=say("workshop.render.source"))],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PNG", help=say("workshop.render.output"))],
    light: Annotated[bool, typer.Option("--light", help=say("workshop.render.with_light"))] = False,
    links: Annotated[bool, typer.Option("--links", help=say("workshop.render.with_links"))] = False,
    faults: Annotated[bool, typer.Option("--faults", help=say("workshop.render.with_faults"))] = False,
) -> None:
    from game.workshop.rendering import Overlays, render_map

    if output.suffix.lower() != ".png":
        raise Mistake(say("workshop.render.not_png", path=output))
    picture, report = render_map(source, Overlays(light, links, faults))
    try:
        picture.save(output, "PNG", compress_level=3)
    except OSError as error:
        raise Mistake(say("workshop.cannot_write", path=output, cause=error.strerror)) from error
    if report.errors and not faults:
        typer.echo(say("workshop.render.faulty", count=len(report.errors)), err=True)


def _size(typed: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d{1,6})\s*[xX×хХ*]\s*(\d{1,6})\s*", typed):
        return int(found[1]), int(found[2])
    raise Mistake(say("workshop.generate.not_a_size", size=typed))


def _one_of(choices: type[_Choice], typed: str | None) -> _Choice | None:
    from game.tiled.names import canonical

    try:
        return None if typed is None else choices(canonical(typed))
    except ValueError:
        raise Mistake(say("workshop.generate.not_a_choice", typed=typed, choices=", ".join(choices))) from None


@contextmanager
def _progress_line() -> Iterator[Callable[[int, float], None]]:
    """Yield a progress callback that rewrites one line of standard error. Quick work shows no line."""
    due, shown = time.monotonic() + PROGRESS_SECONDS, False

    def show(attempt: int, share: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due, shown = time.monotonic() + PROGRESS_SECONDS, True
            typer.echo("\r" + say("workshop.generate.progress", attempt=attempt, share=share), err=True, nl=False)

    try:
        yield show
    finally:
        if shown:
            typer.echo(err=True)


def _announce(path: Path) -> None:
    from game.workshop.library import MapLibrary

    MapLibrary().remember(path)
    # Started by run.py, or from an environment that is not activated, the command is not on the PATH.
    program = ["rattenkrieg"] if shutil.which("rattenkrieg") else [sys.executable, "-m", "game"]
    edit, play = _as_typed(*program, "map", "edit", path.parent), _as_typed(*program, "play", path, "--watch")
    typer.echo(say("workshop.new.made", map=_as_typed(path), edit=edit, play=play))


def _as_typed(*words: object) -> str:
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return quoted(list(map(str, words)))
