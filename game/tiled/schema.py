"""Every class, property, enum and default that a map may use. The loader reads maps by these definitions alone."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from game.board.grid import Direction
from game.board.terrain import PAINTED, Environment
from game.content.library import Library, shipped_library
from game.content.sides import Side
from game.rules.feature import OPTIONS
from game.scenario.scenario import PLACED_AT_SET_UP, StandingOrder
from game.scenario.scenery import Season

HIGHEST_ORDER = 10
LARGEST_BUDGET = 2000
HIGHEST_STOREY = 9
HIGHEST_HILL = 2
INFANTRY_MARKS = ("expert", "starving")
UNIT_MARKS = ("second_rate", "unreliable", *INFANTRY_MARKS)
TILE_CLASSES = tuple(terrain.value for terrain in PAINTED)


class ValueType(StrEnum):
    """The type of a property's value."""

    TEXT = "text"
    FILE = "file"
    NAME = "name"
    """Of something else in the campaign, such as a zone."""
    FLAG = "flag"
    NUMBER = "number"
    CHOICE = "choice"
    CHOICES = "choices"
    """Any number of an enum's values, with commas between."""


class Footprint(StrEnum):
    """What an object's shape stands for."""

    SQUARE = "square"
    SQUARES = "squares"
    EDGE = "edge"
    EDGES = "edges"
    CORNER = "corner"
    ENDS = "ends"
    NOTHING = "nothing"
    """It may lie anywhere, even off the board."""


@dataclass(frozen=True)
class Property:
    """The definition of a property that the game reads."""

    name: str
    form: ValueType
    default: str | int | bool | None = None
    """None where leaving it blank has a meaning of its own, such as "rolled"."""
    low: int = 0
    high: int = 0
    enum: str = ""
    """A key of `enums`."""
    required: bool = False
    menu: str = ""
    """What Tiled calls its list of values, if not the property's own name."""
    forgiving: bool = False
    """A bad value is only a warning, since a map from an earlier release may use the name for a note of its own."""


@dataclass(frozen=True)
class ObjectClass:
    """The definition of a class of objects that the game reads."""

    name: str
    marks: Footprint
    properties: tuple[Property, ...] = ()
    needs_name: bool = False
    shows_name: bool = False
    """Whether players read its name. Any other name is only an id."""


def enums(library: Library) -> dict[str, tuple[str, ...]]:
    return {
        "side": tuple(side.value for side in Side),
        "owner": tuple(side.value for side in Side),
        "direction": tuple(direction.value for direction in Direction),
        "compass": ("n", "ne", "e", "se", "s", "sw", "w", "nw"),
        "environment": tuple(environment.value for environment in Environment),
        "season": tuple(season.value for season in Season),
        "kind": tuple(library.kinds),
        "order": (*map(str, range(1, HIGHEST_ORDER + 1)), "bluff"),
        "rule": tuple(OPTIONS),
        "work": tuple(work.value for work in PLACED_AT_SET_UP),
        "standing_order": tuple(order.value for order in StandingOrder),
    }


_DIAGONALS = product(("north", "south"), ("", "_"), ("east", "west"))

SYNONYMS: dict[str, dict[str, str | None]] = {
    "direction": {direction.name.lower(): direction.value for direction in Direction} | {"auto": None},
    "compass": {direction.name.lower(): direction.value for direction in Direction}
    | {f"{down}{gap}{across}": down[0] + across[0] for down, gap, across in _DIAGONALS}
    | {"auto": None},
    "side": {"rolled": None},
    "owner": {"nobody": None, "none": None, "any": None, "either": None, "not_set": None},
    "order": {"0": None, "none": None},
    "environment": {"auto": None},
    "season": {"snow": Season.WINTER.value, "fall": Season.AUTUMN.value},
}
"""Other ways to write an enum's values. None stands for a blank."""


def menu_choices(definition: Property) -> list[str]:
    """Return an enum's values for Tiled's menu. A menu cannot be left blank, so a word for a blank may come first."""
    may_be_blank = definition.form is ValueType.CHOICE and definition.default is None and not definition.required
    blanks = [word for word, meaning in SYNONYMS.get(definition.enum, {}).items() if meaning is None]
    return [*(blanks[-1:] if may_be_blank else ()), *enums(shipped_library())[definition.enum]]


