"""Adds random areas, exits and events to an invented position."""

import re
from random import Random

from game.board.ground import ground_of
from game.board.places import members
from game.board.terrain import PAINTED, Gait, Terrain
from game.content.sides import Side
from tools.positions import scenario_from

_AREAS = ("north", "south", "middle")


def with_script(position: str, rng: Random) -> str:
    scenario = scenario_from(position)
    if not scenario.units:
        return position
    ground, grid = ground_of(scenario.board), scenario.board.grid
    dry = list(members(ground.footing[Gait.FOOT] & ~ground.squares_of[Terrain.CONDUIT]))
    # Where changed ground does most: under units, hatches, works and the ends of passages.
    busy = [grid.square(each.place) for each in scenario.units] + list(members(ground.links.hatch_ends))
    busy += [square for _, square in scenario.terms.laid_works] + [each.a for each in scenario.board.passages]
    houses = re.findall(r"building (house\d+)", position)

    def somewhere() -> str:
        return grid.name(rng.choice(dry))

    def side() -> str:
        return rng.choice(list(Side))

    def unit() -> str:
        return rng.choice(scenario.units).id

    def trigger() -> str:
        who, area = rng.choice([side(), side(), unit()]), rng.choice(_AREAS)
        return rng.choice(
            ["turn", "turn ends", "battle ends", f"{who} destroyed", f"{who} exits", f"{who} enters {area}"]
        )

    def condition() -> str:
        return rng.choice(["", "", "not flag a", f"{unit()} alive or flag b", f"{side()} losses < 2"])

    def effect() -> str:
        area = rng.choice(_AREAS)
        paint = f"paint {area} {rng.choice(PAINTED)}"
        lights = f"lights {area} {rng.choice(['on', 'off'])}"
        rare = rng.choice([f"remove {unit()}", f"win {side()}", f'medal {side()} "Well done."', f"score {side()} -1"])
        fall = f"collapse {rng.choice(houses)}" if houses else paint
        return rng.choice([paint, paint, fall, lights, rare, "set a", "set b; clear a", f'tell {side()} "Hurry."'])

    lines = [f"area {name} {grid.name(rng.choice(squares))}" for name in _AREAS for squares in (dry, busy) * 3]
    lines += [f"exit {somewhere()} side={each} points={rng.randrange(2)}" for each in Side]
    relief = rng.choice(["rifle", "rifle+(expert)"])
    lines += [f"arrival relief {somewhere()} side={side()} units={relief}", f"event {trigger()} | arrive relief"]
    for _ in range(6):
        flag = rng.choice(["", " | repeat", " | secret"])
        lines.append(f"event {trigger()} | {condition()} | {effect()}; {effect()}{flag}")
    return "\n".join([position, *lines])
