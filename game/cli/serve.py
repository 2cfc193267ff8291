"""`rattenkrieg serve`: hosts a game with no window, so that neither player holds its secrets."""

import json
import os
import shutil
import time
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.mistakes import Mistake
from game.cli.options import CAMPAIGN, Rules, rule_names
from game.content.sides import Side
from game.text import say

if TYPE_CHECKING:
    from game.api import Game
    from game.net.hosting import NetworkHost

WAIT_FOR_ABSENT_SECONDS = 20
"""Once the campaign is over, for a guest that lacks the record to connect. That is several of its attempts."""
WAIT_IN_ALL_SECONDS = 300


def serve(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|MAP|SAVE", help=say("cli.play.source"))] = CAMPAIGN,
    bind: Annotated[str | None, typer.Option(metavar="ADDRESS", help=say("net.serve.bind"))] = None,
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help=say("net.serve.port"))] = None,
    save: Annotated[Path | None, typer.Option(metavar="PATH", help=say("net.serve.save"))] = None,
    public: Annotated[str | None, typer.Option(metavar="HOST[:PORT]", help=say("net.serve.public"))] = None,
    rules: Rules = None,
) -> None:
    from game.net.addresses import Endpoint, is_loopback
    from game.net.hosting import NetworkHost, lock_save
    from game.saves.envelope import looks_like_a_save
    from game.saves.writing import Writer
    from game.tiled import scenario_path

    saved = Path(source) if looks_like_a_save(scenario_path(source)) else None
    if saved and rules:
        raise Mistake(say("cli.play.fixed_in_a_save"))
    path, writer = save or saved or _new_save_path(), Writer()
    with ExitStack() as stack:
        stack.callback(lock_save(path))
        game = _game(source, saved, path, rule_names(rules))
        network = stack.enter_context(closing(NetworkHost(game, Endpoint(bind, port, public))))
        if path.exists() and path.stat().st_size and not game.record().credentials:
            _keep_a_copy(path)
        network.host.on_change = lambda record: writer.write(path, record)
        writer.write(path, network.host.record())
        typer.echo(json.dumps({side: str(network.invitations[side]) for side in Side}))
        credentials = network.credentials
        _tell(say("net.serve.saving", path=path))
        if is_loopback(credentials.address) and not credentials.public_address:
            _tell(say("net.serve.only_here"))
        else:
            _tell(say("net.serve.listening", address=credentials.address, port=credentials.port))
        _run(network)
        lacking = set(Side) - set(network.host.lobby.have_record)
        _tell(say("net.serve.over_unheard" if lacking else "net.serve.over", path=path))


def _new_save_path() -> Path:
    from game.saves import SaveFolder

    return SaveFolder().path_for(say("net.serve.save_name", time=datetime.now(), process=os.getpid()))


def _game(source: str, saved: Path | None, path: Path, rules: tuple[str, ...]) -> "Game":
    """Return the game to host. A file at `path` is gone on with or refused, and never replaced by another game."""
    from game.net.hosting import new_game, saved_game

    if not (os.path.exists(path) and path.stat().st_size):  # noqa: PTH110 (Path.exists can raise)
        return saved_game(saved) if saved else new_game(source, rules)
    game = saved_game(path)
    if not (saved and os.path.realpath(saved) == os.path.realpath(path)):
        if not game.record().credentials:
            raise Mistake(say("net.serve.other_save", path=path))
        _tell(say("net.serve.going_on", path=path))
    return game


def _keep_a_copy(path: Path) -> None:
    """Keep a save as it was before it was first hosted, with its own dice and its computer players."""
    from game.saves.files import as_save_errors

    copy = path.with_stem(say("net.serve.copy_name", name=path.stem, time=datetime.now()))
    with as_save_errors(copy):
        shutil.copy2(path, copy)
    _tell(say("net.serve.copied", path=copy))


def _run(network: "NetworkHost") -> None:
    """Host until the campaign is over, and each guest has the record or has stayed away too long."""
    while not network.host.is_over:
        _poll(network)
    ended = last_seen = time.monotonic()
    while lacking := set(Side) - set(network.host.lobby.have_record):
        now = time.monotonic()
        last_seen = now if lacking & network.connected else last_seen
        if now - last_seen > WAIT_FOR_ABSENT_SECONDS or now - ended > WAIT_IN_ALL_SECONDS:
            return
        _poll(network)


def _poll(network: "NetworkHost") -> None:
    before = network.connected
    network.server.wait(0.5)
    network.poll()
    for side in sorted(before ^ network.connected):
        _tell(say("net.serve.left" if side in before else "net.serve.joined", side=say(f"net.side.{side}")))
    while network.notices:
        _tell(network.notices.pop(0))


def _tell(text: str) -> None:
    """Print to standard error, since standard output is kept for the invitations."""
    typer.echo(text, err=True)
