"""What The Outfall and The Grain Elevator promise."""

import pytest

from game.board.ground import ground_of
from game.board.links import LinkKind
from game.board.places import set_of, size, union
from game.board.terrain import Gait
from game.content.library import shipped_library
from game.content.sides import Side
from game.match import Players
from game.match.hot_reload import HotReload
from game.tiled import load_scenario, scenario_path
from tests.maps.routes import CONDUITS, EVERY_LINK, WALKING, moves, separate_approaches, steps

KINDS = shipped_library().kinds
RIFLE, DIVER, SAPPER, TANK = (KINDS[name] for name in ("rifle", "diver", "sapper", "tank"))
SWIMMING = WALKING | {LinkKind.DIVE, LinkKind.SWIM, LinkKind.SURFACE}


class Skirmish:
    def __init__(self, name):
        self.scenario = load_scenario(name)
        self.board, self.grid = self.scenario.board, self.scenario.board.grid
        self.ground = ground_of(self.board)
        self.goals = {objective.name: objective.squares for objective in self.board.objectives}

    def moves(self, goal, kind=RIFLE, kinds=EVERY_LINK, level=None):
        """From either zone, or from its squares on one level, having checked that the two agree."""
        starts = ([at for at in zone.squares if level in (None, self.grid.level(at))] for zone in self.board.main_zones)
        west, east = (moves(self.ground, squares, self.goals[goal], kind, kinds) for squares in starts)
        assert west == east
        return west


@pytest.fixture(scope="module")
def outfall():
    return Skirmish("outfall")


@pytest.fixture(scope="module")
def elevator():
    return Skirmish("elevator")


@pytest.fixture(params=["outfall", "elevator"])
def skirmish(request):
    return request.getfixturevalue(request.param)


def test_the_briefing_names_every_objective(skirmish):
    assert len(skirmish.goals) == 3
    assert all(name.replace("_", " ") in skirmish.scenario.terms.briefing for name in skirmish.goals)


def test_every_objective_is_three_moves_off_and_no_kind_gains_by_its_zone(skirmish):
    for goal in skirmish.goals:
        assert skirmish.moves(goal) == 3
        assert all(skirmish.moves(goal, kind) >= 2 for kind in {(k.gait, k.move): k for k in KINDS.values()}.values())


def test_no_zone_sees_the_other_or_an_objective(skirmish):
    west, east = skirmish.board.main_zones
    goals = union(map(set_of, skirmish.goals.values()))
    for near, far in ((west, east), (east, west)):
        assert not any(skirmish.ground.sight.among(square, set_of(far.squares) | goals) for square in near.squares)


def test_no_one_unit_can_shut_a_side_out_of_an_objective(skirmish):
    for goal in skirmish.goals.values():
        assert all(separate_approaches(skirmish.ground, zone.squares, goal) >= 2 for zone in skirmish.board.main_zones)


def test_the_primary_is_lit_and_most_of_the_sewer_is_not(skirmish):
    lit = union(map(skirmish.grid.touching, skirmish.board.lights))
    floor = skirmish.ground.footing[Gait.FOOT] & skirmish.ground.sewers
    assert lit & set_of(skirmish.board.primary.squares)
    assert 0.1 < size(floor & lit) / size(floor) < 0.4


@pytest.mark.parametrize(
    ("kind", "kinds"),
    [(RIFLE, CONDUITS), (DIVER, SWIMMING), (SAPPER, WALKING | {LinkKind.DIG})],
    ids=["conduit", "aquatic passage", "digging"],
)
def test_each_short_cut_saves_a_move_to_the_primary(skirmish, kind, kinds):
    primary = skirmish.board.primary.name
    assert skirmish.moves(primary, kind, kinds) < skirmish.moves(primary, kind, WALKING)


def test_the_outfall_is_all_sewer_and_its_tank_can_reach_every_objective(outfall):
    assert outfall.board.environments == ("sewer",)
    (tank,) = (unit for unit in outfall.scenario.units if unit.kind == "tank")
    assert outfall.grid.rim & set_of([tank.place])
    assert outfall.scenario.terms.max_heavy == 0
    arrives = {name: moves(outfall.ground, [tank.place], goal, TANK) for name, goal in outfall.goals.items()}
    assert arrives == {"landing": 1, "sluice": 2, "valve_house": 3}


def test_the_gun_covers_the_sluice_but_cannot_see_where_the_tank_starts(outfall):
    places = {unit.id: unit.place for unit in outfall.scenario.units}
    assert outfall.ground.sight.among(places["gun"], set_of(outfall.goals["sluice"]))
    assert not any(
        outfall.ground.sight.among(place, set_of([places["panzer"]])) for place in (places["gun"], places["hunter"])
    )


def test_both_sides_have_reserves_and_the_entries_save_them_a_move(outfall):
    match = HotReload(scenario_path("outfall"), Players(), seed=1).begin()
    for side in Side:
        units = match.view(side).to_dict()["units"].values()
        assert sum(unit["side"] == side and unit["square"] is None for unit in units) >= 4
    for zone in outfall.board.main_zones:
        entries = [mouth.square for mouth in outfall.board.mouths if mouth.entry == zone.name]
        for goal in ("valve_house", "landing"):
            assert moves(outfall.ground, entries, outfall.goals[goal], RIFLE, spent=1) == 2


def test_the_elevator_stacks_its_objectives_with_the_primary_lowest(elevator):
    assert elevator.board.environments == ("daylight", "daylight", "daylight", "sewer", "sewer")
    assert elevator.board.heights == (2, 1, 0, 0, 0)
    assert [elevator.grid.name(squares[0]) for squares in elevator.goals.values()] == [
        "drain:i7",
        "cellars:i7",
        "gallery:i7",
    ]


def test_each_floor_has_its_own_start_which_is_the_quickest_to_its_objective(elevator):
    for level, goal in zip(elevator.board.streets, ("head_house", "conveyor_hall", "sump"), strict=True):
        assert elevator.moves(goal, level=level) == 3
    assert elevator.moves("sump", level=2) > 3 < elevator.moves("head_house", level=4)


def test_a_bridge_from_each_shed_gets_round_the_main_stairs_and_the_tower_covers_it(elevator):
    at = elevator.grid.place_named
    for shed, bridge, window in (("gallery:b6", "gallery:e6", "tower:h6"), ("gallery:p8", "gallery:m8", "tower:j8")):
        assert steps(elevator.ground, [at(shed)], elevator.goals["head_house"], kinds={LinkKind.STEP}) == 7
        assert elevator.ground.sight.line(at(window), at(bridge)).blocked_at is None


def test_a_floor_can_be_helped_from_the_next_within_three_moves_but_not_in_one(elevator):
    for upper, lower in (("head_house", "conveyor_hall"), ("conveyor_hall", "sump")):
        assert RIFLE.move < steps(elevator.ground, elevator.goals[upper], elevator.goals[lower]) <= 3 * RIFLE.move
