"""One unit's figures, state and abilities."""

from collections.abc import Iterator

from game.content.kinds import Kind, UnitClass
from game.rules.components.battle import Phase
from game.rules.components.units import BLUFF, UNKNOWN
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import capital, say, signed
from game.text.names import card_name, listed, name_of
from game.ui.battle.panels.parts import WARNING, fact, portrait
from game.ui.battle.words import marks_in_force, unit_title
from game.ui.kit import Column, Label, Row, Widget, theme


def unit_card(view: View, unit: UnitSheet, *, explained: bool) -> Widget:
    """`explained` adds a line on each ability and each thing that ails it."""
    title = Label(unit_title(unit), theme.HEADING._replace(size=18))
    whose = say("battle.unit.whose", side=name_of("sides", unit.side), id=unit.id)
    head = Row(portrait(unit, 46), Column(title, Label(whose, theme.NOTE), gap=0, grow=1), gap=7)
    states = list(_states(view, unit))
    abilities = [
        (say(f"ui.abilities.{each}.name"), say(f"ui.abilities.{each}.text"))
        for each in (unit.kind.abilities if unit.kind else ())
    ]
    notes: list[Widget] = []
    for facts, colour in ((states, WARNING), (abilities, theme.TEXT)):
        if explained:
            notes += [fact(f"{name}.", text, colour) for name, text in facts]
        elif facts:
            notes.append(Label(listed(name for name, _ in facts), theme.SMALL, colour=colour))
    return Column(head, _figures(unit, unit.kind) if unit.kind else None, *notes, gap=4)


def _figures(unit: UnitSheet, kind: Kind) -> Widget:
    values = {target.value: kind.values.against(target) for target in UnitClass}
    figures = {
        "move": str(unit.move),
        "defence": "/".join(map(str, kind.defence)),
        **{target: "×" if value is None else signed(value) for target, value in values.items()},
        "range": "∞" if kind.range is None else str(kind.range),
    }
    cells = (
        Column(
            Label(figure, theme.STRONG, colour=theme.BRASS if name in values else theme.TEXT, align="centre"),
            Label(say(f"battle.unit.figures.{name}.name"), theme.NOTE._replace(size=10), align="centre"),
            gap=0,
            pad=(1, 2),
            look=theme.WELL,
            tip=say(f"battle.unit.figures.{name}.tip"),
            grow=1,
        )
        for name, figure in figures.items()
    )
    return Row(*cells, gap=2, wrap=True)


def _states(view: View, unit: UnitSheet) -> Iterator[tuple[str, str]]:
    present = {
        "concealed": unit.concealed,
        "submerged": unit.place is not None and view.board.grid.is_submerged(unit.place),
        "reserve": unit.reserve and view.phase is not Phase.DEPLOY,
        "reduced": unit.reduced,
        "suppressed": unit.suppressed,
        "grenades": unit.grenades,
        "token": unit.order == UNKNOWN,
        "bluff": unit.order == BLUFF,
        "order": isinstance(unit.order, int) and not unit.spent and unit.order,
        "spent": unit.spent,
        **{f"fault_{fault.value}": True for fault in unit.faults},
    }
    for state, count in present.items():
        if count:
            yield say(f"battle.states.{state}.name", count=count), say(f"battle.states.{state}.text")
    if unit.face and not unit.reserve:
        yield say("battle.states.face.name", face=name_of("directions", unit.face)), say("battle.states.face.text")
    for mark in marks_in_force(view, unit):
        yield capital(name_of("marks", mark)), say(f"options.marks.{mark}")
    for boost in unit.boosts:
        yield card_name(boost.card), view.library.cards[boost.card].text
