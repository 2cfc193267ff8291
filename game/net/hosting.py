"""`NetworkHost`: a host whose guests come over a network."""

import os
import traceback
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path

from filelock import FileLock, Timeout

from game.api import Game
from game.content.sides import Side
from game.host import fairness
from game.host.host import Host
from game.host.players import Players
from game.net import limits, tls
from game.net.addresses import THIS_MACHINE, USUAL_PORT, Endpoint, reachable_address
from game.net.errors import NetworkError
from game.net.events import Channel, Closed, Opened, Problem, Received
from game.net.invitation import Invitation, is_token, new_token, read_address, read_host, with_port
from game.net.link import Rejection
from game.net.server import Listener, Server
from game.protocol.codec import BadMessage, decode_request, encode
from game.protocol.messages import HostMessage, Update
from game.saves.reading import read_save
from game.saves.record import Credentials
from game.saves.writing import Writer
from game.scenario.scenario import Scenario
from game.text import say


def new_game(source: str | os.PathLike[str] | Scenario, rules: Iterable[str] = ()) -> Game:
    """Return a scenario or a map, begun with a seed that cannot be guessed."""
    return Game.new(source, seed=fairness.new_seed(), rules=rules)


def saved_game(path: str | os.PathLike[str]) -> Game:
    """Return a saved game to host. One that has not been hosted before gets new dice."""
    record = read_save(path)
    if record.credentials:
        return Game.resume(record)
    if record.is_over:
        raise NetworkError(say("net.host.over", path=path))
    # Destinations that were set at a shared screen belong to neither seat.
    destinations = {side: units for side, units in record.destinations.items() if side}
    return fairness.reseeded(replace(record, destinations=dict(destinations.items()), lobby=None))


def lock_save(path: Path) -> Callable[[], None]:
    """Claim a save for this host, and return the function that frees it. Raise `NetworkError` if another has it."""
    real = Path(os.path.realpath(path))
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
    with suppress(OSError):  # Where no lock can be made, no host can be saving either.
        try:
            lock.acquire()
        except Timeout:
            raise NetworkError(say("net.host.save_in_use", path=path)) from None
    return lock.release


class NetworkHost:
    """Listens from the moment it is made. Guests are seated and obeyed only within `poll`, on the caller's thread."""

    def __init__(self, game: Game, endpoint: Endpoint, own_side: Side | None = None) -> None:
        """No guest can take `own_side`. Raise `NetworkError` if it cannot listen."""
        self.host = Host(game, Players(), apart=True)
        self.notices = [say("net.hatch_rolls", side=say(f"net.side.{side}")) for side in game.state.setup.solo]
        """What the player who hosts should be told. The reader empties it."""
        self.host.on_fault = self._note_fault
        self._links: dict[Side, Channel] = {}
        last = self.host.lobby.credentials or Credentials(*tls.new_certificate(), {side: new_token() for side in Side})
        with ExitStack() as on_failure:
            listener = on_failure.enter_context(_listen(endpoint, last))
            address, port = listener.getsockname()[:2]
            public = last.public_address if endpoint.public_address is None else endpoint.public_address.strip()
            self.credentials = replace(
                last, host_side=own_side or last.host_side, address=address, port=port, public_address=public
            )
            try:
                self.invitations = _invitations(self.credentials, [side for side in Side if side is not own_side])
                context = tls.server_context(last.certificate, last.private_key)
            except (OSError, ValueError, KeyError) as error:
                raise NetworkError(say("net.host.bad_credentials")) from error
            on_failure.pop_all()
        self.host.lobby = replace(self.host.lobby, credentials=self.credentials)
        tokens = {side: invitation.token for side, invitation in self.invitations.items()}
        self.server = Server(listener, context, tokens, fairness.commitment(self.host.record()))
        self.server.start()

    @property
    def connected(self) -> set[Side]:
        return set(self._links)

    def poll(self) -> None:
        """Deal with what has arrived, without waiting for more."""
        for event in self.server.take():
            match event:
                case Opened(link):
                    self._seat(link)
                case Received(link, data) if self._links.get(link.side) is link:
                    self._obey(link, data)
                case Closed(link) if self._links.get(link.side) is link:
                    self._unseat(link)
                case Problem(text):
                    self.notices.append(text)

    def close(self) -> None:
        self.server.stop()

    def _seat(self, link: Channel) -> None:
        has_record = False

        def send(message: HostMessage) -> None:
            nonlocal has_record
            link.send(encode(message))
            if isinstance(message, Update) and self.host.is_over and not has_record:
                has_record = True
                link.send(Writer().text(self.host.record().for_sharing()).encode())

        self._links[link.side] = link
        self.host.connect(link.side, send)

    def _unseat(self, link: Channel) -> None:
        del self._links[link.side]
        self.host.disconnect(link.side)

    def _obey(self, link: Channel, data: str | bytes) -> None:
        try:
            request = decode_request(data)
            # A number near the codec's limit would leave this seat none for the rest of the game.
            if request.number > self.host.acknowledged(link.side) + limits.MOST_SKIPPED_NUMBERS:
                raise BadMessage("a request number that is too far ahead")
        except BadMessage:
            link.close(Rejection.BAD_MESSAGE)
            self._unseat(link)
        else:
            self.host.handle(link.side, request)

    def _note_fault(self, error: Exception) -> None:
        """Say where the game's code failed. The error's own words are left out, since they could name a secret."""
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = {"file": Path(frame.filename).name, "line": frame.lineno}
        self.notices.append(say("net.host.fault", kind=type(error).__name__, **where))


def _listen(endpoint: Endpoint, last: Credentials) -> Listener:
    address = read_host(endpoint.address or last.address or THIS_MACHINE)
    address = THIS_MACHINE if address == "localhost" else address
    try:
        ip_address(address)
    except ValueError:
        raise NetworkError(say("net.host.not_an_address", address=address)) from None
    # Invitations that are already out name the last port, so it is given up only if that was asked for.
    if endpoint.port is None:
        ports = [last.port] if last.port else [USUAL_PORT, 0]
    else:
        ports = [endpoint.port] if endpoint.port else [last.port, 0]
    for port in ports[:-1]:
        with suppress(OSError, OverflowError):
            return Listener(address, port)
    try:
        return Listener(address, ports[-1])
    except (OSError, OverflowError) as error:
        cause = os.strerror(number) if (number := getattr(error, "errno", None)) else str(error).rstrip(".")
        raise NetworkError(say("net.host.cannot_listen", address=with_port(address, ports[-1]), cause=cause)) from error


def _invitations(credentials: Credentials, sides: Iterable[Side]) -> dict[Side, Invitation]:
    host, port = read_address(credentials.public_address or reachable_address(credentials.address))
    fingerprint = tls.fingerprint(credentials.certificate)
    invitations = {
        side: Invitation(host, port or credentials.port, credentials.tokens[side], fingerprint) for side in sides
    }
    if not all(is_token(invitation.token) for invitation in invitations.values()):
        raise ValueError("a token that anybody could guess")
    return invitations