def default_in_tiled(definition: Property) -> str | int | bool:
    """Return the value that a new project's class gives a property."""
    if definition.form is ValueType.CHOICE:
        return definition.default or menu_choices(definition)[0]
    if definition.form is ValueType.FLAG:
        return bool(definition.default)
    return "" if definition.default is None else definition.default


def default_environment(level_name: str) -> Environment:
    """Return the environment of a level that does not state one."""
    return Environment.SEWER if "sewer" in level_name.casefold() else Environment.DAYLIGHT


def _owner(name: str) -> Property:
    return Property(name, ValueType.CHOICE, enum="owner", menu="owner")


MAP_PROPERTIES = (
    Property("title", ValueType.TEXT, ""),
    Property("briefing", ValueType.TEXT, ""),
    *(Property(name, ValueType.TEXT, "") for name in ("date", "place", "summary", "campaign_title")),
    Property("minutes", ValueType.NUMBER, low=1, high=999, forgiving=True),
    Property("season", ValueType.CHOICE, Season.AUTUMN.value, enum="season", forgiving=True),
    Property("turns", ValueType.NUMBER, 6, low=1, high=99),
    Property("turn", ValueType.NUMBER, 1, low=1, high=99),
    Property("initiative", ValueType.CHOICE, enum="side"),
    Property("cards", ValueType.NUMBER, 4, high=10),
    *(
        Property(f"{whose}budget", ValueType.NUMBER, low=50, high=LARGEST_BUDGET)
        for whose in ("", "soviet_", "german_")
    ),
    *(Property(f"{side}_{what}", ValueType.TEXT, "") for what in ("briefing", "debriefing") for side in Side),
    Property("debriefing", ValueType.TEXT, ""),
    Property("max_heavy", ValueType.NUMBER, high=99),
    Property("win_from", ValueType.NUMBER, low=1, high=99),
    Property("next", ValueType.FILE),
    *(Property(f"next_if_{outcome}", ValueType.FILE) for outcome in (*Side, "draw")),
    Property("carry_survivors", ValueType.FLAG, False),
    Property("content", ValueType.FILE),
    Property("rules", ValueType.CHOICES, enum="rule"),
    _owner("sets_up_first"),
    *(Property(f"{side}_{what}", ValueType.TEXT, "") for what in ("army", "works") for side in Side),
    *(Property(f"{side}_{what}", ValueType.NUMBER, 0, high=99) for what in ("bounty", "heavy_bounty") for side in Side),
    *(
        Property(f"{side}_standing_orders", ValueType.CHOICES, enum="standing_order", menu="standing_orders")
        for side in Side
    ),
    Property("light_losses", ValueType.NUMBER, high=999),
    Property("heavy_losses", ValueType.NUMBER, high=999),
)

LAYER_PROPERTIES = (Property("decor", ValueType.FLAG, False),)
LEVEL_PROPERTIES = (
    *LAYER_PROPERTIES,
    Property("environment", ValueType.CHOICE, enum="environment"),
    Property("height", ValueType.NUMBER, 0, high=HIGHEST_STOREY, forgiving=True),
)

LOOK = "look"
"""The property of a tile that the game paints itself."""

