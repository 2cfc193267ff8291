"""A battle's row in the book's list, and its page."""

from collections.abc import Sequence

from game.content.sides import Side
from game.painting.sprites import sprite
from game.text import say
from game.text.names import listed
from game.tiled.listing import Chapter, ListedBattle
from game.ui.honours import OPPONENTS, Honours, medal_picture
from game.ui.kit import (
    Box,
    Child,
    Column,
    CustomPaint,
    Divider,
    GridLayout,
    Icon,
    ImageView,
    Label,
    Row,
    Widget,
    WidgetCanvas,
    theme,
)
from game.workshop.battle_details import BattleDetails

_INK, _FAINT_INK, _RED_INK, _RULE = "#241d14", "#5c4f3a", "#7c2616", "#a3936c"
_MOST_MEDALS_IN_A_ROW = 4


class BattleEntry:
    """Makes the widgets for one battle. `details` is None until its map has been read."""

    def __init__(self, chapter: Chapter, battle: ListedBattle, details: BattleDetails | None, honours: Honours) -> None:
        self._chapter, self._battle, self._details, self._honours = chapter, battle, details, honours

    def row(self, remark: Child) -> Widget:
        terms = self._battle.terms
        length = terms.minutes and say("book.minutes", minutes=terms.minutes)
        words = Column(
            Label(self._short_title, theme.HEADING._replace(size=17)),
            _line([terms.date, length], theme.NOTE),
            remark,
            gap=1,
            grow=1,
        )
        medals = [_medal(against, 26, name) for side in Side for name, against in self._medals(side).items()]
        won = self._honours.has_won(terms.title) and Icon("tick", 14, theme.GOOD, tip=say("book.won"))
        honours = Column(Row(won, justify="end"), Row(*medals[:_MOST_MEDALS_IN_A_ROW], gap=0), gap=3)
        return Row(CustomPaint(self._paint_picture, (88, 58)), words, honours, gap=10)

    def page(self) -> list[Child]:
        """Return the page's contents, in inks for paper."""
        chapter, terms = self._chapter, self._battle.terms
        number = chapter.battles.index(self._battle) + 1
        part = say("book.part", title=chapter.title, number=number, count=len(chapter.battles))
        length = terms.minutes and say("book.about_minutes", minutes=terms.minutes)
        heading = Column(
            chapter.is_campaign and Label(part, theme.CAPTION, colour=_RED_INK),
            Label(self._short_title, theme.TITLE._replace(size=28), colour=_INK),
            _line([terms.date, terms.place], theme.STRONG.inked(_FAINT_INK)),
            gap=1,
        )
        return [
            CustomPaint(self._paint_picture, (120, 130), grow=1),
            heading,
            bool(terms.summary) and Label(terms.summary, theme.PROSE._replace(size=17, leading=1.25), colour=_INK),
            _line([length, self._details and self._details.size], theme.SMALL.inked(_FAINT_INK)),
            Divider(_RULE),
            GridLayout(*map(self._record, Side), cell=250, gap=12),
        ]

    @property
    def _short_title(self) -> str:
        """The title, less the campaign's name where it begins with that."""
        title, campaign = self._battle.title, self._chapter.first.terms.campaign_title
        return title.removeprefix(campaign).lstrip(":, ") or title if campaign and self._chapter.is_campaign else title

    def _medals(self, side: Side) -> dict[str, list[str]]:
        """Return a side's medals, earned or not, each with those against whom it has been earned."""
        offered: dict[str, list[str]] = {name: [] for name in self._details.medals[side]} if self._details else {}
        return offered | self._honours.medals(self._battle.terms.title, side)

    def _record(self, side: Side) -> Widget:
        wins = [
            say("book.record.wins", count=count, opponent=say(f"book.opponents.{opponent}"))
            for opponent in reversed(OPPONENTS)
            if (count := self._honours.wins(self._battle.terms.title, side, opponent))
        ]
        name = Label(say(f"ui.set_up.side.{side}"), theme.STRONG, colour=_INK)
        lines = [Label(line, theme.SMALL, colour=_FAINT_INK) for line in wins or [say("book.record.no_wins")]]
        return Column(
            Row(ImageView(sprite(f"insignia_{side}"), 24, min_width=40), Column(name, *lines, gap=0, grow=1), gap=4),
            *(_medal_line(name, against) for name, against in self._medals(side).items()),
            gap=6,
            id=f"record.{side}",
        )

    def _paint_picture(self, canvas: WidgetCanvas, box: Box) -> None:
        if self._details:
            canvas.image(self._details.picture, box)
        canvas.plate(box, theme.flat("#00000000" if self._details else "#00000040", theme.OLD_BRASS))


def _line(parts: Sequence[str | int | None], style: theme.Style) -> Child:
    words = " · ".join(str(part) for part in parts if part)
    return Label(words, style) if words else None


def _medal(against: list[str], size: float, tip: str | None = None) -> Widget:
    return ImageView(medal_picture(against[-1] if against else None), size, tip=tip)


def _medal_line(name: str, against: list[str]) -> Widget:
    opponents = listed(say(f"book.opponents.{opponent}") for opponent in reversed(against))
    note = say("book.record.earned", opponents=opponents) if against else say("book.record.unearned")
    words = Column(
        Label(name, theme.STRONG, colour=_RED_INK if against else _FAINT_INK),
        Label(note, theme.SMALL, colour=_FAINT_INK),
        gap=0,
        grow=1,
    )
    return Row(_medal(against, 40), words, gap=4)
