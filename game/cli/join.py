"""`rattenkrieg join`: takes a seat at somebody else's host, in the window or with a computer player."""

from contextlib import closing
from typing import Annotated

import typer

from game.ai.roster import HUMAN, LEVELS, RANDOM, find_player, is_own_player, known_name
from game.cli.mistakes import Mistake
from game.text import say


def join(
    # A list, since an invitation that was wrapped and pasted without quotes comes in pieces.
    invitation: Annotated[list[str], typer.Argument(metavar="INVITATION", help=say("net.join.invitation"))],
    player: Annotated[
        str | None, typer.Option(metavar="WHO", help=say("net.join.player", levels=", ".join(LEVELS)))
    ] = None,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help=say("net.join.name"))] = "",
) -> None:
    who = player if player and is_own_player(player) else known_name(player or HUMAN, (HUMAN, RANDOM, *LEVELS))
    if who == HUMAN:
        from game.match import GuestMatch
        from game.ui import launch

        with closing(GuestMatch(" ".join(invitation), name=name)) as match:
            launch(match)
    else:
        find_player(who)  # Fail before the seat is taken from anybody.
        _play_without_a_window(" ".join(invitation), who, name or who)


def _play_without_a_window(text: str, who: str, name: str) -> None:
    from game.host.fairness import AuditOutcome
    from game.net.bot import play_to_the_end
    from game.net.guest import NetworkSeat
    from game.net.invitation import read_invitation
    from game.net.joined import JoinedGames
    from game.saves import SaveFolder

    invitation, joined = read_invitation(text), JoinedGames(SaveFolder())
    with closing(NetworkSeat(invitation, joined, name)) as guest:
        play_to_the_end(guest, who, lambda news: typer.echo(news, err=True))
    if guest.audit is None:
        typer.echo(say("net.join.was_over"))
    else:
        result = guest.seat.view.result
        winner = result and result.winner
        typer.echo(say("net.join.won", side=say(f"net.side.{winner}")) if winner else say("net.join.drawn"))
        if guest.audit.outcome is AuditOutcome.FAILED:
            raise Mistake(guest.audit.text)
        typer.echo(guest.audit.text)
    if (path := joined.record_path(invitation)).exists():
        typer.echo(say("net.join.record", path=path))
