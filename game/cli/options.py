"""The options that several subcommands share."""

from typing import Annotated

import typer

from game.text import say

CAMPAIGN = "rattenkrieg"

Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help=say("cli.options.seed")),
]
Rules = Annotated[list[str] | None, typer.Option(metavar="NAME,NAME", help=say("cli.options.rules"))]
NoHatchRolls = Annotated[bool, typer.Option("--no-hatch-rolls", help=say("cli.options.no_hatch_rolls"))]


def rule_names(typed: list[str] | None) -> tuple[str, ...]:
    from game.api import optional_rules

    return optional_rules(name for names in typed or () for name in names.split(",") if name.strip())
