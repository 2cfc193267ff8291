"""Lists of saved games: to go on with, or to watch."""

from datetime import date
from functools import partial
from pathlib import Path

from game.content.sides import Side
from game.painting.sprites import sprite
from game.saves import SaveError, SaveInfo
from game.saves.folder import newest_first
from game.text import capital, say
from game.text.names import name_of
from game.ui.descriptions import player_name
from game.ui.kit import (
    Button,
    Callback,
    Child,
    Clickable,
    Column,
    ImageView,
    Label,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    TextField,
    Widget,
    confirm,
    theme,
)
from game.ui.navigation import AppNavigator
from game.ui.screens.page import Page

PAGE_LENGTH = 20
"""Only the files on one page are read and laid out, so a long list opens as quickly as a short one."""
_WIDTH = 900


class _SaveList(Page):
    """Saves, newest first, with a tab for each group, a search field and pages."""

    kind: str

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self.app = app
        self._groups: dict[str, list[SaveInfo]] = {}
        self._group, self._search, self._page = "all", "", 0

    def read(self) -> dict[str, list[SaveInfo]]:
        raise NotImplementedError

    def open(self, path: Path) -> None:
        raise NotImplementedError

    def entered(self) -> None:
        groups = self.read()
        self._groups = {"all": newest_first([info for saves in groups.values() for info in saves]), **groups}

    def build(self) -> Widget:
        found = self._found()
        self._page = max(0, min(self._page, (len(found) - 1) // PAGE_LENGTH))
        first = self._page * PAGE_LENGTH
        rows = [self._row(info) for info in found[first : first + PAGE_LENGTH]]
        any_saves = bool(self._groups.get("all"))
        nothing = say("saves.list.no_match" if any_saves else f"saves.list.{self.kind}.empty")
        scroll = Scroll(
            *rows or [Label(nothing, theme.PROSE, align="centre", grow=1)],
            id=f"saves.{self._group}.{self._page}.{self._search}",
            grow=1,
        )
        body = Panel(self._filters() if any_saves else None, scroll, look=theme.GLASS, pad=16)
        buttons = [*self.back(), *self._pager(first, len(found))]
        return self.framed(say(f"saves.list.{self.kind}.title"), body, buttons=buttons, width=_WIDTH)

    def _found(self) -> list[SaveInfo]:
        saves, words = self._groups.get(self._group, []), self._search.casefold().split()
        return [info for info in saves if all(word in self._searched_text(info) for word in words)]

    def _searched_text(self, info: SaveInfo) -> str:
        return f"{self._name(info)} {info.summary.title}".casefold()

    def _filters(self) -> Widget:
        tabs = {group: say(f"saves.list.groups.{group}") for group in self._groups}
        search = TextField(self._search, self._search_for, placeholder=say("saves.list.search"), grow=1, id="search")
        return Row(RadioGroup(tabs, self._group, self._show_group, id="group"), search, gap=12, wrap=self.narrow)

    def _pager(self, first: int, count: int) -> list[Child]:
        if count <= PAGE_LENGTH:
            return []
        last = min(count, first + PAGE_LENGTH)
        return [
            Label(say("saves.list.range", first=first + 1, last=last, count=count), colour=theme.DIM),
            Button(
                say("saves.list.newer"),
                partial(self._turn_page, -1),
                enabled=first > 0,
                why_disabled=say("disabled.newer_saves"),
                id="newer",
            ),
            Button(
                say("saves.list.older"),
                partial(self._turn_page, 1),
                enabled=last < count,
                why_disabled=say("disabled.older_saves"),
                id="older",
            ),
        ]

    def _row(self, info: SaveInfo) -> Widget:
        name, turns = self._name(info), None
        if info.path.parent == self.app.folder.autosave_folder and not info.summary.hosted:
            show_turns = partial(self.app.show_turn_starts, info.path)
            label, tip = "" if self.narrow else say("saves.turns.button"), say("saves.turns.tip")
            turns = Button(label, show_turns, icon="undo", tip=tip, id=f"turns.{info.name}")
        verb = say("ui.saving.delete")
        return Row(
            _card(info, name, partial(self.open, info.path), with_title=self._is_named(info)),
            turns,
            Button("", partial(self._ask_delete, info), icon="close", tip=verb, id=f"delete.{info.name}"),
        )

    def _is_named(self, info: SaveInfo) -> bool:
        return info.path.parent == self.app.folder.named_folder

    def _name(self, info: SaveInfo) -> str:
        if self._is_named(info):
            return info.name
        return say("saves.list.unreadable") if info.summary.problem else battle_title(info)

    def _show_group(self, group: str) -> None:
        self._group, self._page = group, 0

    def _search_for(self, text: str) -> None:
        self._search, self._page = text, 0

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _ask_delete(self, info: SaveInfo) -> None:
        folder, verb = self.app.folder, say("ui.saving.delete")
        if folder.deleted_with(info.path):
            question = "saves.list.delete_game"
        else:
            question = "saves.list.delete_damaged" if folder.previous(info.path) else "ui.saving.delete_question"
        confirm(self.window, verb, say(question, name=self._name(info)), verb, partial(self._delete, info), grave=True)

    def _delete(self, info: SaveInfo) -> None:
        try:
            self.app.folder.delete(info.path)
        except SaveError as error:
            self.window.toast(str(error), warning=True)
        self.entered()


class LoadScreen(_SaveList):
    """The games that can be played on."""

    kind = "load"

    def read(self) -> dict[str, list[SaveInfo]]:
        return {"named": self.app.folder.saves(), "autosaves": self.app.folder.autosaves()}

    def open(self, path: Path) -> None:
        self.app.load(path)


class ReplaysScreen(_SaveList):
    """The games that can be watched."""

    kind = "replays"

    def read(self) -> dict[str, list[SaveInfo]]:
        return {"finished": self.app.folder.finished(), "named": self.app.folder.saves()}

    def open(self, path: Path) -> None:
        self.app.load_replay(path)


class TurnStartsScreen(Page):
    """The start of each turn of one game, to play on from."""

    def __init__(self, app: AppNavigator, autosave: Path | None) -> None:
        super().__init__(app.window)
        self._app = app
        self._starts = app.folder.turn_starts(autosave) if autosave else []

    def build(self) -> Widget:
        cards = [_card(info, _turn_name(info), partial(self._app.load, info.path)) for info in self._starts]
        note = Label(say("saves.turns.note" if cards else "saves.turns.empty"), colour=theme.DIM)
        body = Panel(note, Scroll(*map(Row, cards), id="turns", grow=1), look=theme.GLASS, pad=16)
        return self.framed(say("saves.turns.title"), body, buttons=self.back(), width=_WIDTH)


def _turn_name(info: SaveInfo) -> str:
    return say("saves.list.unreadable") if info.summary.problem else say("saves.turns.name", turn=info.summary.turn)


def _card(info: SaveInfo, name: str, on_click: Callback, *, with_title: bool = True) -> Widget:
    """Return the clickable part of a row: what the game is, when it was saved, where it stands and who plays."""
    summary = info.summary
    names = {side: summary.names.get(side) or player_name(who) for side, who in summary.players.items()}
    players = [
        Row(ImageView(sprite(f"insignia_{side}"), 15), Label(names[side], theme.SMALL), gap=5)
        for side in Side
        if side in names
    ]
    hosted = Label(say("network.saves.hosted"), theme.SMALL, colour=theme.BRASS) if summary.hosted else None
    status = Label(describe(info), theme.SMALL, colour=theme.DANGER if summary.problem else theme.DIM, grow=1)
    content = Column(
        Row(Label(name, theme.HEADING._replace(size=18), grow=1), Label(capital(when(info)), theme.NOTE)),
        Label(battle_title(info), theme.SMALL) if with_title and not summary.problem else None,
        Row(status, hosted, *players, gap=14),
        gap=3,
    )
    return Clickable(content, on_click, pad=(12, 9), grow=1, id=f"open.{info.name}")


def battle_title(info: SaveInfo) -> str:
    return info.summary.title or say("ui.untitled")


def describe(info: SaveInfo) -> str:
    """Return where the game stands: whose move it is, or who won."""
    summary = info.summary
    if summary.problem:
        return summary.problem
    if summary.phase == "over":
        result = say(f"ui.result.headline.{summary.winner or 'draw'}")
        return result if summary.over else say("saves.stage.interval", result=result, part=summary.part)
    kind = "setting_up" if summary.phase in ("recruit", "deploy") else "fighting"
    stage = say(f"saves.stage.{kind}", turn=summary.turn, phase=name_of("phases", summary.phase))
    if summary.part > 1:
        stage = say("saves.stage.later_part", part=summary.part, stage=stage)
    return capital(
        say("saves.stage.to_act", stage=stage, army=name_of("armies", info.to_act)) if info.to_act else stage
    )


def when(info: SaveInfo) -> str:
    """Return when the game was saved, in words."""
    time = info.time.astimezone()
    day = {0: "today", 1: "yesterday"}.get((date.today() - time.date()).days, "earlier")
    return say(f"saves.when.{day}", time=time, day=time.day)
