import pytest

from tests.ai.positions import at, chosen, played, squares_entered

FORK = """
    level surface ......... ####.#### ######### ####.####
    objective west :b1 {}
    objective east :h1 {}
    unit s1 rifle :e1 order=1
    unit g1 mortar :e4
    map turns=6"""


@pytest.mark.parametrize(
    ("west", "east", "square"),
    [
        ("points=1", "points=3", "h1"),
        ("points=3", "points=1", "b1"),
        ("points=3 held_by=soviet", "points=1", "h1"),
        ("points=1", "final_points=20", "h1"),
    ],
)
def test_it_goes_for_the_objective_that_adds_most_to_its_score(thinker, west, east, square):
    assert chosen(thinker, at(FORK.format(west, east))) == f"move s1 {square}"


def test_it_leaves_a_safe_objective_for_the_next(level):
    game = at(FORK.format("points=3", "points=1").replace("mortar", "car"))
    played(level, game, 5)
    assert game.view(None).objectives == {"west": "soviet", "east": "soviet"}


def test_a_tank_leaves_an_objective_that_only_vehicles_threaten(thinker):
    position = """
        level surface ................ ................ ################ ................
        objective home :b4 points=2 held_by=soviet
        objective far :p1 points=1 held_by=german
        unit s1 tank :c1
        unit g1 mortar :p1
        unit g2 halftrack :a4
        map turns=9"""
    game = at(position)
    played(thinker, game, 3)
    assert {"h1", "h2"} & set(squares_entered(game))


def test_an_officer_stays_with_its_men_and_sends_a_squad_to_the_far_objective(thinker):
    position = """
        level surface ................ ................ ################ ................
        objective home :b1 points=1 held_by=soviet
        objective far :p1 points=3
        unit s1 officer :d1
        unit s2 rifle :c1
        unit s3 hmg :a1
        unit s4 hmg :a2
        unit s5 hmg :b2
        unit g1 car :a4
        map turns=9"""
    game = at(position)
    played(thinker, game, 6)
    units, grid = game.view("soviet").units, game.view(None).board.grid
    assert game.view(None).objectives["far"] == "soviet"
    assert grid.name(units["s1"].place) != "surface:p1"


@pytest.mark.parametrize(("bounty", "target"), [("soviet_bounty=3", "g1"), ("soviet_heavy_bounty=9", "g2")])
def test_it_shoots_at_what_pays_a_bounty(thinker, bounty, target):
    position = f"""
        level surface .~.~.~. ~~~~~~~
        objective quay :c1 points=1
        unit s1 tank :e1 order=1
        unit g1 rifle :a1
        unit g2 light_tank :g1
        map turns=6 {bounty}"""
    assert chosen(thinker, at(position)) == f"fire s1 {target}"


DRAIN = """
    level surface ..#........#... ..#........#... ............... ..#~~~~~~~~#### ..#........####
    level sewer #.###########.# #.............# ############### ############### ###############
    hatch a :b1
    hatch b :n1
    objective quay :o3 points=2
    unit s1 rifle :a3
    unit g1 {} :f5
    unit g2 {} :h5
    map turns=9"""


@pytest.mark.parametrize(("watcher", "below"), [("hmg", True), ("flamer", False)])
def test_it_takes_the_drain_only_when_the_street_is_under_fire(thinker, watcher, below):
    game = at(DRAIN.format(watcher, watcher))
    played(thinker, game, 8)
    assert ("sewer:h2" in squares_entered(game)) == below
    assert game.view(None).objectives["quay"] == "soviet"
