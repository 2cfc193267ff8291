"""A hosted match and its guest, over loopback."""

import os
import socket
import stat
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from game import Game
from game.content.sides import Side
from game.host.verify import verify
from game.match import (
    AuditOutcome,
    ConnectionState,
    Endpoint,
    HostedMatch,
    HostedSaveError,
    JoinedGames,
    LocalMatch,
    NetworkError,
    Players,
    RequestRefused,
    load_replay,
)
from game.saves import SaveFolder
from game.saves.reading import read_save
from game.saves.writing import write_save
from tests.match.seating import host_of, played
from tests.net.playing import concede_the_campaign, play_until, until
from tests.tiled.sketch import armies, battle


def test_a_campaign_is_played_and_the_guest_checks_and_keeps_its_record(host, guest, tmp_path):
    play_until(lambda: guest.audit, host, guest)
    assert guest.audit.outcome is AuditOutcome.PASSED, guest.audit.text
    assert (guest.part.number, guest.result) == (2, host.result)
    assert int(guest.seed).bit_length() > 100
    (kept,) = SaveFolder(tmp_path / "guest").finished()
    assert load_replay(kept.path).end == guest.replay().end == host.replay().end
    assert "PRIVATE KEY" not in kept.path.read_text()
    host.close()
    until(lambda: guest.state is ConnectionState.FINISHED, guest)


def test_a_guest_follows_a_branch_with_its_own_content_and_survivors(closing, join, tmp_path):
    (tmp_path / "own.toml").write_text("[units.sailor]\nlike = 'rifle'\nname = 'Sailors'")
    armies().set(title="lost").write(tmp_path, "lost.tmx")
    first = battle().set(next_if_german="lost.tmx", content="own.toml", carry_survivors=True, soviet_briefing="Land.")
    path = first.unit("b2", "pavlov", kind="sailor").write(tmp_path)
    host = closing(HostedMatch.new(path, Side.SOVIET, Endpoint(port=0)))
    guest = join(host.invitation)
    until(lambda: guest.has_game, host, guest)
    assert (guest.view().units["pavlov"].name, guest.view().terms.soviet_briefing) == ("Soviet Sailors pavlov", "")
    concede_the_campaign(host, guest)
    until(lambda: guest.audit, host, guest)
    assert (guest.audit.outcome, guest.view().terms.title) == (AuditOutcome.PASSED, "lost")
    assert "pavlov" in guest.view().units


def test_names_chat_and_marks_reach_both_as_plain_text(host, guest, join):
    assert host.names == guest.names == {Side.SOVIET: "Host", Side.GERMAN: "Guest"}
    assert host.connected == guest.connected == tuple(Side)
    guest.say("\x1b[2J{0}\n<b>Привет</b>\u202e" + "!" * 100_000)
    guest.point_at(3)
    until(lambda: len(guest.chat) == 2, host, guest)
    line, mark = host.take_new_chat()
    assert (line.side, line.text, mark.place) == (Side.GERMAN, "[2J{0} <b>Привет</b>".ljust(300, "!"), 3)
    assert (guest.take_new_chat(), guest.take_new_chat()) == ([line, mark], [])
    later = join(host.invitation)
    until(lambda: later.has_game and later.chat, host, later)
    assert (later.chat, later.take_new_chat()) == ([line, mark], [])


def test_an_arrival_wakes_the_window_but_changes_nothing_until_it_polls(host, guest):
    woken = threading.Event()
    host.wake_with(woken.set)
    woken.clear()
    guest.say("hello")
    assert woken.wait(10)
    assert not host.chat


def test_a_refusal_comes_from_poll(host, guest):
    guest.play("fire nobody nothing")
    with pytest.raises(RequestRefused):
        until(lambda: False, host, guest)


def test_what_is_played_while_the_host_is_away_is_played_once_when_it_is_back(host, guest, closing, tmp_path):
    autosaver = host.autosave_to(SaveFolder(tmp_path / "host"))
    play_until(lambda: guest.to_act is guest.side, host, guest)
    guest.take_new_steps()
    before, invitation, timeline = played(host), host.invitation, guest.log()
    host.close()
    until(lambda: guest.state is ConnectionState.CONNECTING, guest)
    assert "Trying again" in guest.why
    guest.play("buy car")
    assert (guest.is_waiting, guest.connected) == (True, ())
    again = closing(HostedMatch.load(autosaver.latest))
    until(lambda: not guest.is_waiting, again, guest)
    assert (again.invitation, again.side) == (invitation, Side.SOVIET)
    assert list(map(str, played(again)[len(before) :])) == ["buy car"]
    assert guest.log() is timeline
    assert guest.take_new_steps()[-1].action.target == "car"


def test_the_disk_has_an_action_before_the_guest_does(host, guest, tmp_path):
    autosaver = host.autosave_to(SaveFolder(tmp_path / "host"))
    host.concede(host.side)
    assert read_save(autosaver.latest).parts[0].log.last.side is host.side
    assert guest.result is None


def test_a_second_guest_takes_the_seat_and_the_first_gives_up(host, guest, join):
    second = join(host.invitation)
    until(lambda: guest.state is ConnectionState.FAILED and second.has_game, host, guest, second)
    assert "somewhere else" in guest.why
    second.say("mine")
    until(lambda: second.chat, host, guest, second)
    assert host.connected == tuple(Side)


