"""Applies one log entry: its events, and what its action did without an event to say so."""

from game.saves.migrations.format_1.cards import apply_card_event
from game.saves.migrations.format_1.events import apply_event, spend
from game.saves.migrations.format_1.notes import apply_note
from game.saves.migrations.format_1.setup import add_bought_armies
from game.saves.migrations.format_1.state import Data, PartState, drop, set_mark

_MOVES = ("move", "cautious", "overrun")
_FINAL_ACTS = (
    "assault",
    "fire",
    "suppress",
    "grenade",
    "shell",
    "cast",
    "disarm",
    "detonate",
    "build",
    "clear",
    "ferry",
)


def apply_entry(state: PartState, entry: Data, following: Data) -> None:
    """Apply an entry. The one that follows it shows whether it left a question open."""
    verb, *words = entry.get("action", "set_up").split()
    events = entry["events"]
    if verb == "done" and state.battle["clock"]["phase"] == "recruit" and events[-1]["phase"] != "recruit":
        add_bought_armies(state)
    if verb in _FINAL_ACTS:
        spend(state.units[words[0]])
    elif verb in _MOVES:
        set_mark(state.units[words[0]], "cautious", on=False)

    for index, event in enumerate(events):
        if event["type"] == "noted":
            apply_note(state, event)
        elif event["type"].startswith("card"):
            apply_card_event(state, entry, index)
        else:
            apply_event(state, event, events[index - 1] if index else {})

    if verb in _MOVES:
        _finish_move(state, verb, words[0])
    next_action = following["action"].split()
    _note_retreat(state, events, next_action)
    _note_question(state, events, "strafe" if next_action == ["done"] and not following["events"] else next_action[0])


def dice_rolled(entry: Data) -> int:
    """Return how many dice an entry's events tell of."""
    count = 0
    for event in entry["events"]:
        count += sum(len(event.get(key, ())) for key in ("dice", "attacker_dice", "defender_dice"))
        count += ("die" in event) + ("roll" in event) + ("first_try" in event.get("roll", ()))
        count += 2 * (event["type"] == "initiative_rolled")
    return count


def _finish_move(state: PartState, verb: str, unit_id: str) -> None:
    unit = state.units[unit_id]
    if state.battle.get("activation") == {"unit": state.numbers[unit_id]}:
        unit["rolling"] = {"points": 0}
    elif "position" in unit or verb == "overrun":
        drop(unit, "rolling")
        unit["spent"] = {}


def _note_retreat(state: PartState, events: list[Data], next_action: list[str]) -> None:
    drop(state.battle, "pending_retreat")
    assault = next((event for event in events if event["type"] == "assaulted"), None)
    if assault and state.battle.get("activation") == {"unit": state.numbers[assault["unit"]["id"]]}:
        state.battle["pending_retreat"] = {
            "attacker": state.numbers[assault["unit"]["id"]],
            "defender": state.numbers[assault["target"]["id"]],
            "options": [state.grid.place(square) for square in next_action[2:]],
        }


def _note_question(state: PartState, events: list[Data], answer: str) -> None:
    """Set the question of the `luftwaffe` rule that the next action answers, if it answers one."""
    earlier = state.battle.pop("question", {})
    if answer == "strafe":
        ferried = [event["unit"] for event in events if event.get("by_ferry") and event["unit"]["side"] == "soviet"]
        topic, side, units = "air_raid", "german", [state.numbers[unit["id"]] for unit in ferried]
        steps = sum(state.entities[unit - 1]["strength"]["steps"] for unit in units)
        count = min(steps, state.tallies("german")["command"])
    elif answer == "absorb":
        topic, side, units = "casualties", "soviet", earlier["units"]
        count = events[0]["count"] if earlier["topic"] == "air_raid" else earlier["count"] - 1
    else:
        return
    alive = [unit for unit in units if "position" in state.entities[unit - 1]]
    state.battle["question"] = {"topic": topic, "side": side, "units": alive, "count": count}
