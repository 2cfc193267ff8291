"""Applies the events of the turn, of movement and of combat."""

from game.saves.migrations.format_1.setup import fresh_unit
from game.saves.migrations.format_1.state import Data, PartState, by_name, drop, listed, set_mark, update

IMMOBILE, GUN_LOST = 2, 5
_FAULTS = (1, IMMOBILE, GUN_LOST)
"""The dice that were saved as lasting damage."""
_LASTS_A_TURN = ("token", "spent", "began_submerged", "extra_orders", "boosts", "flare", "smoke")


def apply_event(state: PartState, event: Data, previous: Data) -> None:
    """Apply an event, given the one before it in its entry. One that only reports a roll changes nothing."""
    if event["type"] == "arrived":
        _arrive(state, event)
    elif event.get("unit"):
        unit = state.units[event["unit"]["id"]]
        _apply_activity(state, unit, event)
        _apply_movement(state, unit, event)
        _apply_harm(state, unit, event, previous)
    else:
        _apply_to_battle(state, event)


def spend(unit: Data) -> None:
    """Record that a unit has acted."""
    drop(unit, "rolling")
    unit["spent"] = {}
    set_mark(unit, "cautious", on=False)


def move_to(state: PartState, unit: Data, square: str) -> None:
    """Put a unit on a place."""
    place = state.grid.place(square)
    if "position" in unit and state.grid.level(place) < state.grid.level(unit["position"]["place"]):
        unit["last_climbed"] = {"top": place}
    drop(unit, "reserve")
    unit["position"] = {"place": place}
    if "refuge" in unit and unit["refuge"] != refuge_at(state, place):
        unit["refuge"] = {"building": None}
        set_mark(unit, "enclave", on=False)


def refuge_at(state: PartState, place: int) -> Data:
    """Return a `refuge` as format 2 has it. Format 1 kept it on the unit's side, where it is harder to follow."""
    entity = state.structure_at(place)
    return {"building": entity and entity["structure"]["building"]}


def add_fault(unit: Data, fault: int) -> None:
    if fault not in (faults := listed(unit, "damage", "faults")):
        unit["damage"] = {"faults": [*faults, fault]}
    if fault == GUN_LOST:
        drop(unit, "demolition")


def mark_double_time(state: PartState) -> None:
    for unit in state.units.values():
        if unit["unit"]["side"] == "german" and unit["strength"]["steps"]:
            set_mark(unit, "double_time", on=state.double_time and state.kind(unit)["unit_class"] == "infantry")


def update_building(state: PartState, square: str, **fields: object) -> None:
    if entity := state.structure_at(state.grid.place(square)):
        update(entity, "structure", **fields)


def _apply_to_battle(state: PartState, event: Data) -> None:
    match event:
        case {"type": "bought", "side": side, "item": item}:
            update(state.sides[side], "purchases", items=[*state.sides[side]["purchases"]["items"], item])
        case {"type": "preset_taken", "side": side, "preset": preset}:
            update(state.sides[side], "purchases", items=by_name(state.library["presets"][side])[preset]["items"])
        case {"type": "initiative_rolled", "winner": str(winner)}:
            state.battle["initiative"] = {"side": winner}
        case {"type": "zone_chosen", "side": side, "zone": zone}:
            update(state.sides[side], "zones", main=zone)
        case {"type": "turn_began", "turn": turn, "side": side}:
            _begin_turn(state, turn, side)
        case {"type": "phase_began", "phase": phase, "side": side}:
            update(state.battle, "clock", phase=phase, side=side)
            drop(state.battle, "activation")
        case {"type": "turn_ended", "control": control}:
            _end_turn(state, control)
        case {"type": "light_destroyed", "at": at}:
            corner = state.grid.corner(at)
            drop(next((each for each in state.having("light") if each["light"]["corner"] == corner), {}), "light")
        case {"type": "building_damaged", "square": square, "strength": strength}:
            update_building(state, square, strength=strength)
        case {"type": "building_collapsed", "square": square}:
            update_building(state, square, strength=0, bombed=False)


def _begin_turn(state: PartState, turn: int, side: str) -> None:
    if turn != state.battle["clock"]["turn"]:
        for entity in state.entities:
            drop(entity, *_LASTS_A_TURN)
            set_mark(entity, "overrun", on=False)
    update(state.battle, "clock", turn=turn)
    state.battle["initiative"] = {"side": side}
    state.double_time = False
    mark_double_time(state)
    for unit in state.having("position"):
        if unit["position"]["place"] >= state.grid.squares:
            unit["began_submerged"] = {}


