"""Small random positions, crowded with everything that a map can hold, so that rules meet."""

from random import Random

from game import MapError
from game.board.terrain import TERRAIN, Gait, Terrain
from game.content.library import shipped_library
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from tools.positions import LETTERS, scenario_from

Cell = tuple[str, int, int]
"""A level, a column and a row."""

_STACKS = (["surface"], ["sewer"], ["surface", "sewer"], ["surface", "sewer"], ["surface", "sewer", "deep_sewer"])
_STOREYS = ([], [], ["upper"], ["upper", "top"])
_GROUND = {"surface": "." * 14 + "ccsrr#~n", "sewer": "." * 12 + "####nn~~cr", "deep_sewer": "." * 8 + "#n~"}
_GROUND |= {"upper": "#", "top": "#"}
_HEADINGS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_OPPOSITE = dict(zip("nesw", "swne", strict=True))
_SEWER_KINDS = ("diver", "diver", "diver", "sapper", "sapper", "mystic", "smg", "rifle")
_SPECIAL_KINDS = ("decoy", "decoy", "halftrack", "halftrack", "medic", "medic", "mortar", "tank")


def invent_position(rng: Random) -> str:
    """In the notation of `tools.positions`. Drafts that the map loader refuses are thrown away."""
    while True:
        position = _Draft(rng).text()
        try:
            scenario_from(position)
        except MapError:
            continue
        return position


