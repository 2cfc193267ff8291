"""Applies the `noted` events, in which optional rules and scenario features told of what they did."""

from game.saves.migrations.format_1.events import (
    IMMOBILE,
    add_fault,
    mark_double_time,
    move_to,
    refuge_at,
    update_building,
)
from game.saves.migrations.format_1.setup import fresh_unit
from game.saves.migrations.format_1.state import Data, PartState, drop, set_mark

_MARKS = {"wary": "cautious", "gnawed": "mice", "poor": "second_rate", "shrugged": "shrugged", "holes_up": "enclave"}
"""The mark that each note gave its unit."""


def apply_note(state: PartState, note: Data) -> None:
    """Apply a `noted` event."""
    unit = state.units[note["unit"]["id"]] if "unit" in note else {}
    if note["what"] in _MARKS:
        set_mark(unit, _MARKS[note["what"]])
    _apply_to_tallies(state, note)
    _apply_to_ground(state, note)
    match note["rule"], note["what"]:
        case "bogging", "stuck":
            add_fault(unit, IMMOBILE)
        case "double_time", "hurrying":
            state.double_time = True
            mark_double_time(state)
        case "enclave", "holes_up":
            unit["refuge"] = refuge_at(state, unit["position"]["place"])
        case "ferry", "crosses":
            move_to(state, unit, note["square"])
        case "overrun", "drives":
            place = {"place": state.grid.place(note["square"])}
            set_mark(next(target for target in state.units.values() if target.get("position") == place), "overrun")
        case "reserves", "recalled":
            drop(unit, "stars", "grenades", "marks", "damage", "boosts", "last_climbed")
            unit |= fresh_unit(state, note["unit"]["id"]) | {"reserve": {}}


def _apply_to_tallies(state: PartState, note: Data) -> None:
    side, count = note.get("side", ""), note.get("count", 0)
    match note["rule"], note["what"]:
        case ("scoring", _) | ("reserves", "price"):
            state.add_to_tally(side, "score", count)
        case ("command", "income") | ("armour_deck", "ace_lost"):
            state.add_to_tally(side, "command", count)
        case "command", "drawn":
            state.add_to_tally(side, "command", -count)
            state.add_to_tally(side, f"{note['thing']} drawn", 1)
        case "thin_air", "paid":
            state.add_to_tally(side, "command", -count)
        case "luftwaffe", "raid":
            state.add_to_tally(side, "command", -len(note["dice"]))
        case "ferry", "crosses":
            state.add_to_tally("soviet", f"crossed on turn {state.battle['clock']['turn']}", 1)
        case "works", "placed":
            state.add_to_tally(side, note["thing"], 1)


def _apply_to_ground(state: PartState, note: Data) -> None:
    def add_work(kind: str, builder: int | None = None) -> None:
        state.entities.append({"work": {"kind": kind, "square": state.grid.place(note["square"]), "builder": builder}})

    match note["rule"], note["what"]:
        case "bombardment", "ruined":
            update_building(state, note["square"], bombed=True)
        case "bombardment", "collapsed":
            update_building(state, note["square"], strength=0)
        case "works", "placed" | "built":
            add_work(note["thing"])
        case "rubble_roll", "heaped":
            add_work("heap")
        case "pontoons", "built":
            add_work("pontoon", state.numbers[note["unit"]["id"]])
        case ("engineers", "cleared") | ("pontoons", "adrift"):
            for entity in state.works_at(note["square"], note.get("thing", "pontoon")):
                drop(entity, "work")
