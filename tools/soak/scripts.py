"""Adds random areas, exits and events to an invented position."""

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
        return rng.choice([paint, paint, lights, rare, "set a", "set b; clear a", f'tell {side()} "Hurry."'])

    lines = [f"area {name} {somewhere()}" for name in _AREAS for _ in range(6)]
    lines += [f"exit {somewhere()} side={each} points={rng.randrange(2)}" for each in Side]
    lines += [f"arrival relief {somewhere()} side={side()} units=rifle", f"event {trigger()} | arrive relief"]
    for _ in range(6):
        flag = rng.choice(["", " | repeat", " | secret"])
        lines.append(f"event {trigger()} | {condition()} | {effect()}; {effect()}{flag}")
    return "\n".join([position, *lines])
