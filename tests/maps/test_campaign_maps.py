"""What the campaign's maps promise, measured on their links and lines of sight."""

from itertools import combinations

import pytest

from game.board.grid import STRAIGHT, Aim, Quarter
from game.board.ground import ground_of
from game.board.links import LinkKind
from game.board.places import has, members, set_of, size, union
from game.board.terrain import Gait, Terrain
from game.content.library import shipped_library
from game.rules.systems.combat.grenades import within_a_throw
from game.tiled import load_scenario
from tests.maps.routes import CONDUITS, OVERFLOWS, WALKING, arrivals, moves, separate_approaches, steps

KINDS = shipped_library().kinds
RIFLE, DIVER, SAPPER = KINDS["rifle"], KINDS["diver"], KINDS["sapper"]
WAYS_OF_MOVING = list({(kind.gait, kind.move): kind for kind in KINDS.values()}.values())
INFANTRY = [kind for kind in WAYS_OF_MOVING if kind.unit_class == "infantry"]
A_MOVE = RIFLE.move
OPTIONAL_TERRAIN = {Terrain.BUILDING, Terrain.HILL, Terrain.BALKA, Terrain.AIR}


class Part:
    def __init__(self, scenario, underground_goal, overflow_hatch):
        self.scenario, self.board, self.grid = scenario, scenario.board, scenario.board.grid
        self.ground = ground_of(self.board)
        self.goals = {objective.name: objective.squares for objective in self.board.objectives}
        if self.board.detonator is not None:
            self.goals["detonator"] = (self.board.detonator,)
        self.underground_goal = self.goals[underground_goal]
        self.overflow_goal = next((hatch.bottom,) for hatch in self.board.hatches if hatch.letter == overflow_hatch)
        self.lit = union(map(self.grid.touching, self.board.lights))

    def for_both_zones(self, measure):
        """The measure, having checked that the two main zones agree on it."""
        west, east = map(measure, self.board.main_zones)
        assert west == east
        return west

    def saving(self, goal, kind, kinds):
        """In steps and in moves, over walking the streets and corridors."""
        ground = self.ground
        return self.for_both_zones(
            lambda zone: (
                steps(ground, zone.squares, goal, kind.gait, WALKING)
                - steps(ground, zone.squares, goal, kind.gait, kinds),
                moves(ground, zone.squares, goal, kind, WALKING) - moves(ground, zone.squares, goal, kind, kinds),
            )
        )


@pytest.fixture(scope="module")
def one():
    return Part(load_scenario("rattenkrieg"), "pump_room", "d")


@pytest.fixture(scope="module")
def two(one):
    return Part(one.scenario.following(None), "detonator", "c")


@pytest.fixture(params=["one", "two"])
def part(request):
    return request.getfixturevalue(request.param)


def test_part_one_is_as_printed(one):
    terms = one.scenario.terms
    assert (terms.budget, terms.max_heavy, terms.turns, terms.win_from) == (300, 1, 6, None)
    assert [(o.name, o.primary, o.bonus, len(o.squares)) for o in one.board.objectives] == [
        ("fountain", True, 50, 1),
        ("pump_room", False, 0, 1),
        ("store", False, 0, 1),
    ]
    assert one.board.is_sewer(one.goals["pump_room"][0])


def test_part_two_is_as_printed(two):
    terms, board = two.scenario.terms, two.board
    assert (terms.budget, terms.max_heavy, terms.turns, terms.win_from) == (450, None, 8, 5)
    assert two.scenario.following(None) is None
    assert {zone.name: zone.needs for zone in board.zones} == {
        "west": None,
        "east": None,
        "1": "pump_room",
        "2": "store",
    }
    assert len(board.objectives) == 1
    assert [board.buildings[two.ground.building_at[square]].strength for square in board.primary.squares] == [16, 16]
    assert board.is_sewer(board.detonator)


def test_no_blast_clears_both_squares_of_the_hall(two):
    """Or whoever moves first in turn 5's supply walks on to both, and the first initiative decides the campaign."""
    hall = set_of(two.goals["great_hall"])
    blasts = (two.ground.sight.blast[Aim(square, quarter)] for square in members(hall) for quarter in Quarter)
    assert all(size(blast & hall) == 1 for blast in blasts)


