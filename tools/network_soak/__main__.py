"""python -m tools.network_soak --campaigns 100 --jobs 4"""

import asyncio
import shutil
import traceback
from collections import Counter
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated

import typer

from tools.network_soak.proxy import Faults
from tools.network_soak.trial import Trial


def soak(
    source: Annotated[str, typer.Argument(help="A scenario or a map.")] = "rattenkrieg",
    campaigns: Annotated[int, typer.Option(min=1, help="How many to play.")] = 4,
    jobs: Annotated[int, typer.Option(min=1, help="How many to play at once, in three processes each.")] = 2,
) -> None:
    """Fails unless each campaign ends, verifies, and holds each of its guests' decisions exactly once."""
    tally = asyncio.run(_play_all(source, campaigns, asyncio.Semaphore(jobs)))
    raise typer.Exit(1 if tally["failed"] else 0)


async def _play_all(source: str, campaigns: int, jobs: asyncio.Semaphore) -> Counter[str]:
    tally = Counter({"passed": 0, "failed": 0})

    async def play(number: int) -> None:
        async with jobs:
            folder = Path(mkdtemp(prefix="network-soak-"))
            trial = Trial(source, folder, Faults(), number)
            try:
                await trial.run()
            except Exception:  # noqa: BLE001 (the other campaigns go on)
                typer.echo(f"{traceback.format_exc()}The files of campaign {number} are in {folder}")
                tally["failed"] += 1
            else:
                shutil.rmtree(folder)
                tally["passed"] += 1
            tally.update(trial.tally)
            typer.echo(", ".join(f"{name} {count:,}" for name, count in tally.items()))

    await asyncio.gather(*map(play, range(campaigns)))
    return tally


if __name__ == "__main__":
    typer.run(soak)
