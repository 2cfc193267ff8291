import socket

import pytest

from game.content.sides import Side
from game.match import GuestMatch, HostedMatch, load_replay
from game.saves import SaveFolder
from game.ui.network.battle import NetworkBattleScreen
from game.ui.network.host import HostNewScreen, HostSaveScreen
from game.ui.screens.set_up import SetUpScreen
from tests.match.seating import CAMPAIGN, match_from
from tests.support import write_map
from tests.ui.network.ends import DUEL, LOOPBACK, host_from_the_window, join_from_the_window, until


@pytest.fixture
def port():
    """A free one, reserved without listening on it."""
    with socket.socket() as reserved:
        reserved.bind((LOOPBACK, 0))
        return reserved.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def leave(ui):
    ui.press("Esc")
    ui.click("main_menu")
    ui.click("Main menu")


def test_a_hosted_game_listens_only_while_it_is_played_and_keeps_its_invitation(ui, app, tmp_path, port):
    host_from_the_window(ui, app, write_map(DUEL, tmp_path), port)
    ui.click("copy")
    invitation = ui.window.clipboard
    assert invitation.startswith(f"rattenkrieg://{LOOPBACK}:{port}/")
    assert is_listening(port)
    ui.click("close")
    ui.press("Esc")
    assert [ui.find(name) for name in ("restart", "turns")] == [None, None]
    ui.click("main_menu")
    assert ui.shows("choose Continue or Load")
    ui.click("Main menu")
    ui.click("load")
    assert ui.shows("Over a network")
    assert not any((widget.id or "").startswith("turns.") for widget in ui.widgets())
    ui.press("Esc")
    ui.click("continue")
    assert isinstance(ui.screen, HostSaveScreen)
    assert ui.find("side.german") is None
    assert not is_listening(port)
    ui.click("onward")
    assert (app.flow.match.invitation, app.flow.match.sides) == (invitation, (Side.SOVIET,))


def test_a_port_in_use_or_out_of_range_is_explained_and_the_form_kept(ui, app, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        host_from_the_window(ui, app, write_map(DUEL, tmp_path), taken.getsockname()[1])
    assert ui.shows("Choose another port")
    ui.click("OK")
    ui.click("port")
    ui.press("End", "Ctrl+Backspace")
    ui.type("70000")
    ui.click("onward")
    assert ui.shows("70000 is not a port")
    assert app.flow is None


def test_what_is_chosen_under_host_is_hosted_and_nothing_else(ui, app, port):
    app.folder.named_folder.mkdir(parents=True)
    match_from(DUEL).save(app.folder.path_for("duel"))
    ui.click("host")
    for path in (["campaign"], ["battles", "onward"], ["random", "onward"]):
        for target in path:
            ui.click(target)
        assert isinstance(ui.screen, HostNewScreen)
        ui.press(*["Esc"] * len(path))
    ui.press("Esc")
    ui.click("campaign")
    assert type(ui.screen) is SetUpScreen
    ui.press("Esc")
    for target in ("host", "load", "open.duel", "side.german", "port"):
        ui.click(target)
    ui.type(str(port))
    ui.click("onward")
    assert isinstance(app.flow.match, HostedMatch)
    assert app.flow.match.side is Side.GERMAN


def test_a_guest_joins_by_pasting_and_rejoins_in_one_click_under_the_same_name(ui, app, remote_host):
    host = remote_host()
    ui.click("join")
    ui.window.clipboard = "see you at eight"
    ui.press("Ctrl+V")
    assert ui.shows("That is not an invitation")
    ui.click("name")
    ui.type("Ян {0}")
    ui.window.clipboard = f"Here it is:\n{host.invitation}\n"
    ui.press("Ctrl+V", "Enter")
    until(ui, lambda: host.names.get(Side.GERMAN) == "Ян {0}" and app.flow, host)
    ui.press("Esc")
    assert [ui.find(name) for name in ("save", "restart", "turns", "invitation")] == [None] * 4
    ui.press("Esc")
    leave(ui)
    until(ui, lambda: host.connected == (Side.SOVIET,), host)
    ui.click("join")
    assert ui.find("name").value == "Ян {0}"
    ui.click("rejoin")
    until(ui, lambda: isinstance(ui.screen, NetworkBattleScreen), host)


def test_a_refusal_is_explained_and_an_absent_host_is_waited_for(ui, app, remote_host):
    host = remote_host()
    *start, token, fingerprint = host.invitation.split("/")
    join_from_the_window(ui, "/".join([*start, "0" * len(token), fingerprint]))
    until(ui, lambda: ui.shows("no seat for this invitation"), host)
    ui.press("Enter", "Esc")
    host.close()
    join_from_the_window(ui, host.invitation)
    until(ui, lambda: ui.shows("Nobody is hosting"))
    ui.click("cancel")
    assert app.flow is None


def test_a_guest_from_the_command_line_opens_the_game_and_can_take_back_a_lost_seat(
    ui, app, remote_host, closing, tmp_path
):
    host = remote_host()
    ui.window.change_settings(player_name="Remembered")
    app._open(closing(GuestMatch(host.invitation, app.folder)), None)
    until(ui, lambda: host.names.get(Side.GERMAN) == "Remembered", host)
    rival = closing(GuestMatch(host.invitation, SaveFolder(tmp_path / "rival")))
    until(ui, lambda: ui.shows("used somewhere else"), host, rival)
    ui.click("rejoin")
    until(ui, lambda: app.flow and app.flow.match.connected, host)


def test_a_game_that_ends_while_the_guest_is_away_can_be_hosted_until_they_have_the_record(
    ui, app, seated, closing, tmp_path
):
    guest = seated("host")
    guest.close()
    until(ui, lambda: ui.shows("Guest is not connected"))
    for target in ("menu", "concede", "Concede", "onward"):
        ui.click(target)
    assert ui.shows("has not seen the end")
    ui.press("Enter")
    app.load(app.folder.autosaves()[0].path)
    ui.click("onward")
    guest = closing(GuestMatch(guest.invitation, SaveFolder(tmp_path / "other")))
    until(ui, lambda: guest.audit and app.flow.match.is_finished, guest)
    ui.click("onward")
    assert app.flow is None
    assert not app.folder.autosaves()[0].summary.hosted


def test_the_replay_of_an_unfinished_hosted_campaign_shows_neither_sides_secrets(app, seated):
    seated("host", CAMPAIGN)
    app.flow.concede(Side.SOVIET)
    (finished,) = app.folder.finished()
    assert load_replay(finished.path).viewers == [None]
