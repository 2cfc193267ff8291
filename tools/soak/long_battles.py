"""Small random positions with all that the optional rules need: points, entries, landings, slopes, zones and marks."""

from collections.abc import Sequence
from math import dist
from random import Random

from game import MapError
from game.board.terrain import TERRAIN, Terrain
from game.content.library import shipped_library
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.rules.feature import OPTIONS
from tools.positions import LETTERS, scenario_from

_WIDTH, _HEIGHT = 7, 4
_GROUND = "." * 12 + "crr~~hhbb#"
_KINDS = ("smg", "smg", "rifle", "rifle", "sapper", "sapper", "flamer", "lmg", "mortar", "tank", "tank", "halftrack")
_KINDS += ("halftrack", "decoy", "medic")
_MORE_GROUND = {"bogging": "r" * 8, "heights": "hhc" * 6, "pontoons": "~" * 6}
_MORE_KINDS = {
    "bogging": ("tank",),
    "enclave": ("rifle",),
    "engineers": ("sapper",),
    "heights": ("lmg", "rifle"),
    "panzergrenadiers": ("halftrack", "sapper"),
    "pontoons": ("sapper",),
    "second_rate": ("lmg", "flamer"),
}
"""What the rarer rules need plenty of, if they are to come into play."""
_AT_CLOSE_QUARTERS = ("combined_arms", "heights", "panzergrenadiers")
"""The rules that seldom come into play unless the units begin huddled round the hill."""

Cell = tuple[int, int]


def with_their_needs(rules: Sequence[str]) -> list[str]:
    return [name for name in OPTIONS if name in rules or any(name in OPTIONS[rule].needs_rules for rule in rules)]


def invent_long_battle(rng: Random, rules: Sequence[str]) -> str:
    """In the notation of `tools.positions`. Drafts that the map loader refuses are thrown away."""
    while True:
        position = "\n".join([*_Draft(rng, rules).lines(), f"map rules={','.join(rules)}"])
        try:
            scenario_from(position)
        except MapError:
            continue
        return position


