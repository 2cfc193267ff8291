"""Makes one of our own maps easy to edit: its objects become templates, and its properties are put on show."""

from xml.etree.ElementTree import Element

from game.tiled.schema import LEVEL_PROPERTIES, MAP_PROPERTIES, OBJECT_CLASSES, Footprint, default_environment
from game.workshop.project.brushes import BRUSHES, TERRAIN
from game.workshop.project.custom_types import LEVEL_CLASS, MAP_CLASS, member
from game.workshop.project.markers import MARKERS, Template, templates
from game.workshop.tiled_xml import as_text, holder_of_properties, node

_TILESETS = {TERRAIN: 1, MARKERS: 1001, BRUSHES: 2001}
"""With the first gid of each."""

_EVERYDAY = (
    "title",
    "briefing",
    "turns",
    "initiative",
    "cards",
    "budget",
    "max_heavy",
    "win_from",
    "next",
    "next_if_soviet",
    "next_if_german",
    "carry_survivors",
    "soviet_budget",
    "german_budget",
    "debriefing",
    "season",
    "rules",
    "content",
)

_Box = tuple[float, float, float, float]


def make_editable(root: Element) -> None:
    root.set("class", MAP_CLASS)
    _show_properties(root)
    (terrain,) = root.findall("tileset")
    at = list(root).index(terrain)
    root[at : at + 1] = [node(None, "tileset", firstgid=gid, source=file) for file, gid in _TILESETS.items()]
    for level in root.findall("group"):
        level.set("class", LEVEL_CLASS)
        _show_level_properties(level)
    for layer in root.iter("objectgroup"):
        layer.set("draworder", "index")
        for entry in layer.findall("object"):
            _use_a_template(entry)


def _show_properties(root: Element) -> None:
    """Give the map the everyday properties itself, since a map has no class in Tiled 1.8."""
    holder = holder_of_properties(root)
    given = {entry.get("name"): entry for entry in holder}
    for offered in map(member, MAP_PROPERTIES):
        if offered.name in _EVERYDAY and offered.name not in given:
            node(holder, "property", **offered.attributes("value"))
        elif offered.name in given and offered.type == "string":
            # Text can be emptied again, which a number cannot.
            given[offered.name].attrib |= {"type": "string"} | ({"propertytype": offered.enum} if offered.enum else {})


def _show_level_properties(level: Element) -> None:
    """Give a level its properties likewise. With its environment written down, it can be renamed."""
    holder, implied = holder_of_properties(level), {"environment": default_environment(level.get("name", "")).value}
    for offered in map(member, LEVEL_PROPERTIES):
        if offered.name != "decor" and holder.find(f"property[@name='{offered.name}']") is None:
            value = implied.get(offered.name, offered.value)
            node(holder, "property", **offered._replace(value=value).attributes("value"))


def _use_a_template(entry: Element) -> None:
    definition, box = OBJECT_CLASSES.get(entry.get("type", "")), _box(entry)
    if definition is None or box is None or (template := _closest_template(entry, box)) is None:
        return
    left, top, width, height = box
    own = {name: entry.get(name, "") for name in ("id", "name") if entry.get(name)}
    entry.attrib = node(None, "", **own, template=template.path, x=left + width / 2, y=top + height / 2).attrib
    if template.picture and definition.marks in (Footprint.SQUARES, Footprint.EDGES):
        size = (width or template.picture.width, height or template.picture.height)
        if size != template.picture.size:
            entry.attrib |= node(None, "", width=size[0], height=size[1]).attrib
    enums = {each.name: member(each).enum for each in definition.properties if each.name not in template.free_text}
    kept = [each for each in entry.iterfind("properties/property") if each.get("name") not in template.fixed_values]
    entry[:] = []
    for each in kept:
        if enum := enums.get(each.get("name", "")):
            each.attrib |= {"type": "string", "propertytype": enum}
        holder_of_properties(entry).append(each)


def _box(entry: Element) -> _Box | None:
    """Return an object's box, or None if no picture can stand for it: a polygon, or a line that bends or slants."""
    left, top, width, height = (float(entry.get(name, 0)) for name in ("x", "y", "width", "height"))
    if entry.find("polygon") is not None:
        return None
    if (line := entry.find("polyline")) is None:
        return left, top, width, height
    points = [[float(part) for part in point.split(",")] for point in line.get("points", "").split()]
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    return None if width and height else (left + min(xs), top + min(ys), width, height)


def _closest_template(entry: Element, box: _Box) -> Template | None:
    """Return the pictured template that sets most of the object's properties, and none wrongly."""
    values = {each.get("name"): each.get("value") for each in entry.iterfind("properties/property")}
    lies_across = box[2] > box[3]
    fitting = [
        each
        for each in templates()
        if each.object_class == entry.get("type")
        and each.picture
        and not each.label
        and not each.name.endswith("_down" if lies_across else "_across")
        and all(values.get(name) == as_text(value) for name, value in each.fixed_values.items())
    ]
    return max(fitting, key=lambda each: len(each.fixed_values), default=None)
