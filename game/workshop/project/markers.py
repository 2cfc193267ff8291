"""A template for every object, and the tileset that holds their pictures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from xml.etree.ElementTree import Element

from PIL import Image

from game.board.grid import Direction
from game.content.library import shipped_library
from game.content.sides import Side
from game.scenario.scenario import PLACED_AT_SET_UP
from game.tiled.schema import OBJECT_CLASSES
from game.workshop.project import pictures
from game.workshop.project.custom_types import member
from game.workshop.tiled_xml import SQUARE, VERSION, Value, document, holder_of_properties, node, png

MARKERS = "tiles/markers.tsx"
EXAMPLE_EVENTS: dict[str, dict[str, Value]] = {
    "message": {"when": "turn 2", "do": 'say "Engines can be heard to the west."'},
    "breakout": {"when": "soviet exits", "if": "soviet exited >= 2", "do": 'win soviet "They are through."'},
    "hunt": {"when": "german officer destroyed", "do": 'win soviet "The officer is dead."'},
    "raid": {"when": "soviet enters target", "do": 'set planted; say "The charge is laid."'},
    "getaway": {"when": "soviet exits", "if": "flag planted", "do": 'win soviet "The raid has succeeded."'},
    "hold_out": {"when": "battle ends", "do": 'win german "The line has held."'},
    "bonus_goal": {"when": "battle ends", "if": "soviet losses = 0", "do": 'medal soviet "Nobody left behind"'},
    "flood": {"when": "turn 3", "do": 'say "The sluice opens."; paint cistern water'},
    "ambush": {"when": "soviet enters yard", "do": 'arrive patrol; say "Ambush!"', "secret": True},
}
"""Events to start from. Some need an exit, or an area or an arrival of the name that they use."""


@dataclass(frozen=True)
class Template:
    name: str
    """Its file in `templates/`, without the ending."""
    object_class: str
    picture: Image.Image | None
    """None for a line, which is its own picture."""
    values: Mapping[str, Value] = field(default_factory=dict)
    free_text: tuple[str, ...] = ()
    """Properties whose values are only there to be typed over. They are offered as text, and never as a menu."""
    label: str = ""
    """The name that its objects begin with."""

    @property
    def fixed_values(self) -> dict[str, Value]:
        return {name: value for name, value in self.values.items() if name not in self.free_text}

    @property
    def path(self) -> str:
        return f"templates/{self.name}.tx"


@cache
def templates() -> tuple[Template, ...]:
    """Return every template. A pictured one's position here is its tile's id in the markers' tileset."""
    return (
        *_structures(),
        *_sewer_works(),
        *_goals(),
        *_units(),
        *_campaigning(),
        *_scripting(),
        *_divisions(),
        *_own_units(),
    )


def marker_files() -> Iterator[tuple[str, bytes]]:
    pictured = [(number, each, each.picture) for number, each in enumerate(templates()) if each.picture]
    largest = pictures.HOUSE * SQUARE
    tileset = node(None, "tileset", **VERSION, name="markers", tilewidth=largest, tileheight=largest)
    # An object is held by its centre, so that it lands where it is dropped.
    tileset.attrib |= {"tilecount": str(len(pictured)), "columns": "0", "objectalignment": "center"}
    node(tileset, "grid", orientation="orthogonal", width=1, height=1)
    for number, template, picture in pictured:
        file = f"markers/{template.name.rpartition('/')[2]}.png"
        tile = node(tileset, "tile", id=number, type=template.object_class)
        _add_values(tile, template)
        node(tile, "image", width=picture.width, height=picture.height, source=file)
        yield f"tiles/{file}", png(picture)
    yield MARKERS, document(tileset)
    yield from ((each.path, document(_template_file(each, number))) for number, each in enumerate(templates()))


def _template_file(template: Template, tile: int) -> Element:
    root = Element("template")
    if template.picture:
        node(root, "tileset", firstgid=1, source="../" * template.path.count("/") + MARKERS)
    entry = node(root, "object", type=template.object_class)
    if template.label:
        entry.set("name", template.label)
    _add_values(entry, template)
    if template.picture:
        width, height = template.picture.size
        entry.attrib |= {"gid": str(tile + 1), "width": str(width), "height": str(height)}
    else:
        node(entry, "polyline", points=f"0,0 {3 * SQUARE},0")
    return root


