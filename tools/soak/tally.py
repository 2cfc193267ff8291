"""Which rules an action brought into play, judged from its preview and its events."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import gcd

from game.board.board import Barrier
from game.board.links import LinkKind
from game.board.places import Place, has
from game.board.terrain import Terrain
from game.content.library import shipped_library
from game.content.sides import Side
from game.content.units import UnitClass
from game.features.abilities.suppressive.rules import SUPPRESS
from game.rules.actions import Action, Verb
from game.rules.events.combat import Fired, Thrown
from game.rules.events.event import Event, FeatureEvent
from game.rules.events.movement import Moved, SentDown
from game.rules.feature import OPTIONS
from game.rules.plans import Preview
from game.rules.views.view import View

_SECTIONS = {"B": 4, "U": 6, "T": 4, "M": 6, "L": 5, "F": 8, "A": 4, "H": 2, "C": 5, "O": 2, "W": 7, "I": 3, "S": 5}
_SECTIONS |= {"D": 3, "V": 4, "R": 8, "E": 7, "K": 4, "X": 2}
RULES = tuple(f"{letter}{number}" for letter, last in _SECTIONS.items() for number in range(1, last + 1))
PROHIBITIONS = ("U6", "M2", "M3", "L5", "W5", "S3")
"""Rules that only forbid, and so are in play when a refusal cites them."""
COUNTED = (*RULES, *dict.fromkeys(card for side in Side for card in shipped_library().deck(side)))
"""A card counts when it takes effect."""

PLUGGED_IN = (*(rule for rule in OPTIONS if rule != "occult"), "scoring", "arrivals", "strongholds", "works")
"""The optional rules but W7, and the features of maps."""
STRATEGY_CARDS = tuple(card for card in shipped_library().cards if card not in COUNTED)
_ARMOUR_DECK = set(shipped_library().strategy[Side.GERMAN]["armour_deck"]) - set(
    shipped_library().strategy[Side.GERMAN]["armour"]
)

_BY_NOTE = {("works", "built"): "engineers", ("command", "taken"): "starting_cards", ("commissar", "rallies"): "K2"}
_BY_EVENT = {
    "arrived": "arrivals",
    "activated": "T2",
    "advanced": "A4",
    "assaulted": "A1 A2",
    "boarded": "M6",
    "bought": "R1",
    "breach_tried": "K3",
    "cast": "W7",
    "control_changed": "V1",
    "damaged": "U3",
    "deployed": "R4",
    "detonator_used": "V4",
    "division_rolled": "divisions",
    "exited": "X1",
    "fell": "E6",
    "fired": "F1 L1 U1",
    "fired_at_building": "F7",
    "fired_at_light": "I2",
    "hatch_rolled": "D2",
    "hid": "S2",
    "initiative_rolled": "R2",
    "light_shaken": "I3",
    "painted": "X2",
    "preset_taken": "R1",
    "reduced": "U2",
    "retreated": "A3",
    "sent_down": "D1",
    "shelled": "F6",
    "struck": "F5",
    "token_placed": "T1",
    "treated": "K1",
    "turn_ended": "T4",
    "vanished": "S5",
    "watch_set": "F8",
}
_BY_FIELD = {
    ("phase", "supply"): "T3",
    ("mode", "flame"): "F3",
    ("mode", "suppress"): "F3",
    **{("ending", ending): "V2" for ending in ("more_objectives", "primary_breaks_tie", "level")},
    **{("ending", ending): "V3" for ending in ("primary_held", "primary_unclaimed", "primary_destroyed")},
}
_BY_THROW = {"corner": "F4", "hatch": "H2", "stairs": "H2", "conduit": "C4", "passage": "W6"}
_BY_LINK = {
    LinkKind.STEP: "M1",
    LinkKind.CONDUIT: "C2",
    LinkKind.HATCH: "B1 H1",
    LinkKind.STAIRS: "E1 E2",
    LinkKind.DIG: "M5",
    LinkKind.DIVE: "W2",
    LinkKind.SWIM: "B4 W1 W2",
    LinkKind.SURFACE: "W3",
    LinkKind.FLUSH: "O1",
    LinkKind.WASH_UP: "O2",
    LinkKind.ENTER: "R5",
}
_BY_MODIFIER = {
    "terrain": "B2",
    "obscured": "L4",
    "suppressed": "U5",
    "from_hiding": "S4",
    "expert": "K4",
    "long_range": "F2",
    "long_range_in_the_dark": "F2",
    **dict.fromkeys(("front_armour", "side_armour", "rear_armour"), "U4"),
}


def rules_in_play(before: View, action: Action, events: Sequence[Event]) -> Iterator[str]:
    """`before` is the acting side's view."""
    for event in events:
        yield from _in_event(before, event)
    if action.verb in (Verb.FIRE, SUPPRESS) and (check := before.preview(action).check):
        yield from filter(None, (_BY_MODIFIER.get(modifier.reason) for modifier in check.modifiers + check.defence))
    if any(event.type == "shelled" for event in events) and _may_hit_a_sheltered_unit(before.preview(action)):
        yield "E5"
    if action.verb == Verb.ASSAULT and "~" in f"{action.origin}{before.units[action.target or ''].square}":
        yield "W4"
    if action.verb == Verb.MOVE and _stays_up(before, events):
        yield "D3"
    if "steppe" in before.terms.rules and action.verb == Verb.MOVE and _pays_a_toll_on_foot(before, action):
        yield "steppe"