OBJECT_CLASSES = {
    definition.name: definition
    for definition in (
        ObjectClass(
            "building",
            Footprint.SQUARES,
            (
                Property("ruined", ValueType.FLAG, False),
                Property("strength", ValueType.NUMBER, 3, low=1, high=99),
                Property("defence", ValueType.NUMBER, high=9),
                Property("never_bombed", ValueType.FLAG, False),
                _owner("fortress_of"),
            ),
            shows_name=True,
        ),
        ObjectClass("wall", Footprint.EDGES),
        ObjectClass("door", Footprint.EDGE),
        ObjectClass("window", Footprint.EDGE),
        ObjectClass("wadi", Footprint.EDGES),
        ObjectClass("escarpment", Footprint.EDGES, (Property("high", ValueType.CHOICE, enum="compass"),)),
        ObjectClass("contour", Footprint.SQUARES, (Property("height", ValueType.NUMBER, 1, low=1, high=HIGHEST_HILL),)),
        ObjectClass("stairs", Footprint.SQUARE, needs_name=True),
        ObjectClass("hatch", Footprint.SQUARE, needs_name=True),
        ObjectClass("hatchway", Footprint.SQUARE, needs_name=True),
        ObjectClass(
            "conduit",
            Footprint.SQUARE,
            (Property("front", ValueType.CHOICE, enum="direction"), Property("entry", ValueType.NAME)),
        ),
        ObjectClass("overflow", Footprint.SQUARE),
        ObjectClass("aquatic_passage", Footprint.ENDS),
        ObjectClass("light", Footprint.CORNER),
        ObjectClass(
            "objective",
            Footprint.SQUARES,
            (
                Property("primary", ValueType.FLAG),
                Property("bonus", ValueType.NUMBER, 0, high=1000),
                _owner("held_by"),
                Property("points", ValueType.NUMBER, 0, high=99),
                Property("final_points", ValueType.NUMBER, 0, high=999),
                _owner("scored_by"),
                Property("group", ValueType.NAME),
                Property("command", ValueType.NUMBER, 0, high=9),
                Property("summit", ValueType.FLAG, False),
            ),
            needs_name=True,
            shows_name=True,
        ),
        ObjectClass(
            "zone",
            Footprint.SQUARES,
            (Property("needs", ValueType.NAME), Property("vehicles", ValueType.FLAG, False), _owner("side")),
            needs_name=True,
            shows_name=True,
        ),
        ObjectClass("detonator", Footprint.SQUARE),
        ObjectClass(
            "arrival",
            Footprint.SQUARES,
            (
                Property("side", ValueType.CHOICE, enum="side", required=True),
                Property("turn", ValueType.NUMBER, low=1, high=99),
                Property("units", ValueType.TEXT, ""),
                Property("ferry", ValueType.FLAG, False),
                Property("surcharge", ValueType.NUMBER, 0, high=9),
                Property("division", ValueType.NAME),
            ),
            needs_name=True,
            shows_name=True,
        ),
        ObjectClass(
            "division",
            Footprint.SQUARES,
            (Property("side", ValueType.CHOICE, enum="side", required=True), Property("units", ValueType.TEXT, "")),
            needs_name=True,
            shows_name=True,
        ),
        ObjectClass("area", Footprint.SQUARES, needs_name=True, shows_name=True),
        ObjectClass(
            "exit",
            Footprint.SQUARES,
            (
                Property("side", ValueType.CHOICE, enum="side", required=True),
                Property("points", ValueType.NUMBER, 0, high=99),
            ),
            shows_name=True,
        ),
        ObjectClass(
            "work",
            Footprint.SQUARE,
            (Property("kind", ValueType.CHOICE, enum="work", required=True, menu="work_kind"),),
        ),
        ObjectClass(
            "event",
            Footprint.NOTHING,
            (
                Property("when", ValueType.TEXT, "", required=True),
                Property("if", ValueType.TEXT, ""),
                Property("do", ValueType.TEXT, "", required=True),
                Property("repeat", ValueType.FLAG, False),
                Property("secret", ValueType.FLAG, False),
            ),
            shows_name=True,
        ),
        ObjectClass("landing", Footprint.SQUARE),
        ObjectClass(
            "unit",
            Footprint.SQUARE,
            (
                Property("side", ValueType.CHOICE, enum="side", required=True),
                Property("kind", ValueType.CHOICE, enum="kind", required=True),
                Property("order", ValueType.CHOICE, enum="order"),
                Property("concealed", ValueType.FLAG, False),
                Property("submerged", ValueType.FLAG, False),
                Property("suppressed", ValueType.NUMBER, 0, high=9),
                Property("reduced", ValueType.FLAG, False),
                Property("grenades", ValueType.NUMBER, 0, high=99),
                Property("face", ValueType.CHOICE, "n", enum="direction"),
                Property("stars", ValueType.NUMBER, high=9),
                *(Property(mark, ValueType.FLAG, False) for mark in UNIT_MARKS),
            ),
        ),
    )
}

PROPERTY_NAMES = frozenset(
    definition.name
    for properties in (MAP_PROPERTIES, LEVEL_PROPERTIES, *(each.properties for each in OBJECT_CLASSES.values()))
    for definition in properties
)
