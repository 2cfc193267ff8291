"""`rattenkrieg scenarios`: lists the built-in battles."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.text import say

if TYPE_CHECKING:
    from game.tiled.listing import Chapter, ListedBattle

_COLUMNS = ("name", "title", "date", "minutes")


def scenarios(as_json: Annotated[bool, typer.Option("--json", help=say("cli.scenarios.json"))] = False) -> None:
    from game.tiled import built_in_scenarios
    from game.tiled.listing import built_in_chapters

    names = built_in_scenarios()
    records = [
        _record(battle, chapter)
        for chapter in built_in_chapters()
        for battle in chapter.battles
        if battle.source in names
    ]
    if as_json:
        typer.echo(json.dumps(records, indent=2, ensure_ascii=False))
    else:
        _print_table(records)


def _record(battle: "ListedBattle", chapter: "Chapter") -> dict[str, Any]:
    terms = battle.terms
    return {
        "name": battle.source,
        "title": battle.title,
        **{key: getattr(terms, key) for key in ("date", "place", "summary", "minutes", "turns")},
        "campaign": chapter.title if chapter.is_campaign else None,
    }


def _print_table(records: list[dict[str, Any]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in _COLUMNS:
        heading = say(f"cli.scenarios.columns.{column}")
        table.add_column(heading, justify="right" if column == "minutes" else "left", no_wrap=column != "title")
    for record in records:
        table.add_row(*(str(record[column] or "") for column in _COLUMNS))
    Console(markup=False, emoji=False, highlight=False).print(table)
