"""One unit's figures, state and abilities."""

from collections.abc import Iterator

from game.content.kinds import Kind, UnitClass
from game.painting.sprites import sprite
from game.rules.components.units import BLUFF, UNKNOWN
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import say, signed
from game.text.names import card_name, listed, name_of
from game.ui.battle.panels.parts import SMALL_BOLD, WARNING, fact, portrait
from game.ui.battle.words import unit_title
from game.ui.kit import Column, Label, Picture, Row, Widget, theme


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
    def figure(picture: str, text: str, tip: str) -> Widget:
        plate = theme.WELL
        return Row(
            Picture(sprite(picture), 19),
            Label(text, SMALL_BOLD),
            gap=2,
            pad=(3, 2),
            look=plate,
            tip=tip,
            justify="centre",
        )

    attacks = [
        figure(
            f"class_{target}",
            "×" if value is None else signed(value),
            say("battle.unit.against", targets=name_of("classes", target)),
        )
        for target in UnitClass
        for value in [kind.values.against(target)]
    ]
    return Row(
        figure("icon_move", str(unit.move), say("battle.unit.move")),
        figure("icon_defence", "/".join(map(str, kind.defence)), say("battle.unit.defence")),
        *attacks,
        figure("icon_fire", "∞" if kind.range is None else str(kind.range), say("battle.unit.range")),
        gap=3,
        wrap=True,
    )


def _states(view: View, unit: UnitSheet) -> Iterator[tuple[str, str]]:
    present = {
        "concealed": unit.concealed,
        "submerged": unit.place is not None and view.board.grid.is_submerged(unit.place),
        "reserve": unit.reserve,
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
    if unit.face:
        yield say("battle.states.face.name", face=name_of("directions", unit.face)), say("battle.states.face.text")
    for boost in unit.boosts:
        yield card_name(boost.card), view.library.cards[boost.card].text