def test_a_coal_hole_lies_beside_each_side_door_and_drops_into_the_cellar(two):
    cellar = next(hatch.bottom for hatch in two.board.hatches if hatch.letter == "c")
    for hatch in two.board.hatches[4:]:
        assert steps(two.ground, [hatch.top], two.goals["great_hall"], kinds={LinkKind.STEP}) == 4
        assert steps(two.ground, [hatch.bottom], [cellar], kinds={LinkKind.STEP}) <= 4


def test_the_upper_floor_is_as_near_either_side_and_overlooks_both_side_doors(two):
    windows = members(two.ground.lookouts)
    assert two.for_both_zones(lambda zone: moves(two.ground, zone.squares, windows, RIFLE)) == 2
    for window, doorstep in (("upstairs:i4", "surface:h4"), ("upstairs:m4", "surface:n4")):
        assert has(within_a_throw(two.ground, two.grid.place_named(window)), two.grid.place_named(doorstep))


def test_each_square_of_the_hall_can_be_attacked_from_the_floor_above(two):
    assert set(two.goals["great_hall"]) <= {stairs.bottom for stairs in two.board.stairs}


def test_half_of_each_main_zone_of_part_two_is_underground(two):
    for zone in two.board.main_zones:
        assert 2 * sum(map(two.board.is_sewer, zone.squares)) == len(zone.squares)


def test_the_first_briefing_gives_nothing_away(one):
    briefing = one.scenario.terms.briefing.lower()
    assert [word for word in ("part 2", "house", "detonator", "points", "bonus", "zone") if word in briefing] == []


def test_the_board_has_its_furniture(part):
    assert (part.grid.levels[-2:], part.grid.width, part.grid.height) == (("surface", "sewer"), 21, 14)
    assert [hatch.letter for hatch in part.board.hatches] == list("abcd" if part.scenario.following(None) else "abcdef")
    assert [zone.name for zone in part.board.main_zones] == ["west", "east"]
    assert all(part.ground.squares_of[terrain] for terrain in set(Terrain) - OPTIONAL_TERRAIN)
    assert "tram_lines" in {tile.look for tile in part.scenario.scenery.tiles}
    assert 2 <= len(part.scenario.terms.briefing.split("\n\n")) <= 3


def test_no_zone_sees_into_another(part):
    for near, far in combinations(part.board.zones, 2):
        assert not any(part.ground.sight.among(square, set_of(far.squares)) for square in near.squares)


def test_no_main_zone_sees_a_goal(part):
    goals = set_of(square for squares in part.goals.values() for square in squares)
    assert not any(part.ground.sight.among(square, goals) for zone in part.board.main_zones for square in zone.squares)


def test_the_main_zones_are_alike_on_both_levels_and_touch_the_edge(part):
    for level in map(part.grid.whole_level, part.board.streets):
        assert part.for_both_zones(lambda zone, level=level: size(set_of(zone.squares) & level)) >= 6
    assert all(set_of(zone.squares) & part.grid.rim for zone in part.board.main_zones)


@pytest.mark.parametrize("level", ["surface", "sewer"])
def test_rifles_can_meet_at_short_range_on_turn_two(part, level):
    def within_two_moves(zone):
        reached = arrivals(part.ground, zone.squares, RIFLE)
        return [square for square, move in reached if move <= 2 and part.grid.levels[part.grid.level(square)] == level]

    west, east = map(within_two_moves, part.board.main_zones)
    assert any(part.ground.sight.among(square, set_of(east) & part.grid.within(square, 5)) for square in west)


def test_every_kind_is_as_far_from_every_goal_in_either_zone(part):
    for goal in part.goals.values():
        for kind in WAYS_OF_MOVING:
            part.for_both_zones(lambda zone, g=goal, k=kind: steps(part.ground, zone.squares, g, k.gait))
            part.for_both_zones(lambda zone, g=goal, k=kind: moves(part.ground, zone.squares, g, k))


def test_the_fountain_is_two_moves_from_the_main_zones_and_every_other_goal_three(part):
    for name, goal in part.goals.items():
        distance = part.for_both_zones(lambda zone, goal=goal: moves(part.ground, zone.squares, goal, RIFLE))
        assert distance == (2 if name == "fountain" else 3), name