def _end_turn(state: PartState, control: list[str | None]) -> None:
    for objective, side in zip(state.having("control"), control, strict=True):
        update(objective, "control", side=side)
    for unit in state.having("suppressed"):
        update(unit, "suppressed", fresh=0)


def _apply_activity(state: PartState, unit: Data, event: Data) -> None:
    match event["type"]:
        case "token_placed":
            unit["token"] = {"value": event["token"], "shown": False}
        case "activated":
            unit["token"] = {"value": event["token"], "shown": True}
            state.battle["activation"] = {"unit": state.numbers[event["unit"]["id"]]}
            update(state.battle, "clock", side=event["unit"]["side"])
        case "waited":
            spend(unit)
        case "thrown":
            unit["grenades"] = {"count": unit["grenades"]["count"] - 1}
        case "detonator_used":
            for entity in state.having("detonator"):
                drop(entity, "detonator")


def _apply_movement(state: PartState, unit: Data, event: Data) -> None:
    # An event leaves out the kind of a unit that was hidden, which is all that tells of one that came on concealed.
    if event["type"] in ("deployed", "moved") and event["unit"]["kind"] is None:
        unit["concealed"] = {}
    if event.get("face"):
        unit["facing"] = {"direction": event["face"]}
    match event["type"]:
        case "deployed" | "retreated" | "advanced":
            move_to(state, unit, event["square"])
        case "moved":
            for leg in event["route"]:
                _face_towards(state, unit, leg["to"])
                move_to(state, unit, leg["to"])
        case "hid":
            unit["concealed"] = {}
        case "revealed":
            drop(unit, "concealed")


def _apply_harm(state: PartState, unit: Data, event: Data, previous: Data) -> None:
    if event["type"] in ("reduced", "damaged", "destroyed") and _used_up_a_shrug(state, event, previous):
        set_mark(unit, "shrugged", on=False)
    match event["type"]:
        case "reduced":
            _lose_steps(state, unit, 1)
        case "damaged" if event["die"] in _FAULTS:
            add_fault(unit, event["die"])
        case "destroyed":
            if state.kind(unit)["unit_class"] != "infantry":
                state.entities.append({"wreck": {"square": state.grid.place(event["square"])}})
            drop(unit, "concealed", "position", "suppressed", "rolling")
            _lose_steps(state, unit, unit["strength"]["steps"])
        case "pinned":
            before = unit.get("suppressed", {"markers": 0, "fresh": 0})
            fresh = event["count"] if state.battle["clock"]["phase"] == "supply" else 0
            unit["suppressed"] = {"markers": before["markers"] + event["count"], "fresh": before["fresh"] + fresh}
        case "recovered" if event["markers"]:
            unit["suppressed"] = {"markers": event["markers"], "fresh": 0}
        case "recovered":
            drop(unit, "suppressed")


def _used_up_a_shrug(state: PartState, event: Data, previous: Data) -> bool:
    """Return whether the harm came of a hit on a heap, and not of a kill, a rout or being cut off."""
    outright = previous.get("roll", {}).get("outcome") == "kill" or previous.get("cause") == "overrun"
    gave_up = event.get("cut_off") or previous.get("rule") == "unreliable" or previous.get("what") == "routs"
    return not (outright or gave_up) and bool(state.works_at(event["square"], "heap"))


def _lose_steps(state: PartState, unit: Data, steps: int) -> None:
    unit["strength"] = {"steps": unit["strength"]["steps"] - steps}
    if "butchers_bill" in state.rules:
        state.add_to_tally(unit["unit"]["side"], "losses", steps)


def _face_towards(state: PartState, unit: Data, square: str) -> None:
    if "facing" in unit:
        unit["facing"] = {
            "direction": state.grid.facing(unit.get("position", {}).get("place"), state.grid.place(square))
        }


def _arrive(state: PartState, event: Data) -> None:
    who = event["unit"]
    unit = state.add_unit(who["id"], who["side"], fresh_unit(state, who["id"]))
    if event["square"] is None:
        unit["strength"] = {"steps": 0}
    else:
        _face_towards(state, unit, event["square"])
        move_to(state, unit, event["square"])
        mark_double_time(state)
