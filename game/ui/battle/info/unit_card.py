"""The card that describes a unit: its figures, states and abilities."""

from collections.abc import Iterator

from game.content.units import UnitType
from game.rules.checks import Modifier, total
from game.rules.components.battle import Phase
from game.rules.components.units import BLUFF, UNKNOWN
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import capital, say, signed
from game.text.names import card_name, combat_values, listed, name_of
from game.ui.battle.info.widgets import WARNING, fact, portrait
from game.ui.battle.wording import marks_in_force, say_or, unit_title
from game.ui.hooks import UNIT_CONDITIONS, UNIT_FACTS
from game.ui.kit import Column, Label, Row, Widget, theme


def unit_card(view: View, unit: UnitSheet, *, explained: bool) -> Widget:
    """Return a unit's card. `explained` adds a line on each ability and state."""
    title = Label(unit_title(unit), theme.HEADING._replace(size=18))
    whose = name_of("sides", unit.side)
    strength = Label(_strength(unit, unit.kind), theme.SMALL) if unit.kind else None
    head = Row(portrait(unit, 46), Column(title, Label(whose, theme.NOTE), strength, gap=0, grow=1), gap=7)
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
    return Column(head, _figures(view, unit, unit.kind) if unit.kind else None, *notes, gap=4)


def _figures(view: View, unit: UnitSheet, kind: UnitType) -> Widget:
    figures = view.figures(unit.id)
    front, *_ = figures.defence
    defence = "/".join(str(total(arc)) for arc in figures.defence)
    cells = [_cell("move", str(unit.move), unit.move - kind.move), _cell("defence", defence, total(front[1:]), front)]
    for target, parts in figures.fire.items():
        lost = not parts and kind.values.against(target) is not None
        cells.append(_cell(target, _value(parts), -1 if lost else total(parts[1:]), parts, theme.BRASS))
    cells.append(_cell("range", "∞" if kind.range is None else str(kind.range)))
    in_assault = list(map(_value, figures.assault.values()))
    differs = in_assault and in_assault != list(map(_value, figures.fire.values()))
    values = (total(parts) if parts else None for parts in figures.assault.values())
    assault = Label(say("battle.unit.in_assault", values=combat_values(*values)), theme.SMALL) if differs else None
    return Column(Row(*cells, gap=2, wrap=True), assault, gap=4)


def _value(parts: tuple[Modifier, ...]) -> str:
    return signed(total(parts)) if parts else "×"


def _cell(name: str, figure: str, change: int = 0, parts: tuple[Modifier, ...] = (), ink: str = theme.TEXT) -> Widget:
    """Return one figure's box. One that differs from the printed figure is coloured, and its tip says why."""
    tip = say(f"battle.unit.figures.{name}.tip")
    colour = theme.GOOD if change > 0 else theme.DANGER if change < 0 else ink
    return Column(
        Label(figure, theme.STRONG, colour=colour, align="centre"),
        Label(say(f"battle.unit.figures.{name}.name"), theme.NOTE._replace(size=10), align="centre"),
        gap=0,
        pad=(1, 2),
        look=theme.WELL,
        tip=say("battle.unit.changed", tip=tip, changes=listed(parts[1:])) if parts[1:] else tip,
        grow=1,
    )


def _strength(unit: UnitSheet, kind: UnitType) -> str:
    steps = say("battle.unit.steps", left=unit.steps, count=kind.steps)
    return listed([steps, say("ui.army.stars", count=unit.stars)]) if unit.stars else steps


def conditions(view: View, unit: UnitSheet) -> Iterator[tuple[str, str]]:
    """Yield the name and meaning of each state that helps or hinders a unit."""
    yield from UNIT_CONDITIONS.collect(view, unit)
    yield from _worded(
        concealed=unit.concealed,
        submerged=unit.place is not None and view.board.grid.is_submerged(unit.place),
        reserve=unit.reserve and view.phase is not Phase.DEPLOY,
        reduced=unit.reduced,
        suppressed=unit.suppressed,
        grenades=unit.grenades,
        **{f"fault_{fault.value}": True for fault in unit.faults},
    )


def _worded(**counts: int) -> Iterator[tuple[str, str]]:
    for state, count in counts.items():
        if count:
            yield say(f"battle.states.{state}.name", count=count), say(f"battle.states.{state}.text")


def _states(view: View, unit: UnitSheet) -> Iterator[tuple[str, str]]:
    yield from conditions(view, unit)
    yield from _worded(
        token=unit.order == UNKNOWN,
        bluff=unit.order == BLUFF,
        order=unit.order if isinstance(unit.order, int) and not unit.spent else 0,
        spent=unit.spent,
    )
    if unit.face and not unit.reserve:
        yield say("battle.states.face.name", face=name_of("directions", unit.face)), say("battle.states.face.text")
    for mark in marks_in_force(view, unit):
        yield capital(name_of("marks", mark)), say_or(f"options.marks.{mark}", "")
    yield from UNIT_FACTS.collect(view, unit.id)
    first_stats = {boost.card: boost.stat for boost in reversed(unit.boosts)}
    for boost in unit.boosts:
        if boost.stat is first_stats[boost.card]:  # A card that raises two figures is named once.
            yield card_name(boost.card), view.library.cards[boost.card].text
