"""The greeting and the limits, with stand-ins for the other end on loopback."""

import json
import socket
import ssl
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from http import HTTPStatus

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.content.sides import Side
from game.match import ConnectionState, read_invitation
from game.net import client, limits, link, tls
from game.net.invitation import Invitation, new_token
from game.net.link import Rejection
from game.protocol.codec import encode
from game.protocol.messages import Request, Say
from game.release import release
from tests.net.playing import until


@pytest.fixture
def dial(host):
    """Returns a bare connection to the host, which has sent a greeting."""
    invitation = read_invitation(host.invitation)

    stack = ExitStack()

    def dial(text=None, **fields):
        bare = stack.enter_context(
            connect(f"wss://{invitation.address}", ssl=tls.client_context(), proxy=None, close_timeout=1)
        )
        bare.send(text or json.dumps({"release": release(), "token": invitation.token, "session": "1"} | fields))
        return bare

    with stack:
        yield dial


@pytest.fixture
def stand_in():
    """Starts a server with a handler, and returns an invitation to it."""
    servers = []

    def start(handler, **options):
        certificate, key = tls.new_certificate()
        servers.append(
            server := serve(
                handler,
                "127.0.0.1",
                0,
                ssl=tls.server_context(certificate, key),
                close_timeout=1,
                open_timeout=2,
                **options,
            )
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return Invitation("127.0.0.1", server.socket.getsockname()[1], new_token(), tls.fingerprint(certificate))

    yield start
    for server in servers:
        server.shutdown()


def close_code(bare, host):
    def is_closed():
        with suppress(TimeoutError, ConnectionClosed):
            bare.recv(0)
        return bare.protocol.close_code is not None

    until(is_closed, host)
    return bare.protocol.close_code


def failure(guest, *others):
    until(lambda: guest.state is ConnectionState.FAILED, guest, *others)
    return guest.why


def welcoming(*messages):
    def handler(connection):
        with suppress(ConnectionClosed):
            connection.recv()
            connection.send(json.dumps({"release": release(), "side": "german", "commitment": "0"}))
            for message in messages:
                connection.send(message)
            connection.recv()

    return handler


def test_a_wrong_token_is_final(host, join):
    guest = join(replace(read_invitation(host.invitation), token=new_token()))
    assert "no seat for this invitation" in failure(guest, host)
    assert not guest.has_game


def test_the_hosts_own_seat_cannot_be_taken(host, dial):
    assert close_code(dial(token=host._network.credentials.tokens[host.side]), host) == Rejection.WRONG_TOKEN


def test_a_host_with_another_certificate_is_told_nothing(stand_in, join):
    heard, ended = [], threading.Event()

    def listen(connection):
        heard.append(str(connection.request))
        with suppress(ConnectionClosed):
            heard.extend(connection)
        ended.set()

    invitation = replace(stand_in(listen), fingerprint="0" * 64)
    assert "not the one that made this invitation" in failure(join(invitation))
    assert ended.wait(10)
    assert len(heard) == 1
    assert invitation.token not in heard[0]


def test_another_release_is_refused_in_words_at_both_ends(host, join, monkeypatch):
    monkeypatch.setattr(client, "release", lambda: "9.9\x1b")
    assert f"The host has release {release()}" in failure(join(host.invitation), host)
    host.poll()
    assert "A guest with release 9.9 was turned away" in host.take_notices()[0]


def test_neither_a_redirect_nor_a_proxy_is_followed(stand_in, join, monkeypatch):
    paths = []

    def redirect(connection, request):
        paths.append(request.path)
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = "/elsewhere"
        return response

    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        guest = join(stand_in(welcoming(), process_request=redirect))
        until(lambda: guest.why, guest)
    assert ("not a Rattenkrieg host" in guest.why, set(paths)) == (True, {"/"})


@pytest.mark.parametrize("message", ["{}", "[" * 50_000, b"{}", '{"type":"Chat","start":0,"lines":[]}'], ids=len)
def test_nonsense_from_a_host_is_final(stand_in, join, message):
    assert "not a game that this release can play" in failure(join(stand_in(welcoming(message))))


def test_too_large_a_message_from_a_host_is_final(stand_in, join, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_HOST_MESSAGE", 1000)
    assert "larger than the limit" in failure(join(stand_in(welcoming("x" * 1001))))


def test_a_guest_notices_a_link_that_has_gone_silent(stand_in, join, monkeypatch):
    monkeypatch.setitem(link.WEBSOCKET_OPTIONS, "ping_interval", 0.05)
    monkeypatch.setitem(link.WEBSOCKET_OPTIONS, "ping_timeout", 0.05)
    visits = []

    def fall_silent(connection):
        visits.append(connection)
        send = connection.protocol.send_frame
        connection.protocol.send_frame = lambda frame: None if frame.opcode.name == "PONG" else send(frame)
        welcoming()(connection)

    guest = join(stand_in(fall_silent))
    until(lambda: len(visits) > 1, guest)
    assert guest.state is ConnectionState.CONNECTING
    guest.close()


def test_a_replaced_guest_that_missed_being_told_cannot_come_back(host, dial):
    first = dial(session="desk")
    first.recv(10)
    first.close()
    dial(session="laptop").recv(10)
    assert close_code(dial(session="desk"), host) == Rejection.REPLACED


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{}", Rejection.BAD_MESSAGE),
        (b"\xff", Rejection.BAD_MESSAGE),
        ("x" * 70_000, Rejection.TOO_LARGE),
        (encode(Request(10**7, Say("last"))), Rejection.BAD_MESSAGE),
    ],
    ids=["no type", "bytes", "too large", "the last number"],
)
def test_nonsense_from_a_guest_ends_its_connection_and_nothing_else(host, dial, join, message, code):
    bare = dial()
    with suppress(ConnectionClosed):  # The host may refuse a large message before all of it is sent.
        bare.send(message)
    # Closing with data unread resets the connection, and the reset can overtake the close frame.
    reset = [CloseCode.ABNORMAL_CLOSURE] if code is Rejection.TOO_LARGE else []
    assert close_code(bare, host) in [code, *reset]
    guest = join(host.invitation)
    until(lambda: guest.has_game, host, guest)


