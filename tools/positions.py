"""A position in a few lines of text, for tests and the soak. It is written as a Tiled map and loaded like any other.

level surface ..c. ....        top level first; . open, # solid, c cover, n narrow, s sandbags, r rubble, ~ water,
                               h hill, b balka
height upper 1                 that level is upstairs, where # is air and X is solid
environment surface night
stairs a upper:b1              one end; the other needs a line too
unit s1 rifle :a1 order=1      an id in `s` is Soviet, any other German; `:a1` is on the first level
hatch a :b1                    with its hatchway one level down
wall :b1 e                     also door, window, wadi and escarpment, on that edge
building :c1 :d2 strength=1    also contour, `zone NAME`, `objective NAME` and `arrival NAME`: a square or a rectangle
conduit :c1 front=w            also overflow, detonator and landing
light :b2nw
event WHEN | IF | DO | repeat  `if` and the flags may be left out; `area NAME`, `exit` and `work` are placed like a zone
passage :b1 :e1
map turns=2                    unless it says otherwise, the Soviets have the initiative and there are no cards
map soviet_army=2+rifle,tank   in any value, + is a space
dice 6 1                       the first results
solo soviet
hand soviet smoke rally        that side's whole deck, all of it dealt
part                           the lines after it describe the next part
"""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ElementTree, SubElement

from game import Game
from game.board.terrain import PAINTED
from game.content.library import Library, shipped_library
from game.content.sides import Side
from game.rules.state import GameSetup, GameState
from game.scenario.scenario import Scenario
from game.tiled import load_scenario

LETTERS = dict(zip(".cnsr~#hb", PAINTED, strict=True))

_SQUARE = 64
_EDGES = {"n": (0, 0, 1, 0), "e": (1, 0, 0, 1), "s": (0, 1, 1, 0), "w": (0, 0, 0, 1)}
_PLACE = re.compile(r"(\w+):([a-z])(\d+)([ns][ew])?$")
_NOT_OBJECTS = ("level", "height", "environment", "map", "dice", "solo", "hand")

Line = list[str]


def game_from(position: str, *, seed: int = 1) -> Game:
    lines = _parts(position)[0]
    dice, solo = tuple(map(int, _words(lines, "dice"))), tuple(map(Side, _words(lines, "solo")))
    return Game(GameState.begin(GameSetup(scenario_from(position), _library(_hands(lines)), seed, dice, solo)))


@lru_cache(maxsize=64)
def scenario_from(position: str) -> Scenario:
    with TemporaryDirectory() as folder:
        return load_scenario(write_map(position, Path(folder)))


def write_map(position: str, folder: Path) -> Path:
    """The first part's path. A map cannot hold `dice` or `solo`, nor which cards a `hand` has."""
    parts = _parts(position)
    for number, lines in enumerate(parts, 1):
        properties = {"initiative": "soviet", "cards": str(max(map(len, _hands(lines).values()), default=0))}
        properties |= {"next": f"part{number + 1}.tmx"} if number < len(parts) else {}
        root = _map(lines, properties | _pairs(_words(lines, "map")))
        ElementTree(root).write(folder / f"part{number}.tmx", encoding="utf-8")
    return folder / "part1.tmx"


def in_full(text: str, level: str) -> str:
    """With `level:c4` for each `:c4`."""
    return re.sub(r"(?<!\w):(?=[a-z]\d)", f"{level}:", text)


def _parts(position: str) -> list[list[Line]]:
    top = re.findall(r"level (\w+)", position)[0]
    parts = re.split(r"^\s*part\s*$", in_full(position, top), flags=re.MULTILINE)
    return [[line.split() for line in part.splitlines() if line.strip()] for part in parts]


def _words(lines: list[Line], heading: str) -> list[str]:
    return [word for line in lines if line[0] == heading for word in line[1:]]


def _pairs(words: list[str]) -> dict[str, str]:
    return {name: value.replace("+", " ") for name, equals, value in (word.partition("=") for word in words) if equals}


def _hands(lines: list[Line]) -> dict[Side, list[str]]:
    return {Side(line[1]): line[2:] for line in lines if line[0] == "hand"}


def _library(hands: dict[Side, list[str]]) -> Library:
    library = shipped_library()
    if not hands:
        return library
    cards = {name: replace(card, copies={}) for name, card in library.cards.items()}
    for side, hand in hands.items():
        for name in hand:
            cards[name].copies[side] = hand.count(name)
    return replace(library, cards=cards)