@pytest.mark.usefixtures("guest")
def test_a_joined_game_is_remembered_until_it_is_over(host, join, tmp_path):
    joined = JoinedGames(SaveFolder(tmp_path / "guest"))
    (game,) = joined.unfinished()
    assert (str(game.invitation), game.side, game.opponent) == (host.invitation, Side.GERMAN, "Host")
    later = join(game.invitation)
    until(lambda: later.has_game, host, later)
    concede_the_campaign(host, later)
    until(lambda: later.audit, host, later)
    assert joined.unfinished() == []


def test_a_host_that_changes_its_dice_between_visits_is_refused(host, guest, join, closing, tmp_path):
    guest.close()
    host.close()
    host_of(host).game.state.reseed(5)
    host.save(tmp_path / "game.save")
    again = closing(HostedMatch.load(tmp_path / "game.save"))
    later = join(again.invitation)
    until(lambda: later.state is ConnectionState.FAILED, again, later)
    assert "not those of the game that you joined" in later.why


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a user's folders private by other means")
def test_only_the_owner_can_read_credentials_and_a_finished_game_has_none(host, guest, tmp_path):
    folder = SaveFolder(tmp_path / "host")
    host.autosave_to(folder)
    host.save(tmp_path / "named.save")
    concede_the_campaign(host, guest)
    token = host.invitation.split("/")[-2]
    holders = [path for path in tmp_path.rglob("*") if path.is_file() and token in path.read_text()]
    assert {path.parent.name for path in holders} == {tmp_path.name, "autosaves", "joined"}
    assert {stat.S_IMODE(path.stat().st_mode) for path in holders} == {0o600}
    assert read_save(folder.finished()[0].path).is_over


def test_a_hosted_save_does_not_open_at_one_screen_by_itself(host, closing, tmp_path):
    host.save(path := tmp_path / "game.save")
    host.close()
    with pytest.raises(HostedSaveError, match="both players’ secrets"):
        LocalMatch.load(path)
    assert LocalMatch.load(path, at_one_screen=True).hot_seat
    assert closing(HostedMatch.load(path, Side.GERMAN)).side is Side.SOVIET
    with pytest.raises(NetworkError, match="being hosted already"):
        HostedMatch.load(path, endpoint=Endpoint(port=0))


def test_a_game_against_the_computer_is_reseeded_once_and_its_hatch_rolls_end(campaign, closing, join, tmp_path):
    LocalMatch.new(campaign, Players("veteran", "human"), seed=1).save(path := tmp_path / "game.save")
    first = HostedMatch.load(path, endpoint=Endpoint(port=0))
    first.save(path)
    first.close()
    host = closing(HostedMatch.load(path))
    guest = join(host.invitation)
    until(lambda: guest.has_game, host, guest)
    assert (host.side, host.players) == (Side.GERMAN, Players())
    assert host.take_notices() == guest.take_notices() != []
    assert guest.part.config.solo == (Side.SOVIET,)
    (host if host.to_act is host.side else guest).set_army(["car"])
    play_until(lambda: guest.audit, host, guest)
    assert guest.audit.outcome is AuditOutcome.PASSED, guest.audit.text
    assert (guest.part.config.solo, guest.seed) == ((), None)
    record = host_of(host).record()
    (seed,) = [entry.seed for part in record.parts for entry in part.log if entry.seed is not None]
    assert min(seed, record.parts[1].setup.seed).bit_length() > 100
    assert verify(record).played


def test_a_save_with_two_people_in_it_needs_a_side(campaign, tmp_path):
    Game.new(campaign).save(path := tmp_path / "game.save")
    with pytest.raises(NetworkError, match="which side"):
        HostedMatch.load(path)


@pytest.mark.parametrize("damage", [{"private_key": "none"}, {"certificate": "é"}, {"tokens": dict.fromkeys(Side, "")}])
def test_damaged_credentials_are_refused(host, tmp_path, damage):
    host.close()
    record = host_of(host).record()
    lobby = replace(record.lobby, credentials=replace(record.credentials, **damage))
    write_save(path := tmp_path / "game.save", replace(record, lobby=lobby))
    with pytest.raises(NetworkError, match="damaged"):
        HostedMatch.load(path)


def test_a_port_in_use_is_named(host, campaign):
    with pytest.raises(NetworkError, match=f"cannot listen on 127.0.0.1:{host.endpoint.port}"):
        HostedMatch.new(campaign, Side.SOVIET, Endpoint(port=host.endpoint.port))


def test_the_invitation_names_the_public_address(campaign, closing):
    host = closing(HostedMatch.new(campaign, Side.SOVIET, Endpoint(port=0, public_address="games.example.org:5000")))
    assert host.invitation.startswith("rattenkrieg://games.example.org:5000/")
    assert host.endpoint.address == "127.0.0.1"


def test_ipv6(campaign, closing, join):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    host = closing(HostedMatch.new(campaign, Side.SOVIET, Endpoint("::1", 0)))
    guest = join(host.invitation)
    until(lambda: guest.has_game, host, guest)
    assert guest.address.startswith("[::1]:")


def test_a_local_game_imports_no_networking():
    code = "import sys, game.match; print({'websockets', 'cryptography'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
