"""Prints the figures of `simulate` as tables."""

from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from game.arena.summary import WinRecord
from game.content.sides import Side
from game.labels import label_of
from game.text import say
from game.text.names import name_of, preset_name, spaced


def print_tables(summary: dict[str, Any]) -> None:
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    console.print(say("cli.table.played", count=summary["games"], seed=summary["seed"], decisions=summary["decisions"]))
    branches = any(part["games"] < summary["games"] for part in summary["parts"])
    for number, part in enumerate(summary["parts"], 1):
        console.print(
            _table(
                (branches and part["title"]) or say("cli.table.part", number=number), [*_results(part), *_balance(part)]
            )
        )
    if len(summary["parts"]) > 1:
        console.print(_table(say("cli.table.campaign"), list(_results(summary))))
    if summary["sewer_attack_share"] is not None:
        console.print(say("cli.table.sewer_attacks", share=summary["sewer_attack_share"]))
    console.print(say("cli.table.feature_use", **summary["feature_use"]))
    console.print(say("cli.table.hatch_rolls", **summary["hatch_rolls"]))


def _results(figures: dict[str, Any]) -> Iterator[tuple[str, WinRecord]]:
    yield from figures["score_by_player"].items()
    yield from ((name_of("sides", side), figures["score_by_side"][side]) for side in Side)


def _balance(part: dict[str, Any]) -> Iterator[tuple[str, WinRecord]]:
    for zone, score in part["score_by_zone"].items():
        yield say("cli.table.zone", zone=spaced(zone)), score
    for key in ("first_initiative", "previous_winner"):
        if part[key]:
            yield say(f"cli.table.{key}"), part[key]
    for name, score in part["score_by_preset"].items():
        side, _, preset = name.partition("/")
        yield say("cli.table.preset", side=name_of("sides", side), preset=label_of(name) or preset_name(preset)), score


def _table(title: str, rows: list[tuple[str, WinRecord]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(title, overflow="fold")
    for column in ("won", "drawn", "lost", "score", "interval"):
        table.add_column(say(f"cli.table.{column}"), justify="right", no_wrap=True)
    for name, score in rows:
        counts = (score["wins"], score["draws"], score["games"] - score["wins"] - score["draws"])
        table.add_row(name, *map(str, counts), f"{score['score']:.1%}", say("cli.table.range", **score))
    return table