class _Draft:
    """The west and east columns are the zones, and are left open."""

    def __init__(self, rng: Random, rules: Sequence[str]) -> None:
        self._rng = rng
        ground = _GROUND + "".join(_MORE_GROUND.get(rule, "") for rule in rules)
        self._kinds = [*_KINDS, *(kind for rule in rules for kind in _MORE_KINDS.get(rule, ()) * 6)]
        self._paint = {
            (x, y): rng.choice(ground) if 0 < x < _WIDTH - 1 else "." for y in range(_HEIGHT) for x in range(_WIDTH)
        }
        left, top = rng.randint(1, 3), rng.randint(0, 2)
        self._indoors = [(left + x, top + y) for y in range(2) for x in range(3)]
        self._paint |= dict.fromkeys(self._indoors, ".")
        outdoors = [cell for cell in self._paint if cell not in self._indoors and 0 < cell[0] < _WIDTH - 1]
        self._hill, self._hatch = rng.sample(outdoors, 2)
        self._paint |= {self._hill: "h", self._hatch: "."}
        self._house_to_house = "enclave" in rules
        self._huddled = len(rules) == 1 and rules[0] in _AT_CLOSE_QUARTERS
        self._taken: set[Cell] = set()

    def lines(self) -> list[str]:
        rng = self._rng
        rows = ("".join(self._paint[x, y] for x in range(_WIDTH)) for y in range(_HEIGHT))
        return [
            f"level surface {' '.join(rows)}",
            f"level sewer {' '.join(['.' * _WIDTH] * _HEIGHT)}",
            f"hatch a {_name(self._hatch)}",
            f"map turns={rng.randint(3, 4)} initiative={rng.choice(list(Side))} cards={rng.choice([0, 2])}",
            "map soviet_bounty=1 soviet_heavy_bounty=3 light_losses=2 heavy_losses=4",
            *(f"solo {side}" for side in Side if rng.random() < 0.3),
            *self._building(),
            *self._slopes(),
            *self._goals(),
            *self._ways_in(),
            *self._forces(),
        ]

    def _building(self) -> list[str]:
        rng, inside = self._rng, self._indoors
        traits = rng.choice(["", "", "ruined=true", "defence=5", f"fortress_of={rng.choice(list(Side))}"])
        edges = [f"door {_name(inside[0])} w", f"door {_name(inside[-1])} e", f"wall {_name(inside[1])} s"]
        if self._house_to_house:
            edges += [f"wall {_name(cell)} s" for cell in (inside[0], inside[2])]
        return [f"building {_name(inside[0])} {_name(inside[-1])} strength=2 {traits}", *edges]

    def _slopes(self) -> list[str]:
        high = self._rng.choice("ew")
        return [
            f"{slope} :{column}{row} e{more}"
            for row in range(1, _HEIGHT + 1)
            for slope, column, more in (("wadi", "a", ""), ("escarpment", "f", f" high={high}"))
        ]

    def _goals(self) -> list[str]:
        sides = self._rng.sample(list(Side), 2)
        return [
            f"objective top {_name(self._hill)} summit=true points=2 held_by={sides[0]}",
            f"objective hall {_name(self._rng.choice(self._indoors))} points=1 final_points=3",
            *(
                f"objective depot_{side} sewer:{at} command=7 held_by={side}"
                for side, at in zip(Side, ("g1", "a4"), strict=True)
            ),
        ]

    def _ways_in(self) -> list[str]:
        return [
            "zone west :a1 :a4 side=german",
            "zone east :g1 :g4 side=soviet",
            "division north :g1 :g2 side=soviet",
            "division south :g3 :g4 side=soviet",
            "landing :g2",
            "landing :a3",
            "arrival boats :g3 :g4 side=soviet turn=2 units=rifle,smg ferry=true",
            "arrival quay :g1 :g4 side=soviet ferry=true division=north",
            "arrival ford :g3 :g4 side=soviet division=south",
            "arrival road :a1 :a4 side=german",
            "arrival drain sewer:a1 sewer:a2 side=german surcharge=2",
        ]

    def _forces(self) -> list[str]:
        rng, kinds = self._rng, shipped_library().kinds
        armies = {side: rng.choices(self._kinds, k=rng.randint(4, 5)) for side in Side}
        armies[Side.SOVIET] += ["commissar"] * (rng.random() < 0.3)
        armies[Side.GERMAN] += ["panzergrenadiers"] * 3
        units = [(f"{side[0]}{number}", kind) for side in Side for number, kind in enumerate(armies[side], 1)]
        if self._house_to_house:
            rng.shuffle(units)
        lines = [self._unit(unit_id, kinds[kind]) for unit_id, kind in units]
        if rng.random() < 0.3:
            lines.append("map soviet_army=rifle+unreliable,tank soviet_works=trench,dugout,wire,mines,tank_trap")
        return lines

    def _unit(self, unit_id: str, kind: UnitType) -> str:
        rng = self._rng
        room = [cell for cell in self._paint if cell not in self._taken and self._admits(cell, kind)]
        if self._house_to_house:
            room = [cell for cell in room if cell in self._indoors[:3]] or room
        if self._huddled:
            room = sorted(room, key=lambda cell: dist(cell, self._hill))[:3]
        cell = (_WIDTH - 1, 1) if unit_id == "s1" else rng.choice(room)
        self._taken.add(cell)
        if kind.name == "decoy":
            return f"unit {unit_id} decoy {_name(cell)}"
        if kind.name == "halftrack" and rng.random() < 0.6:
            return (
                f"unit {unit_id} halftrack {_name(cell)}\nunit {unit_id}0 rifle {_name(cell)} stars=1 second_rate=true"
            )
        on_foot = kind.unit_class is UnitClass.INFANTRY
        traits = {
            f"order={unit_id[1:]}": self._house_to_house and cell in self._indoors,
            "stars=1": rng.random() < 0.7,
            "concealed=true": on_foot and rng.random() < 0.2,
            "second_rate=true": on_foot and rng.random() < 0.4,
            "unreliable=true": on_foot and rng.random() < 0.4,
        }
        return " ".join(["unit", unit_id, kind.name, _name(cell), *filter(traits.get, traits)])

    def _admits(self, cell: Cell, kind: UnitType) -> bool:
        return kind.gait in TERRAIN[Terrain.BUILDING if cell in self._indoors else LETTERS[self._paint[cell]]].admits


def _name(cell: Cell) -> str:
    return f":{chr(ord('a') + cell[0])}{cell[1] + 1}"
