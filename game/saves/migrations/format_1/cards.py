"""Applies the events of cards, and those effects of a card that had no event of their own."""

from game.saves.migrations.format_1.events import GUN_LOST, IMMOBILE
from game.saves.migrations.format_1.state import Data, PartState, listed, set_mark, update

_BOOSTED_STATS = {
    "extra_move": "move",
    "fire_bonus": "fire",
    "munitions": "fire",
    "lamp_bonus": "lamp",
    "assault_bonus": "assault",
    "defence_bonus": "defence",
}


def apply_card_event(state: PartState, entry: Data, index: int) -> None:
    """Apply the entry's event of that index."""
    event, verb = entry["events"][index], entry.get("action", "").partition(" ")[0]
    side, name, targets = state.sides[event["side"]], event.get("card", ""), event.get("targets", [])
    match event["type"]:
        case "cards_drawn" if verb == "draw":
            _add(side, "bought", *event["cards"])
        case "cards_drawn":
            _draw(state, event["side"], event["cards"])
        case "card_played":
            if _take(side, name) == "hand":
                _add(side, "discards", name)
            _apply_effect(state, event["side"], state.cards[name], targets)
        case "card_laid":
            bought = _take(side, name) == "bought"
            _add(side, "laid", {"card": name, "targets": targets, "bought": bought})
        case "card_discarded" if verb == "discard":
            _remove(side, "hand", name)
            _add(side, "discards", name)
        case "card_discarded" | "card_sprung":
            laid = _laid_card(side, name, entry["events"], index)
            _remove(side, "laid", laid)
            if not laid["bought"]:
                _add(side, "discards", name)


def _add(side: Data, pile: str, *cards: object) -> None:
    update(side, "cards", **{pile: [*side["cards"][pile], *cards]})


def _remove(side: Data, pile: str, card: object) -> None:
    cards = listed(side, "cards", pile)
    cards.remove(card)
    update(side, "cards", **{pile: cards})


def _take(side: Data, card: str) -> str:
    """Remove a card that is being played, and return the pile that it came from."""
    pile = "hand" if card in side["cards"]["hand"] else "bought"
    _remove(side, pile, card)
    return pile


def _draw(state: PartState, side_name: str, drawn: list[str]) -> None:
    side = state.sides[side_name]
    deck, hand, discards, shuffles = (side["cards"][key] for key in ("deck", "hand", "discards", "shuffles"))
    if not shuffles:
        copies = {name: card["copies"].get(side_name, 0) for name, card in state.cards.items()}
        if sum(copies.values()) > 10_000:
            raise ValueError("a deck of an impossible size")
        discards = [name for name, count in copies.items() for _ in range(count)]
    if len(deck) < len(drawn):
        deck = deck + state.shuffled(discards, f"{side_name} deck {shuffles}")
        update(side, "cards", discards=[], shuffles=shuffles + 1)
    update(side, "cards", deck=deck[len(drawn) :], hand=hand + drawn)


def _laid_card(side: Data, name: str, events: list[Data], index: int) -> Data:
    """Return which face-down card of that name went off: the one on the hatch just used, or on the unit that fires."""
    clues = [event["unit"]["id"] for event in events[index:] if event["type"] == "fired"][:1]
    for move in [event for event in events[:index] if event["type"] == "moved"][-1:]:
        clues += [move["origin"], *(leg["to"] for leg in move["route"])][-2:]
    copies: list[Data] = [laid for laid in side["cards"]["laid"] if laid["card"] == name]
    return next((laid for laid in copies if set(laid["targets"]) & set(clues)), copies[0])


def _apply_effect(state: PartState, side: str, card: Data, targets: list[str]) -> None:
    units = [state.units[target] for target in targets if target in state.units]
    match effect := card["effect"]:
        case "munitions":
            for unit in _heavy_vehicles(state, side):
                _boost(unit, card)
        case _ if effect in _BOOSTED_STATS:
            _boost(units[0], card)
        case "grenades":
            _count_up(units[0], "grenades", card["amount"])
        case "extra_order":
            _count_up(state.sides[side], "extra_orders", card["amount"])
        case "restore":
            units[0]["strength"] = {"steps": state.kind(units[0])["steps"]}
        case "swap_tokens":
            units[0]["token"], units[1]["token"] = units[1]["token"], units[0]["token"]
        case "flare" | "smoke":
            state.entities.append({effect: {"corner": state.grid.corner(targets[0])}})
        case "tank_ace" | "command_tank":
            set_mark(units[0], effect)
        case "repair" | "salvage":
            left = {*listed(units[0], "damage", "faults"), IMMOBILE} - {GUN_LOST} if effect == "salvage" else set()
            units[0]["damage"] = {"faults": sorted(left)}
            units[0] |= {"demolition": {}} if "demolition" in state.kind(units[0])["abilities"] else {}
        case "reinforce":
            entries = [each for each in state.board["arrivals"] if each["turn"] is None and each["side"] == side]
            surcharge = {each["name"]: each["surcharge"] for each in entries}[targets[0]]
            state.add_to_tally(side, "command", -(surcharge + len(card["units"]) - 1) if surcharge else 0)


def _heavy_vehicles(state: PartState, side: str) -> list[Data]:
    own = (unit for unit in state.having("position") if unit["unit"]["side"] == side)
    return [unit for unit in own if state.kind(unit)["unit_class"] == "heavy"]


def _boost(unit: Data, card: Data) -> None:
    boost = {"stat": _BOOSTED_STATS[card["effect"]], "amount": card["amount"], "card": card["name"]}
    unit["boosts"] = {"boosts": [*listed(unit, "boosts", "boosts"), boost]}


def _count_up(entity: Data, key: str, amount: int) -> None:
    entity[key] = {"count": entity.get(key, {}).get("count", 0) + amount}
