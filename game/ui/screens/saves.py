"""Lists of saved games: to go on with, or to watch."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.sides import Side
from game.painting.sprites import sprite
from game.saves import SaveError, SaveInfo
from game.text import capital, say
from game.text.names import name_of
from game.ui.kit import Button, Child, Clickable, Column, Label, Panel, Picture, Row, Scroll, Widget, confirm, theme
from game.ui.screens.page import Page
from game.ui.screens.players import player_name

if TYPE_CHECKING:
    from game.ui.app import App


class _SaveList(Page):
    kind: str

    def __init__(self, app: "App") -> None:
        super().__init__(app.window)
        self.app = app
        self._groups: dict[str, list[SaveInfo]] = {}

    def read(self) -> dict[str, list[SaveInfo]]:
        raise NotImplementedError

    def open(self, path: Path) -> None:
        raise NotImplementedError

    def entered(self) -> None:
        self._groups = {group: saves for group, saves in self.read().items() if saves}

    def build(self) -> Widget:
        rows: list[Child] = []
        for group, saves in self._groups.items():
            rows.append(Label(say(f"ui.saves.groups.{group}"), theme.CAPTION))
            rows += [self._row(info, named=group == "named") for info in saves]
        empty = Label(say(f"ui.saves.{self.kind}.empty"), theme.PROSE, align="centre", grow=1)
        body = Panel(Scroll(*rows or [empty], id="saves", grow=1), look=theme.GLASS, pad=16)
        return self.framed(say(f"ui.saves.{self.kind}.title"), body, buttons=self.back(), width=860)

    def _row(self, info: SaveInfo, *, named: bool) -> Widget:
        name = info.name if named or info.summary.problem else info.summary.title or say("ui.untitled")
        players = [
            Row(
                Picture(sprite(f"insignia_{side}"), 15),
                Label(player_name(info.summary.players[side]), theme.SMALL),
                gap=5,
            )
            for side in Side
            if side in info.summary.players
        ]
        status = Label(describe(info), theme.SMALL, colour=theme.DANGER if info.summary.problem else theme.DIM, grow=1)
        content = Column(
            Row(Label(name, theme.HEADING._replace(size=18), grow=1), Label(capital(when(info)), theme.NOTE)),
            Row(status, *players, gap=14),
            gap=3,
        )
        verb, question = say("ui.saving.delete"), say("ui.saving.delete_question", name=name)
        ask = partial(confirm, self.window, verb, question, verb, partial(self._delete, info.path), grave=True)
        return Row(
            Clickable(content, partial(self.open, info.path), pad=(12, 9), grow=1, id=f"open.{info.name}"),
            Button("", ask, icon="close", tip=verb, id=f"delete.{info.name}"),
        )

    def _delete(self, path: Path) -> None:
        try:
            self.app.folder.delete(path)
        except SaveError as error:
            self.window.toast(str(error), warning=True)
        self.entered()


class LoadScreen(_SaveList):
    kind = "load"

    def read(self) -> dict[str, list[SaveInfo]]:
        return {"named": self.app.folder.saves(), "autosaves": self.app.folder.autosaves()}

    def open(self, path: Path) -> None:
        self.app.load(path)


class ReplaysScreen(_SaveList):
    kind = "replays"

    def read(self) -> dict[str, list[SaveInfo]]:
        return {"finished": self.app.folder.finished(), "named": self.app.folder.saves()}

    def open(self, path: Path) -> None:
        self.app.load_replay(path)


def describe(info: SaveInfo) -> str:
    """Where the game stands."""
    if info.summary.problem:
        return info.summary.problem
    if info.summary.over:
        return say(f"ui.result.headline.{info.summary.winner or 'draw'}")
    stage = (
        "setting_up"
        if info.summary.phase in ("recruit", "deploy")
        else "interval"
        if info.summary.phase == "over"
        else "fighting"
    )
    return say(
        f"ui.saves.stage.{stage}",
        part=info.summary.part,
        turn=info.summary.turn,
        phase=name_of("phases", info.summary.phase),
    )


def when(info: SaveInfo) -> str:
    time = info.time.astimezone()
    day = {0: "today", 1: "yesterday"}.get((date.today() - time.date()).days, "earlier")
    return say(f"ui.saves.when.{day}", time=time, day=time.day)
