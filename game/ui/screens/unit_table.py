"""The debriefing's table of one side's units."""

from collections.abc import Mapping

from game.painting.sprites import counter
from game.rules.views.unit_sheet import UnitSheet
from game.text import capital, say
from game.text.names import short_unit_name
from game.ui.kit import Column, FirstThatFits, ImageView, Label, Row, Table, Widget, theme
from game.ui.screens.unit_records import UnitRecord

_FIGURES = ("shots", "hits", "kills", "objectives")


def unit_table(units: list[UnitSheet], records: Mapping[str, UnitRecord]) -> Widget:
    """Return each unit's record, with those that did most at the top."""
    pairs = [(unit, records[unit.id]) for unit in units]
    pairs.sort(key=lambda pair: (-pair[1].kills - pair[1].objectives, -pair[1].hits, -pair[1].shots))
    headings = [
        Label(say("results.units.unit"), theme.CAPTION, min_width=220),
        *(
            Label(
                say(f"results.units.{name}.name"), theme.CAPTION, align="centre", tip=say(f"results.units.{name}.tip")
            )
            for name in _FIGURES
        ),
        Label(say("results.units.fate"), theme.CAPTION, min_width=300),
    ]
    rows = [[_name(unit), *(_figure(record, name) for name in _FIGURES), _fate(unit, record)] for unit, record in pairs]
    lines = [Column(_name(unit), _figures_in_words(record), _fate(unit, record), gap=2) for unit, record in pairs]
    return FirstThatFits(Table([headings, *rows]), Column(*lines, gap=10))


def _name(unit: UnitSheet) -> Widget:
    kind = unit.kind.name if unit.kind else None
    name = capital(short_unit_name(unit.side, kind, unit.id))
    return Row(ImageView(counter(unit.side, unit.kind), 24), Label(name, theme.STRONG, grow=1))


def _figure(record: UnitRecord, name: str) -> Widget:
    count = getattr(record, name)
    return Row(Label(str(count), colour=theme.TEXT if count else theme.FADED), justify="centre")


def _figures_in_words(record: UnitRecord) -> Widget:
    words = [
        say("results.units.figure", name=say(f"results.units.{name}.name"), count=getattr(record, name))
        for name in _FIGURES
    ]
    return Label(" · ".join(words), theme.SMALL)


def _fate(unit: UnitSheet, record: UnitRecord) -> Widget:
    if unit.withdrawn:
        return Row(Label(say(f"results.fates.{unit.withdrawn}"), theme.SMALL, grow=1))
    if not unit.destroyed:
        fate = "reserve" if unit.reserve else "reduced" if unit.reduced else "damaged" if unit.faults else "survived"
        return Row(Label(say(f"results.fates.{fate}"), theme.SMALL, grow=1))
    killer = record.killer
    fate = "destroyed" if killer is None else "friendly_fire" if killer.side is unit.side else "destroyed_by"
    name = killer and short_unit_name(killer.side, killer.kind, killer.id)
    words = say(f"results.fates.{fate}", turn=record.lost_in_turn, killer=name)
    return Row(Label(words, theme.SMALL, colour=theme.DANGER, grow=1))
