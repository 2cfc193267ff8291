"""The rules reference: the manual, a section at a time."""

from collections.abc import Mapping
from functools import partial

from game.content.library import Library
from game.text import say
from game.ui.kit import (
    Button,
    Callback,
    Column,
    FirstThatFits,
    Label,
    Panel,
    Row,
    Scroll,
    Span,
    Stack,
    Table,
    TextField,
    Widget,
    Window,
    theme,
)
from game.ui.screens import manual
from game.ui.screens.own_content import own_content_sections
from game.ui.screens.page import Page

_READING = theme.BODY._replace(size=15.5, leading=1.42)
_MARKED = theme.flat("#e8b85a1c", theme.OLD_BRASS, 4)
_MOST_FOUND = 30


class RulesScreen(Page):
    """Shows the manual, open at the rule with that code, such as `F2`, if one is given.

    With `hide_spoilers`, the section on Part 2 is shown only to a player who insists. A battle's `library` adds a
    section on its map's own units and cards.
    """

    backdrop, shade = "briefing_sewer", 0.7

    def __init__(
        self, window: Window, code: str | None = None, *, hide_spoilers: bool = True, library: Library | None = None
    ) -> None:
        super().__init__(window)
        self._code, self._search = code, ""
        self._sections = [*(own_content_sections(library) if library else ()), *manual.sections()]
        self._shown = next((k for k, section in enumerate(self._sections) if code in _codes(section)), 0)
        self._contents_open = False
        secrets = (s for s in self._sections if s.title == say("ui.rules.secret_section") and code not in _codes(s))
        self._secret = next(secrets, None) if hide_spoilers else None

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.close, "rules": self.close}

    def entered(self) -> None:
        if self._code:
            self.scroll_to(f"rule.{self._code}")
            self.scroll_to(f"section.{max(0, self._shown - 3)}")

    def build(self) -> Widget:
        text = self._found() if self._search.strip() else self._section()
        reading = Panel(text, look=theme.GLASS, pad=(18, 14), grow=1)
        if self.narrow:
            body: Widget = self._contents() if self._contents_open else reading
        else:
            body = Row(self._contents(), reading, gap=14, align="stretch")
        last = len(self._sections) - 1
        turn = [
            Button(
                "",
                partial(self._open, to),
                icon=icon,
                enabled=0 <= to <= last,
                why_disabled=say(f"disabled.{name}_section"),
                tip=say(f"ui.rules.{name}"),
                id=name,
            )
            for name, icon, to in (("previous", "left", self._shown - 1), ("next", "right", self._shown + 1))
        ]
        contents = self.narrow and Button(say("ui.rules.contents"), self._toggle_contents, chosen=self._contents_open)
        search = TextField(self._search, self._look_for, placeholder=say("ui.rules.search"), id="search")
        return self.framed(say("ui.rules.title"), body, aside=search, buttons=[*self.back(), contents, *turn])

    def _contents(self) -> Widget:
        entries = [
            Button(
                section.title,
                partial(self._open, index),
                skin=theme.QUIET,
                style=theme.BODY,
                justify="start",
                pad=(10, 5),
                chosen=index == self._shown and not self._search,
                id=f"section.{index}",
            )
            for index, section in enumerate(self._sections)
        ]
        return Panel(Scroll(*entries, gap=1, id="contents"), look=theme.GLASS, pad=8, width=270)

    def _section(self) -> Widget:
        title, blocks = self._sections[self._shown]
        heading = Stack(Label(title, theme.TITLE), pad=(8, 2))
        if self._sections[self._shown] is self._secret:
            insist = Button(say("ui.rules.unveil"), partial(setattr, self, "_secret", None), icon="eye", id="unveil")
            return Scroll(heading, Column(Label(say("ui.rules.veiled"), _READING), insist, align="start", pad=8))
        return Scroll(heading, *map(self._block, blocks), gap=3, id=f"text.{self._shown}", grow=1)

    def _found(self) -> Widget:
        words = self._search.casefold().split()
        found = [
            block
            for section in self._sections
            if section is not self._secret
            for block in section.blocks
            if isinstance(block, manual.Paragraph) and all(w in manual.plain(block.text).casefold() for w in words)
        ]
        count = Stack(Label(say("ui.rules.found", count=len(found)), theme.CAPTION), pad=8)
        return Scroll(count, *map(self._block, found[:_MOST_FOUND]), gap=3, id=f"found.{self._search}", grow=1)

    def _block(self, block: manual.Block) -> Widget:
        if isinstance(block, manual.TableBlock):
            return Stack(_table(block), pad=8)
        style = theme.HEADING if block.kind == "heading" else _READING
        words = Label(_spans(block.text, style), style, grow=1)
        bullet = Label(block.bullet, style, colour=theme.BRASS, align="end", min_width=18) if block.bullet else None
        look = _MARKED if self._code and block.code == self._code else None
        return Row(bullet, words, align="start", pad=(8, 5), look=look, id=f"rule.{block.code}")

    def _open(self, index: int) -> None:
        self._shown, self._search, self._contents_open = index, "", False

    def _look_for(self, text: str) -> None:
        self._search, self._contents_open = text, False

    def _toggle_contents(self) -> None:
        self._contents_open = not self._contents_open


def _codes(section: manual.ManualSection) -> set[str]:
    return {block.code for block in section.blocks if isinstance(block, manual.Paragraph) and block.code}


def _spans(text: manual.Text, style: theme.Style) -> list[Span]:
    styles = {
        "plain": style,
        "strong": style._replace(face="bold", colour=theme.BRASS),
        "em": style._replace(face="italic"),
        "code": style._replace(face="mono", size=style.size - 1),
    }
    return [Span(words, styles[emphasis]) for words, emphasis in text]


def _table(table: manual.TableBlock) -> Widget:
    """Return a table in columns or, where they would not fit, with each row as a paragraph."""
    heading, *rows = table.rows
    cells = [[Label(_spans(cell, theme.BODY)) for cell in row] for row in rows]
    columns = Table([[Label(manual.plain(cell), theme.CAPTION) for cell in heading], *cells])
    return FirstThatFits(columns, Column(*(_row_in_words(heading, row) for row in rows)))


def _row_in_words(heading: tuple[manual.Text, ...], row: tuple[manual.Text, ...]) -> Widget:
    spans = [Span(manual.plain(row[0]) + "\n", theme.STRONG)]
    for name, cell in zip(heading[1:], row[1:], strict=True):
        if cell:
            spans += [Span(f"{manual.plain(name)}: ", theme.NOTE), Span(manual.plain(cell) + "   ", theme.SMALL)]
    return Label(spans)