def _map(lines: list[Line], properties: dict[str, str]) -> Element:
    levels = {line[1]: line[2:] for line in lines if line[0] == "level"}
    rows = next(iter(levels.values()))
    size = {"width": str(len(rows[0])), "height": str(len(rows))}
    tile = {"tilewidth": str(_SQUARE), "tileheight": str(_SQUARE)}
    root = Element("map", {"version": "1.8", "orientation": "orthogonal", **size, **tile})
    _set_properties(root, properties)
    tileset = SubElement(root, "tileset", {"firstgid": "1", "name": "terrain", "tilecount": str(len(LETTERS)), **tile})
    for index, terrain in enumerate(LETTERS.values()):
        SubElement(tileset, "tile", id=str(index), type=terrain.value)
    layers = {}
    for name in reversed(levels):
        group = SubElement(root, "group", name=name)
        data = SubElement(SubElement(group, "layer", size, name="terrain"), "data", encoding="csv")
        gids = {letter: gid for gid, letter in enumerate(LETTERS, 1)}
        if height := next((line[2] for line in lines if line[:2] == ["height", name]), None):
            _set_properties(group, {"height": height})
            gids |= {"X": gids["#"], "#": 0}
        if environment := next((line[2] for line in lines if line[:2] == ["environment", name]), None):
            _set_properties(group, {"environment": environment})
        data.text = ",".join(str(gids[letter]) for letter in "".join(levels[name]))
        layers[name] = SubElement(group, "objectgroup", name="objects")
    for line in lines:
        if line[0] not in _NOT_OBJECTS:
            _add_object({name: layers[name] for name in levels}, line[0], line[1:])
    for number, node in enumerate(root.iter("object"), 1):
        node.set("id", str(number))
    return root


def _add_object(layers: dict[str, Element], what: str, words: list[str]) -> None:
    if what == "event":
        _add_event(next(iter(layers.values())), " ".join(words))
        return
    places = [match for word in words if (match := _PLACE.match(word))]
    names = [word for word in words if "=" not in word and not _PLACE.match(word)]
    level, quarter, properties = places[0][1], places[0][4], _pairs(words)
    (x, y), (x2, y2) = ((ord(place[2]) - ord("a"), int(place[3]) - 1) for place in (places[0], places[-1]))

    def add(on: str, what: str, left: float, top: float, **more: str) -> Element:
        node = SubElement(layers[on], "object", more, type=what, x=f"{left * _SQUARE:g}", y=f"{top * _SQUARE:g}")
        _set_properties(node, properties)
        return node

    def draw_line(what: str, left: float, top: float, across: int, down: int) -> None:
        SubElement(add(level, what, left, top), "polyline", points=f"0,0 {across * _SQUARE},{down * _SQUARE}")

    if what == "light":
        SubElement(add(level, what, x + ("e" in quarter), y + ("s" in quarter)), "point")
    elif what == "passage":
        draw_line("aquatic_passage", x + 0.5, y + 0.5, x2 - x, y2 - y)
    elif what in ("wall", "wadi", "escarpment"):
        left, top, across, down = _EDGES[names[0]]
        draw_line(what, x + left, y + top, across, down)
    elif what in ("door", "window"):
        left, top, across, down = _EDGES[names[0]]
        SubElement(add(level, what, x + left + across / 2, y + top + down / 2), "point")
    else:
        box = {"width": str((x2 - x + 1) * _SQUARE), "height": str((y2 - y + 1) * _SQUARE), "name": "".join(names[:1])}
        if what == "unit":
            properties |= {"side": "soviet" if names[0].startswith("s") else "german", "kind": names[1]}
        if what == "hatch":
            add(list(layers)[list(layers).index(level) + 1], "hatchway", x, y, **box)
        add(level, what, x, y, **box)


def _add_event(layer: Element, text: str) -> None:
    when, *rest = (part.strip() for part in text.split("|"))
    flags = {part: "true" for part in rest if part in ("repeat", "secret")}
    *condition, effects = (part for part in rest if part not in flags)
    node = SubElement(layer, "object", type="event", x="0", y="0")
    _set_properties(node, {"when": when, "if": "".join(condition), "do": effects} | flags)


def _set_properties(node: Element, values: dict[str, str]) -> None:
    holder = SubElement(node, "properties")
    for name, value in values.items():
        kind = "int" if value.isdigit() else "bool" if value in ("true", "false") else "string"
        SubElement(holder, "property", name=name, type=kind, value=value)