def _add_values(owner: Element, template: Template) -> None:
    for definition in OBJECT_CLASSES[template.object_class].properties:
        if definition.name in template.values:
            chosen = member(definition)._replace(value=template.values[definition.name])
            if definition.name in template.free_text:
                chosen = chosen._replace(enum=None)
            node(holder_of_properties(owner), "property", **chosen.attributes("value"))


def _structures() -> Iterator[Template]:
    yield Template("buildings/building", "building", pictures.of_building("house"))
    yield Template("buildings/ruin", "building", pictures.of_building("ruin"), {"ruined": True})
    yield Template("buildings/stairs", "stairs", pictures.of_piece("stairs_up"))
    for barrier in ("wall", "door", "window"):
        yield Template(f"buildings/{barrier}_across", barrier, pictures.of_barrier(barrier, across=True))
        yield Template(f"buildings/{barrier}_down", barrier, pictures.of_barrier(barrier, across=False))


def _sewer_works() -> Iterator[Template]:
    yield Template("sewers/hatch", "hatch", pictures.of_piece("manhole"))
    yield Template("sewers/hatchway", "hatchway", pictures.of_piece("ladder"))
    for front in Direction:
        yield Template(
            f"sewers/conduit_{front.name.lower()}", "conduit", pictures.of_mouth(front), {"front": front.value}
        )
    yield Template("sewers/overflow", "overflow", pictures.of_piece("overflow", 0.5, 0.5))
    yield Template("sewers/aquatic_passage", "aquatic_passage", None)
    yield Template("sewers/light", "light", pictures.of_sprite("lamp"))


def _goals() -> Iterator[Template]:
    yield Template("battle/zone", "zone", pictures.of_region(pictures.ZONE, pictures.HOUSE))
    yield Template("battle/objective", "objective", pictures.of_sprite("flag_neutral"))
    flag = pictures.of_sprite("flag_neutral_primary")
    yield Template("battle/primary_objective", "objective", flag, {"primary": True})
    yield Template("battle/detonator", "detonator", pictures.of_sprite("detonator"))


def _campaigning() -> Iterator[Template]:
    yield Template("ground/contour", "contour", pictures.of_contour())
    yield Template("ground/wadi", "wadi", None)
    yield Template("ground/escarpment", "escarpment", None, {"high": "ne"})
    yield Template("battle/landing", "landing", pictures.of_piece("landing"))
    for side in Side:
        picture = pictures.of_region(pictures.ARRIVAL, 2, side)
        yield Template(f"battle/{side}_arrival", "arrival", picture, {"side": side.value})


def _divisions() -> Iterator[Template]:
    for side in Side:
        picture = pictures.of_region(pictures.ZONE, pictures.HOUSE, side)
        yield Template(f"battle/{side}_division", "division", picture, {"side": side.value})


def _scripting() -> Iterator[Template]:
    yield Template("events/area", "area", pictures.of_region(pictures.AREA, 2))
    for side in Side:
        yield Template(f"events/{side}_exit", "exit", pictures.of_region(pictures.EXIT, 2, side), {"side": side.value})
    for work in PLACED_AT_SET_UP:
        yield Template(f"works/{work}", "work", pictures.of_sprite(f"work_{work}"), {"kind": work.value})
    yield Template("events/event", "event", pictures.of_event(), {"when": "", "do": ""}, free_text=("when", "do"))
    for name, values in EXAMPLE_EVENTS.items():
        yield Template(f"events/{name}", "event", pictures.of_event(), values, label=name.replace("_", " "))


def _units() -> Iterator[Template]:
    for side in Side:
        for name, kind in shipped_library().kinds.items():
            if kind.side in (None, side):
                values = {"side": side.value, "kind": name}
                yield Template(f"{side}/{side}_{name}", "unit", pictures.of_unit(side, name), values)


def _own_units() -> Iterator[Template]:
    for side in Side:
        values, picture = {"side": side.value, "kind": "rifle"}, pictures.of_sprite(f"counter_{side}_concealed")
        yield Template(f"{side}/{side}_own_unit", "unit", picture, values, free_text=("kind",))
