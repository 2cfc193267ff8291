"""A kind of unit's figures and abilities, as the army builder shows them."""

from game.content.kinds import Kind, UnitClass
from game.content.sides import Side
from game.painting.sprites import counter
from game.text import capital, say, signed
from game.text.names import kind_name, listed
from game.ui.kit import Column, ImageView, Label, Row, Span, Widget, theme

_FIGURE_NAME = theme.NOTE._replace(size=11)


def counter_picture(side: Side, kind: Kind, size: float) -> Widget:
    return ImageView(counter(side, kind.name, kind.looks_like), size)


def figures(kind: Kind) -> Widget:
    """The row of a unit's numbers."""
    values = (kind.values.against(target) for target in UnitClass)
    shown = {
        "move": str(kind.move),
        "defence": "/".join(map(str, kind.defence)),
        "attack": " ".join("×" if value is None else signed(value) for value in values),
        "range": "∞" if kind.range is None else str(kind.range),
        "steps": str(kind.steps),
    }
    cells = [
        Column(
            Label(figure, theme.STRONG, align="centre"),
            Label(say(f"ui.army.figures.{name}"), _FIGURE_NAME, align="centre"),
            gap=0,
            pad=(5, 3),
            look=theme.WELL,
            grow=1.6 if name == "attack" else 1,
        )
        for name, figure in shown.items()
    ]
    return Row(*cells, gap=3, wrap=True)


def abilities(kind: Kind) -> str:
    names = [say(f"ui.abilities.{ability}.name") for ability in kind.abilities]
    return listed([*names, say("ui.army.stars", count=kind.stars)] if kind.stars else names)


def unit_sheet(side: Side, kind: Kind, *, explained: bool) -> Widget:
    """With `explained`, a line on each ability."""
    name = Label(capital(kind_name(side, kind.name)), theme.STRONG, colour=theme.BRASS)
    head = Row(counter_picture(side, kind, 48), Column(name, figures(kind), gap=2, grow=1, width=290))
    if not explained:
        return head
    lines = [
        Label(
            [
                Span(say(f"ui.abilities.{ability}.name") + ". ", theme.SMALL._replace(face="bold")),
                Span(say(f"ui.abilities.{ability}.text"), theme.SMALL),
            ],
            theme.SMALL,
        )
        for ability in kind.abilities
    ]
    return Column(head, *lines, Label(say("ui.army.attack_note"), theme.NOTE), gap=5)