@pytest.mark.parametrize("greeting", ["hello", "[]", "[" * 50_000, '{"token": 1}', '{"token": "\\ud800"}'], ids=len)
def test_a_stranger_is_told_nothing(dial, greeting):
    with pytest.raises(ConnectionClosed):
        dial(greeting).recv(10)


def test_a_guest_that_floods_is_read_no_faster_than_the_limit(host, dial, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 50)
    start, bare = time.monotonic(), dial()
    for number in range(1, 27):
        bare.send(encode(Request(number, Say("spam"))))
    until(lambda: len(host.chat) == 26, host)
    assert time.monotonic() - start >= 0.5 - 2 * time.get_clock_info("monotonic").resolution


def test_a_guest_that_falls_too_far_behind_is_dropped(host, dial, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNSENT", 5)
    bare = dial()
    until(lambda: len(host.connected) == 2, host)
    for _ in range(50):
        host._network._links[Side.GERMAN].send("x" * 2**20)
    until(lambda: len(host.connected) == 1, host)
    assert close_code(bare, host) == 1006


def test_idle_strangers_neither_keep_a_guest_out_nor_push_one_off(host, guest, join, closing, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 3)
    seated = host._network._links[Side.GERMAN]
    strangers = [closing(socket.create_connection(("127.0.0.1", host.endpoint.port), 5)) for _ in range(6)]
    assert [each.recv(1) for each in strangers[:3]] == [b""] * 3
    guest.say("still here")
    until(lambda: guest.chat, host, guest)
    assert host._network._links[Side.GERMAN] is seated
    second = join(host.invitation)
    until(lambda: second.has_game, host, second)


def test_a_stranger_that_does_not_greet_is_dropped_in_time(host, monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.1)
    with connect(f"wss://127.0.0.1:{host.endpoint.port}", ssl=tls.client_context(), proxy=None) as bare:
        assert close_code(bare, host) == 1000


def test_only_tls_1_3_is_spoken(host):
    context = tls.client_context()
    context.minimum_version = context.maximum_version = ssl.TLSVersion.TLSv1_2
    with socket.create_connection(("127.0.0.1", host.endpoint.port), 5) as plain, pytest.raises(OSError):  # noqa: PT011
        context.wrap_socket(plain)