def test_rifles_can_be_in_range_of_each_other_after_one_move(one):
    def after_one_move(zone):
        reached = set_of(square for square, move in arrivals(one.ground, zone.squares, RIFLE) if move <= 1)
        return reached & ~one.ground.sewers

    west, east = map(after_one_move, one.board.main_zones)
    assert any(one.ground.sight.among(square, east & one.grid.within(square, 5)) for square in members(west))


def test_every_goal_has_three_separate_approaches_for_either_side(part):
    for goal in part.goals.values():
        assert all(separate_approaches(part.ground, zone.squares, goal) >= 3 for zone in part.board.main_zones)


def test_no_infantry_reaches_the_detonator_in_under_three_moves(two):
    starts = [square for zone in two.board.main_zones for square in zone.squares]
    entries = [mouth.square for mouth in two.board.mouths if mouth.entry]
    for kind in INFANTRY:
        assert moves(two.ground, starts, two.goals["detonator"], kind) >= 3
        assert moves(two.ground, entries, two.goals["detonator"], kind, spent=1) >= 3


def test_the_zones_won_in_part_one_are_nearer_the_hall_from_above_and_below(two):
    won = {
        zone.name: (
            two.board.is_sewer(zone.squares[0]),
            moves(two.ground, zone.squares, two.goals["great_hall"], RIFLE),
        )
        for zone in two.board.zones[2:]
    }
    assert won == {"1": (True, 2), "2": (False, 2)}


@pytest.mark.parametrize(
    ("kind", "kinds"),
    [
        (RIFLE, CONDUITS),
        (DIVER, WALKING | {LinkKind.DIVE, LinkKind.SWIM, LinkKind.SURFACE}),
        (SAPPER, WALKING | {LinkKind.DIG}),
    ],
    ids=["conduit", "aquatic passage", "digging"],
)
def test_a_short_cut_saves_either_side_a_whole_move_to_the_underground_goal(part, kind, kinds):
    steps_saved, moves_saved = part.saving(part.underground_goal, kind, kinds)
    assert steps_saved >= 2
    assert moves_saved >= 1


def test_the_overflow_saves_either_side_a_whole_move_to_the_hatch_under_an_objective(part):
    assert part.saving(part.overflow_goal, RIFLE, CONDUITS) == (0, 0)
    steps_saved, moves_saved = part.saving(part.overflow_goal, RIFLE, OVERFLOWS)
    assert steps_saved >= A_MOVE
    assert moves_saved >= 1
    above = part.overflow_goal[0] - part.grid.area
    assert min(steps(part.ground, [above], objective.squares) for objective in part.board.objectives) == 1


def test_each_sides_conduit_has_a_gap(part):
    assert sum(size(conduit.gaps) for conduit in part.ground.conduits) == 2


def test_a_conduit_entry_saves_either_sides_reserves_a_whole_move(part):
    def best_saving(zone):
        edge = list(members(set_of(zone.squares) & part.grid.rim))
        entries = [mouth.square for mouth in part.board.mouths if mouth.entry == zone.name]
        goals = (objective.squares for objective in part.board.objectives)
        return max(steps(part.ground, edge, goal) - steps(part.ground, entries, goal) for goal in goals)

    assert part.for_both_zones(best_saving) >= A_MOVE


def test_each_side_comes_down_a_lit_gallery_where_a_lamp_decides_the_range(part):
    (goal,) = part.underground_goal
    assert has(part.lit, goal)
    for way in (-1, 1):
        far_end = [part.grid.shifted(goal, (way * distance, 0)) for distance in (6, 7)]
        assert all(has(part.lit, square) for square in far_end)
        assert all(part.ground.sight.line(square, goal)[1:3] == (0, None) for square in far_end)


def test_most_of_the_sewer_is_dark(part):
    floor = part.ground.footing[Gait.FOOT] & part.ground.sewers
    assert 0.1 < size(floor & part.lit) / size(floor) < 0.4


def test_sewers_are_two_wide_apart_from_narrow_passages(part):
    ground, grid = part.ground, part.grid

    def is_closed(square):
        return square is None or has(ground.opaque, square)

    for square in members(ground.sewers & ~ground.opaque & ~ground.squares_of[Terrain.WATER]):
        north, east, south, west = (is_closed(grid.shifted(square, offset)) for offset in STRAIGHT)
        is_a_squeeze = (north and south and not (east or west)) or (east and west and not (north or south))
        assert not is_a_squeeze or ground.terrain[square] is Terrain.NARROW, grid.name(square)
