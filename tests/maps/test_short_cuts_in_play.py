"""The short cuts that `test_campaign_maps` measures, walked under the real rules."""

from xml.etree.ElementTree import SubElement

import pytest

from game import Game
from game.board.ground import ground_of
from game.board.links import LinkKind
from game.content.library import shipped_library
from game.resources import MAPS
from game.tiled import load_scenario
from tests.maps.routes import WALKING, moves
from tests.tiled.map_copy import SQUARE, Copy, properties_of
from tests.tiled.sketch import set_properties


def alone_on(name, square, kind, grid, folder):
    copy = Copy(name, folder)
    copy.root.find("properties").remove(properties_of(copy.root)["budget"])
    set_properties(copy.root, cards=0)
    x, y = (str((at + 0.5) * SQUARE) for at in grid.cell(square))
    layer = copy.levels()[-1 - grid.level(square)].find("objectgroup")
    set_properties(SubElement(layer, "object", name="s1", type="unit", x=x, y=y), side="soviet", kind=kind)
    return Game.new(copy.write(), seed=1)


@pytest.mark.parametrize("side", [0, 1], ids=["west", "east"])
@pytest.mark.parametrize(("kind", "way"), [("rifle", "conduit"), ("diver", "swim"), ("sapper", "dig")])
@pytest.mark.parametrize("name", ["rattenkrieg", "rattenkrieg_part2"])
def test_the_underground_goal_is_reached_on_turn_three(tmp_path, name, kind, side, way):
    board = load_scenario(MAPS / f"{name}.tmx").board
    ground, grid, unit = ground_of(board), board.grid, shipped_library().kinds[kind]
    goal = board.detonator or next(o.squares[0] for o in board.objectives if board.is_sewer(o.squares[0]))
    kinds = WALKING | {LinkKind(way), LinkKind.DIVE, LinkKind.SURFACE}

    def most_promising(places):
        def as_the_crow_flies(place):
            return grid.distance(place, goal), not grid.is_submerged(place)

        nearest = sorted((place for place in places if board.is_sewer(place)), key=as_the_crow_flies)[:12]
        return min(nearest, key=lambda place: place != goal and moves(ground, [place], [goal], unit, kinds))

    game = alone_on(name, most_promising(board.main_zones[side].squares), kind, grid, tmp_path)
    while game.view("soviet").to_dict()["turn"] <= 3:
        places = [grid.place_named(str(action).split()[2]) for action in game.actions() if action.verb == "move"]
        game.play(f"move s1 {grid.name(most_promising(places))}" if places else "done")
    assert game.view("soviet").to_dict()["units"]["s1"]["square"] == grid.name(goal)
