"""The entities that no event introduces: those of the scenario, and the armies that were bought."""

import re

from game.saves.migrations.format_1.state import SIDES, Data, PartState, by_name, update

_GAITS = ("amphibious", "bulky", "burrower")
"""The abilities that were saved as a unit's `locomotion`, and had no component of their own."""


def set_up(state: PartState) -> None:
    """Add what was there before the first event."""
    state.battle["clock"] = {"turn": state.terms["turn"], "phase": "recruit", "side": "soviet"}
    zones_chosen = any(event["type"] == "zone_chosen" for entry in state.log for event in entry["events"])
    for side, final in zip(state.sides.values(), state.final[1:], strict=False):
        side["cards"] = {"deck": [], "hand": [], "discards": [], "bought": [], "laid": [], "shuffles": 0}
        side["zones"] = final["zones"] | ({"main": None} if zones_chosen else {})
        if "budget" in final:
            side |= {"budget": final["budget"], "purchases": {"items": []}}
    _add_board_entities(state)
    for unit in sorted(state.scenario["units"], key=lambda unit: _natural_order(unit["id"])):
        _add_starting_unit(state, unit)
    for name in SIDES:
        for squad in state.shuffled((each for each in state.scenario["forces"] if each["side"] == name), f"{name} ids"):
            _add_reserve(state, squad["stars"], squad["grenades"], squad["marks"])
    if state.terms["budget"] is None:
        _give_fixed_initiative(state)


def add_bought_armies(state: PartState) -> None:
    """Add both sides' units and gear, as recruiting ends."""
    for name, side in state.sides.items():
        catalogue = by_name(state.library["catalogue"][name])
        items = [catalogue[item] for item in side["purchases"]["items"]]
        for _ in range(sum(len(item["units"]) for item in items)):
            final = state.final[len(state.entities)]
            _add_reserve(state, final.get("stars", {}).get("count", 0), _first_grenades(state, final), [])
        update(side, "cards", bought=[item["card"] for item in items if item["card"]])
    _give_fixed_initiative(state)


def fresh_unit(state: PartState, unit_id: str, stars: int | None = None, grenades: int = 0) -> Data:
    """Return the components that say what a unit is, at full strength."""
    final = state.final_units[unit_id]
    kind = state.kind(final)
    components = {"profile": final["profile"], "locomotion": final["locomotion"], "strength": {"steps": kind["steps"]}}
    components |= {ability: {} for ability in kind["abilities"] if ability not in _GAITS}
    counts = {"stars": kind["stars"] if stars is None else stars, "grenades": grenades}
    components |= {key: {"count": count} for key, count in counts.items() if count}
    return components | ({"facing": {"direction": "n"}} if "facing" in final else {})


def _add_board_entities(state: PartState) -> None:
    board = state.board
    state.entities += [{"light": {"corner": corner}} for corner in board["lights"]]
    for index, objective in enumerate(board["objectives"]):
        state.entities.append({"control": {"objective": index, "side": objective["held_by"]}})
    for index, building in enumerate(board["buildings"]):
        state.entities.append({"structure": {"building": index, "strength": building["strength"], "bombed": False}})
    if board["detonator"] is not None:
        state.entities.append({"detonator": {"square": board["detonator"]}})


def _add_starting_unit(state: PartState, start: Data) -> None:
    unit = state.add_unit(start["id"], start["side"], fresh_unit(state, start["id"], start["stars"], start["grenades"]))
    unit |= {"position": {"place": start["place"]}, "marks": {"names": start["marks"]}}
    if start["reduced"]:
        unit["strength"] = {"steps": 1}
    if "facing" in unit:
        unit["facing"] = {"direction": start["face"]}
    if start["order"] is not None:
        unit["token"] = {"value": start["order"], "shown": False}
    if start["concealed"]:
        unit["concealed"] = {}
    if start["suppressed"]:
        unit["suppressed"] = {"markers": start["suppressed"], "fresh": 0}


def _add_reserve(state: PartState, stars: int | None, grenades: int, marks: list[str]) -> None:
    """Add the unit that has the next entity number in the final state."""
    unit = state.final[len(state.entities)]["unit"]
    components = fresh_unit(state, unit["id"], stars, grenades) | {"reserve": {}, "marks": {"names": marks}}
    state.add_unit(unit["id"], unit["side"], components)


def _first_grenades(state: PartState, final: Data) -> int:
    """Return how many grenades a unit began with, by counting back from those that it has left."""
    unit_id, used = final["unit"]["id"], 0
    for event in (event for entry in state.log for event in entry["events"]):
        match event:
            case {"type": "thrown", "unit": {"id": thrower}} if thrower == unit_id:
                used += 1
            case {"type": "card_played", "card": card, "targets": [target]} if target == unit_id:
                used -= state.cards[card]["amount"] if state.cards[card]["effect"] == "grenades" else 0
            case {"what": "recalled", "unit": {"id": recalled}} if recalled == unit_id:
                return max(0, used)
    return used + int(final.get("grenades", {}).get("count", 0))


def _give_fixed_initiative(state: PartState) -> None:
    if state.terms["initiative"]:
        state.battle["initiative"] = {"side": state.terms["initiative"]}


def _natural_order(name: str) -> list[str | int]:
    return [int(piece) if index % 2 else piece for index, piece in enumerate(re.split(r"([0-9]{1,9})", name))]