class _Draft:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._levels = rng.choice(_STACKS)
        self._storeys = rng.choice(_STOREYS) if self._levels[0] == "surface" else []
        """From the lowest up."""
        self._width, self._height = rng.choice([(6, 4), (7, 5), (8, 4), (12, 3)])
        self._paint = {
            (level, x, y): rng.choice(_GROUND[level])
            for level in (*self._levels, *self._storeys)
            for y in range(self._height)
            for x in range(self._width)
        }
        self._settled: set[Cell] = set()
        """Squares whose terrain some feature relies on."""
        self._indoors: set[Cell] = set()
        self._accesses: list[Cell] = []
        self._landmarks: list[Cell] = []
        """Hatches, mouths and fronts, where infantry often starts."""
        self._held: set[tuple[Cell, bool]] = set()
        self._recruits = rng.random() < 0.2
        self._lines: list[str] = []

    def text(self) -> str:
        rng = self._rng
        if self._storeys:
            self._building()
        if self._levels[0] == "surface":
            self._hill()
            night = ("surface", *self._storeys) if rng.random() < 0.2 else ()
            self._lines += [f"environment {level} night" for level in night]
        for feature, most in ((self._building, 2), (self._conduit, 6), (self._passage, 4), (self._barrier, 6)):
            for _ in range(rng.randint(0, most)):
                feature()
        for letter, top in zip("abc", self._levels[:-1] * rng.randint(1, 3), strict=False):
            self._hatch(letter, top)
        self._lines += [f"light {_name(self._cell())}{rng.choice(['nw', 'se'])}" for _ in range(rng.randint(0, 3))]
        self._objectives()
        self._forces()
        self._works()
        self._lines.append(f"map turns={rng.randint(2, 4)} rules=occult initiative={rng.choice(list(Side))}")
        self._lines += [f"map cards={rng.choice([0, 4])}", *(f"solo {side}" for side in Side if rng.random() < 0.4)]
        self._lines += [f"height {level} {height}" for height, level in enumerate(self._storeys, 1)]
        return "\n".join([*map(self._picture, (*reversed(self._storeys), *self._levels)), *self._lines])

    def _picture(self, level: str) -> str:
        rows = ("".join(self._paint[level, x, y] for x in range(self._width)) for y in range(self._height))
        return f"level {level} {' '.join(rows)}"

    def _cell(self, level: str | None = None) -> Cell:
        rng = self._rng
        return level or rng.choice(self._levels), rng.randrange(self._width), rng.randrange(self._height)

    def _claim(self, cells: list[Cell], letters: str) -> bool:
        """Paint those squares for a feature, unless one is off the board or spoken for."""
        if any(cell not in self._paint or cell in self._settled for cell in cells) or len(set(cells)) < len(cells):
            return False
        self._paint.update(zip(cells, letters, strict=True))
        self._settled.update(cells)
        return True

    def _building(self) -> None:
        rng, corner = self._rng, self._cell(self._levels[0])
        cells = [_moved(corner, x, y) for width in [rng.randint(1, 3)] for y in range(2) for x in range(width)]
        if not self._claim(cells, "." * len(cells)):
            return
        name, traits = (
            f"house{len(self._lines)}",
            f"strength={rng.randint(1, 2)} ruined={rng.choice(['true', 'false'])}",
        )
        self._lines.append(f"building {name} {_name(corner)} {_name(cells[-1])} {traits}")
        self._furnish(cells)
        stairwell = rng.choice(cells)
        for level in self._storeys:
            floor = [(level, *cell[1:]) for cell in cells]
            self._paint |= dict.fromkeys(floor, ".")
            if level == "upper" or rng.random() < 0.5:  # Otherwise it is a roof.
                self._lines.append(f"building {_name(floor[0])} {_name(floor[-1])}")
                self._furnish(floor)
        stairs = [(level, *stairwell[1:]) for level in ("surface", *self._storeys)] if self._storeys else []
        self._lines += [f"stairs {name} {_name(cell)}" for cell in stairs]
        self._landmarks += stairs

    def _furnish(self, floor: list[Cell]) -> None:
        self._indoors.update(floor)
        openings = ["window"] if floor[0][0] in self._storeys else ["door", "door", "window"]
        for _ in range(3):
            self._barrier(self._rng.choice(floor), self._rng.choice(openings))

    def _hill(self) -> None:
        foot = self._cell("surface")
        crest = _moved(foot, 1, 0)
        if self._rng.random() < 0.4 and self._claim([foot, crest], "hh"):
            self._lines += [f"contour {_name(foot)} {_name(crest)} height=1", f"contour {_name(crest)} height=2"]
            self._landmarks += [foot, crest]

    def _works(self) -> None:
        rng = self._rng
        clear = [cell for cell, letter in self._paint.items() if letter == "." and cell not in self._settled]
        for cell in rng.sample(clear, min(len(clear), rng.choice([0, 0, 4]))):
            self._lines.append(f"work {_name(cell)} kind={rng.choice(['mines', 'mines', 'wire', 'trench'])}")

    def _barrier(self, cell: Cell | None = None, what: str | None = None) -> None:
        cell, heading = cell or self._cell(), self._rng.choice("nesw")
        beyond = _moved(cell, *_HEADINGS[heading])
        edge = f"{_name(min(cell, beyond))} {'e' if heading in 'ew' else 's'}"
        if beyond in self._paint and not any(line.endswith(edge) for line in self._lines):
            self._lines.append(f"{what or self._rng.choice(['wall', 'wall', 'door', 'window'])} {edge}")

    def _conduit(self) -> None:
        rng, mouth = self._rng, self._cell(self._levels[-1])
        heading = rng.choice("eeswwn")
        onward = rng.choice([heading, rng.choice("nesw")])
        gap = _moved(mouth, *_HEADINGS[heading])
        other = _moved(gap, *_HEADINGS[heading])
        if rng.random() < 0.3:
            other = _moved(other, *rng.choice([(0, 1), (0, -1)] if heading in "ew" else [(1, 0), (-1, 0)]))
        fronts = [_moved(mouth, *_HEADINGS[_OPPOSITE[heading]]), _moved(other, *_HEADINGS[onward])]
        if not self._claim([mouth, gap, other, *fronts], "###.."):
            return
        self._landmarks += [mouth, other, *fronts]
        entry = f" entry={rng.choice(['west', 'east'])}" if self._recruits else ""
        self._lines += [f"conduit {_name(mouth)} front={_OPPOSITE[heading]}{entry}"]
        self._lines += [f"conduit {_name(other)} front={onward}"]
        if any(self._claim([_moved(mouth, rng.randint(-2, 2), rng.randint(-2, 2))], "~") for _ in range(3)):
            self._lines.append(f"overflow {_name(mouth)}")

    def _passage(self) -> None:
        rng = self._rng
        one = self._accesses[-1] if self._accesses else self._cell(self._levels[-1])
        other = _moved(one, rng.choice([-4, -3, 3, 4]), rng.randint(-2, 2))
        ends = [end for end in (one, other) if end not in self._accesses]
        if ends and self._claim(ends, "~" * len(ends)):
            self._accesses += ends
            self._lines.append(f"passage {_name(one)} {_name(other)}")

    def _hatch(self, letter: str, level: str) -> None:
        top = self._cell(level)
        bottom = (self._levels[self._levels.index(level) + 1], *top[1:])
        if self._claim([top, bottom], self._rng.choice("....r") + self._rng.choice("...nr")):
            self._landmarks += [top, bottom]
            self._lines.append(f"hatch {letter} {_name(top)}")

    def _objectives(self) -> None:
        rng = self._rng
        dry = [cell for cell, letter in self._paint.items() if letter not in "#~"]
        primary, secondary, detonator = rng.sample(dry, 3)
        if self._indoors and rng.random() < 0.6:
            primary = rng.choice(sorted(self._indoors))
            self._lines += [f"detonator {_name(detonator)}", *(["map win_from=2"] if rng.random() < 0.5 else [])]
        self._lines += [f"objective primary {_name(primary)}", f"objective other {_name(secondary)}"]

    def _forces(self) -> None:
        rng = self._rng
        if self._recruits:
            self._lines.append(f"map budget={rng.choice([80, 150])} max_heavy=1")
            for zone, x in (("west", 0), ("east", self._width - 1)):
                level = rng.choice(self._levels)
                vehicles = rng.choice(["true", "false"])
                self._lines.append(f"zone {zone} {_name((level, x, 0))} {_name((level, x, 2))} vehicles={vehicles}")
            return
        for side in Side:
            kinds = [kind for kind in shipped_library().kinds.values() if kind.side in (None, side)]
            kinds += [kind for kind in kinds if kind.name == "commissar"] * 4
            kinds += [shipped_library().kinds[name] for name in (_SEWER_KINDS + _SPECIAL_KINDS) * 2]
            for number in range(1, rng.randint(3, 7)):
                self._unit(f"{side[0]}{number}", rng.choice(kinds))

    def _unit(self, unit_id: str, kind: UnitType) -> None:
        rng = self._rng
        dives = kind.gait is Gait.AMPHIBIOUS and bool(self._accesses) and rng.random() < 0.7
        submerged = dives and rng.random() < 0.5
        room = [cell for cell in (self._accesses if dives else self._paint) if self._admits(cell, kind.gait)]
        if kind.gait in TERRAIN[Terrain.CONDUIT].admits and self._landmarks and not dives and rng.random() < 0.4:
            room = self._landmarks
        room = [cell for cell in room if (cell, submerged) not in self._held]
        if not room:
            return
        cell, on_foot = rng.choice(room), kind.unit_class is UnitClass.INFANTRY
        self._held.add((cell, submerged))
        if kind.name == "decoy":
            self._lines.append(f"unit {unit_id} decoy {_name(cell)}")
            return
        if kind.name == "halftrack" and rng.random() < 0.6:
            passenger = f"{rng.choice(['smg', 'sapper', 'at_gun'])} {_name(cell)} suppressed={rng.choice([0, 0, 2])}"
            self._lines.append(f"unit {unit_id}0 {passenger} stars=1")
        traits = {
            "expert=true": on_foot and rng.random() < 0.15,
            "starving=true": on_foot and rng.random() < 0.15,
            "submerged=true": submerged,
            "concealed=true": on_foot and not submerged and rng.random() < 0.3,
            "reduced=true": kind.steps > 1 and rng.random() < 0.3,
            "suppressed=1": rng.random() < 0.1,
            "grenades=2": on_foot and (dives or rng.random() < 0.5),
            f"face={rng.choice('nesw')}": kind.unit_class is UnitClass.HEAVY,
            "stars=2": rng.random() < 0.6,
        }
        self._lines.append(" ".join(["unit", unit_id, kind.name, _name(cell), *filter(traits.get, traits)]))

    def _admits(self, cell: Cell, gait: Gait) -> bool:
        return gait in TERRAIN[Terrain.BUILDING if cell in self._indoors else LETTERS[self._paint[cell]]].admits


def _moved(cell: Cell, across: int, down: int) -> Cell:
    return cell[0], cell[1] + across, cell[2] + down


def _name(cell: Cell) -> str:
    return f"{cell[0]}:{chr(ord('a') + cell[1])}{cell[2] + 1}"
