"""Hosting: choosing what to play, and then the side, the name and the address. Only the last button listens."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.sides import Side
from game.match import THIS_MACHINE, USUAL_PORT, Endpoint, HostedMatch, NetworkError, SavedHosting, local_addresses
from game.saves import SaveError
from game.saves.summary import read_summary
from game.text import say
from game.tiled import MapError
from game.ui.kit import (
    Anchor,
    Callback,
    Child,
    Clickable,
    Column,
    Dialog,
    Divider,
    GridLayout,
    Label,
    Panel,
    RadioGroup,
    Scroll,
    TextField,
    Widget,
    theme,
)
from game.ui.navigation import CAMPAIGN, AppNavigator
from game.ui.network.name_field import NameField, form_row
from game.ui.screens.page import Page, main_button
from game.ui.screens.set_up import SetUpScreen

_LONGEST_ADDRESS = 260
_NEVER_HOSTED = SavedHosting(None, None)


class HostMenu(Page):
    """The menu of what to host. While it lies beneath the usual lists, whatever is chosen there is hosted."""

    shade = 0.4

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._choices: dict[str, Callback] = {
            "campaign": partial(app.set_up, CAMPAIGN),
            "battles": app.show_battles,
            "random": app.show_random_battle,
            "own_maps": app.show_own_maps,
            "load": app.show_saves,
        }

    def build(self) -> Widget:
        tiles = [
            Clickable(
                Column(
                    Label(say(f"network.host.what.{name}.name"), theme.HEADING),
                    Label(say(f"network.host.what.{name}.note"), theme.NOTE),
                    gap=2,
                ),
                action,
                pad=(14, 10),
                id=name,
            )
            for name, action in self._choices.items()
        ]
        content = Scroll(Label(say("network.host.about"), theme.PROSE), *tiles, gap=10)
        body = Anchor(Panel(content, look=theme.GLASS, pad=(22, 18)), x="stretch")
        return self.framed(say("network.host.title"), body, buttons=self.back(), width=640)


class HostForm:
    """The fields for the host's side, name and address, which new and saved games share."""

    def __init__(self, app: AppNavigator, saved: SavedHosting = _NEVER_HOSTED) -> None:
        self._app, self._saved, self._name = app, saved, NameField(app.window)
        self._addresses = {each.address: each.interface for each in local_addresses()}
        self._addresses[THIS_MACHINE] = say("network.host.this_machine")
        address, port, public_address = saved.endpoint or Endpoint()
        if address:
            self._addresses.setdefault(address, say("network.host.last_address"))
        self._side = saved.side or Side.SOVIET
        self._address = address or next(iter(self._addresses))
        self._port, self._public_address = str(port or ""), public_address or ""

    def widgets(self) -> list[Child]:
        sides = {side: say(f"ui.set_up.side.{side}") for side in Side}
        choice = RadioGroup(sides, self._side, partial(setattr, self, "_side"), id="side")
        port = TextField(
            self._port,
            partial(setattr, self, "_port"),
            placeholder=str(USUAL_PORT),
            limit=5,
            allow="0123456789".__contains__,
            width=90,
            id="port",
        )
        public = TextField(
            self._public_address,
            partial(setattr, self, "_public_address"),
            placeholder=say("network.host.no_public_address"),
            limit=_LONGEST_ADDRESS,
            width=260,
            id="public_address",
        )
        return [
            self._name.widget(),
            form_row(say("network.host.side"), Label(sides[self._side]) if self._saved.side else choice),
            Divider(),
            Label(say("network.host.where"), theme.CAPTION),
            GridLayout(*map(self._address_tile, self._addresses), cell=200, gap=6),
            form_row(say("network.host.port"), port, _note("network.host.port_note")),
            form_row(say("network.host.public_address"), public, _note("network.host.public_note")),
            Label(say("network.host.same_invitation"), theme.NOTE) if self._saved.endpoint else None,
        ]

    def host(self, start: Callable[..., HostedMatch]) -> None:
        """Call `start` with the side, the endpoint and the name, and play the match or say why there is none."""
        window, port = self._app.window, int(self._port) if self._port else None
        try:
            if port is not None and not 0 < port < 2**16:
                raise NetworkError(say("net.invitation.bad_port", port=port))
            match = start(self._side, Endpoint(self._address, port, self._public_address), name=self._name.accept())
        except (NetworkError, MapError, SaveError) as error:
            window.push(Dialog(window, say("network.host.failed"), str(error)))
        else:
            self._app.play(match)

    def _address_tile(self, address: str) -> Widget:
        words = Column(Label(address, theme.STRONG), Label(self._addresses[address], theme.NOTE), gap=0)
        choose = partial(setattr, self, "_address", address)
        return Clickable(words, choose, pad=(10, 6), chosen=address == self._address, id=f"address.{address}")


class HostNewScreen(SetUpScreen):
    """Sets up a new game to host. It has no seed, since the host must not know the dice."""

    def __init__(self, app: AppNavigator, source: str, part: int | None = None) -> None:
        super().__init__(app, source, part)
        self._form = HostForm(app)

    def build(self) -> Widget:
        content = [self.heading(), *self._form.widgets(), Divider(), self.optional_rules()]
        return _host_page(self, say("network.host.title"), content, self._host)

    def _host(self) -> None:
        self._form.host(self._start_hosting)

    def _start_hosting(self, side: Side, endpoint: Endpoint, *, name: str) -> HostedMatch:
        return HostedMatch.new(self.load(), side, endpoint, name=name, rules=self.added_rules)


class HostSaveScreen(Page):
    """Hosts a saved game. One that was hosted before has its side and address filled in."""

    shade = 0.4

    def __init__(self, app: AppNavigator, path: Path, saved: SavedHosting) -> None:
        super().__init__(app.window)
        self._path, self._form = path, HostForm(app, saved)
        self._kind = "again" if saved.endpoint else "save"
        self._title = read_summary(path).title or say("ui.untitled")

    def build(self) -> Widget:
        about = [Label(self._title, theme.HEADING), Label(say(f"network.host.{self._kind}.text"), colour=theme.DIM)]
        host = partial(self._form.host, partial(HostedMatch.load, self._path))
        return _host_page(self, say(f"network.host.{self._kind}.title"), [*about, *self._form.widgets()], host)


def _host_page(page: Page, title: str, content: list[Child], host: Callable[[], None]) -> Widget:
    body = Anchor(Panel(Scroll(*content, gap=10, id="hosting"), look=theme.GLASS, pad=(22, 18)), x="stretch")
    return page.framed(title, body, buttons=[*page.back(), main_button(say("network.host.button"), host)], width=900)


def _note(key: str) -> Widget:
    return Label(say(key), theme.NOTE, grow=1, min_width=200)