def _may_hit_a_sheltered_unit(shell: Preview) -> bool:
    checks = chain(shell.caught, *shell.drifts)
    return any(modifier.reason == "floors_above" for check in checks for modifier in check.defence)


def _pays_a_toll_on_foot(before: View, action: Action) -> bool:
    kind = before.units[action.unit or ""].kind
    return kind is not None and kind.unit_class is UnitClass.INFANTRY and any(before.preview(action).tolls)


def _in_event(before: View, event: Event) -> Iterator[str]:
    kind = event.type
    yield from _BY_EVENT.get(kind, "").split()
    yield from (rule for (field, value), rule in _BY_FIELD.items() if getattr(event, field, None) == value)
    if getattr(event, "spotted_by", None):
        yield "S1"
    if kind in ("card_played", "card_sprung"):
        yield from ("R3", event.to_dict()["card"])
        yield from ["armour_deck"] if event.to_dict()["card"] in _ARMOUR_DECK else ()
    if isinstance(event, FeatureEvent):
        yield _BY_NOTE.get((event.rule, event.what), event.rule)
    if isinstance(event, Thrown):
        yield _BY_THROW[event.way]
        if event.way == "corner" and event.origin.partition(":")[0] != event.area[0].partition(":")[0]:
            yield "E4"
    elif isinstance(event, Moved):
        yield from _on_route(before, event)
    elif isinstance(event, Fired):
        yield from _on_line(before, *map(before.board.grid.place_named, (event.origin, event.square)))


def _on_route(before: View, move: Moved) -> Iterator[str]:
    yield from (rule for leg in move.route for rule in _BY_LINK[leg.kind].split())
    ground = before.ground
    places = [ground.grid.place_named(name) for name in (move.origin, *(leg.to for leg in move.route)) if name]
    if move.origin is None and ground.conduit_at(places[0]):
        yield "C5"
    for origin, to in pairwise(places):
        if ground.barrier(origin, to) is Barrier.DOOR:
            yield "B3"
        if any(has(conduit.gaps, to) for conduit in ground.conduits):
            yield "C1"
        if Terrain.NARROW in (ground.terrain_at(origin), ground.terrain_at(to)) and _slips_by(before, move, origin, to):
            yield "M4"


def _slips_by(before: View, move: Moved, origin: Place, to: Place) -> bool:
    """Whether infantry stepped between two squares next to one enemy that has a zone of control."""
    kinds = before.library.kinds
    if move.unit.kind and kinds[move.unit.kind].unit_class is not UnitClass.INFANTRY:
        return False
    return any(
        has(before.ground.links.one_step[enemy.place], origin) and has(before.ground.links.one_step[enemy.place], to)
        for enemy in before.units.values()
        if enemy.side is not move.unit.side and enemy.place is not None and not enemy.suppressed
        if enemy.kind is None or enemy.kind.unit_class is UnitClass.INFANTRY
    )


def _on_line(before: View, origin: Place, to: Place) -> Iterator[str]:
    ground = before.ground
    across, down = ground.grid.offset(origin, to)
    if ground.grid.level(origin) != ground.grid.level(to):
        yield "E3"
        return
    if ground.sight.skyline and any(map(ground.sight.skyline.is_on_a_hill, (origin, to))):
        yield "E7"
    if (across * down // gcd(across, down) ** 2) % 2:
        yield "L3"
    if ground.conduit_at(origin) or ground.conduit_at(to):
        yield "C3"
    elif ground.barrier(origin, to) or ground.building_at.get(origin) != ground.building_at.get(to):
        yield "L2"
    if has(ground.sewers & ~before.dark, to):
        yield "I1"


def _stays_up(before: View, events: Sequence[Event]) -> bool:
    """Whether solo infantry walked away from a hatch that it could have gone down."""
    move = next((event for event in events if isinstance(event, Moved)), None)
    if move is None or before.side not in before.config.solo or any(isinstance(each, SentDown) for each in events):
        return False
    below = [each.bottom for each in before.board.hatches if before.board.grid.name(each.top) == move.origin]
    way_down = f"move {move.unit.id} {before.board.grid.name(below[0])}" if below else None
    return way_down is not None and before.preview(way_down).cost == 1 and move.route[0].kind is not LinkKind.HATCH
