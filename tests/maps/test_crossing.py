"""What The Crossing promises: its terms, the lie of its land, and points that either side can win."""

from collections import Counter

import pytest

from game import Game
from game.board.ground import BoardDamage, ground_of
from game.board.terrain import Gait, Terrain
from game.content.library import shipped_library
from game.content.sides import Side
from game.features.victory.scoring.rules import objective_points
from game.rules.feature import OPTIONS
from game.rules.optional_rules import offered_rules
from game.tiled import check_map, load_scenario
from tests.maps.routes import moves, separate_approaches, steps

CROSSING = load_scenario("crossing")
BOARD, TERMS, GRID = CROSSING.board, CROSSING.terms, CROSSING.board.grid
GROUND = ground_of(BOARD, BoardDamage())
GOALS = {objective.name: objective for objective in BOARD.objectives}
ZONES = {zone.side: zone.squares for zone in BOARD.zones}
BANK = [objective for objective in BOARD.objectives if objective.final_points]
RIFLE = shipped_library().kinds["rifle"]
STATION = ("station_north", "station_south")


def building_of(name):
    return BOARD.buildings[GROUND.building_at[GOALS[name].squares[0]]]


def turns_to(name):
    return moves(GROUND, ZONES["german"], set(GOALS[name].squares), RIFLE)


def german_lead(taken_on, steps_lost):
    """The final lead, if the Germans take these objectives on these turns and keep them."""
    lead = -steps_lost
    for turn in range(1, TERMS.turns + 1):
        control = {
            each: Side.GERMAN if taken_on.get(each.name, 99) <= turn else Side.SOVIET for each in BOARD.objectives
        }
        soviet, german = (objective_points(control, side, last_turn=turn == TERMS.turns) for side in Side)
        lead += german - soviet
    return lead


def test_it_has_no_faults_and_every_optional_rule_is_on_or_offered():
    assert check_map("crossing").faults == ()
    assert {*TERMS.rules, *offered_rules(CROSSING, shipped_library())} == set(OPTIONS) - {"occult"}
    assert Game.new("crossing", seed=1, rules=offered_rules(CROSSING, shipped_library())).to_act == "soviet"


def test_the_soviets_hold_everything_and_dig_in():
    assert {objective.held_by for objective in BOARD.objectives} == {"soviet"}
    works = Counter(kind for side, kind in TERMS.works if side == "soviet")
    assert works == {"trench": 2, "tank_trap": 2, "wire": 2, "dugout": 1}
    for name, objective in GOALS.items():
        assert objective.squares[0] in ZONES["soviet"] or not (objective.points or objective.final_points), name


def test_each_side_has_a_manageable_number_of_units():
    timed = [arrival for arrival in BOARD.arrivals if arrival.turn]
    assert [(arrival.turn, arrival.ferry) for arrival in timed] == [(2, True), (6, False)]
    counts = Counter(squad.side for squad in CROSSING.forces)
    counts.update(arrival.side for arrival in timed for _ in arrival.units)
    assert all(20 <= counts[side] <= 28 for side in Side)


def test_the_landmarks_are_what_they_should_be():
    assert GOALS["mamayev_kurgan"].summit
    assert GROUND.terrain[GOALS["mamayev_kurgan"].squares[0]] is Terrain.HILL
    assert building_of("pavlov's_house").fortress_of == "soviet"
    assert (building_of("grain_elevator").defence, building_of("grain_elevator").never_bombed) == (5, True)
    assert building_of(STATION[0]) != building_of(STATION[1])
    assert {GROUND.terrain[GRID.place(BOARD.streets[0], GRID.width - 1, row)] for row in range(GRID.height)} == {
        Terrain.WATER
    }


def test_the_germans_can_soon_have_half_the_command_points():
    early = sum(objective.command for name, objective in GOALS.items() if turns_to(name) <= 2)
    assert 2 * early == sum(objective.command for objective in BOARD.objectives)


@pytest.mark.parametrize("objective", BANK, ids=lambda objective: objective.name)
def test_the_bank_is_far_but_within_reach_by_several_ways(objective):
    assert TERMS.turns / 2 < turns_to(objective.name) <= TERMS.turns - 3
    assert separate_approaches(GROUND, ZONES["german"], set(objective.squares)) >= 3


def test_no_squad_can_hold_two_places_on_the_bank():
    squares = [objective.squares[0] for objective in BANK]
    assert min(steps(GROUND, [a], {b}) for a in squares for b in squares if a != b) > 2


def test_the_drain_leads_from_the_bank_into_the_station_no_slower_than_the_street():
    (station,), (bank,) = GOALS["station_north"].squares, GOALS["central_landing"].squares
    inside, outside = (
        min(BOARD.hatches, key=lambda hatch: steps(GROUND, [hatch.top], {end})) for end in (station, bank)
    )
    assert inside.top in building_of("station_north").squares
    assert steps(GROUND, [outside.top], {bank}) == 1
    assert steps(GROUND, [outside.bottom], {inside.bottom}) <= steps(GROUND, [outside.top], {inside.top})


def test_tanks_can_drive_from_every_entry_by_land_to_the_central_landing():
    for arrival in BOARD.arrivals:
        assert steps(GROUND, arrival.squares, set(GOALS["central_landing"].squares), Gait.TRACKED) < 30, arrival.name


def test_the_germans_need_the_city_by_mid_game_and_then_some_of_the_bank():
    city = {"mamayev_kurgan": 4, "grain_elevator": 6} | dict.fromkeys(STATION, 7)
    bank = [objective.name for objective in BANK]
    assert all(turn >= turns_to(name) + 1 for name, turn in city.items())
    assert german_lead(city, steps_lost=15) < 0 < german_lead(city | dict.fromkeys(bank[:3], 12), steps_lost=15)
    assert german_lead(dict.fromkeys(bank, 12), steps_lost=0) < 0


def test_pavlovs_house_and_the_elevator_have_storeys_and_the_kurgan_two_heights():
    for name in ("pavlov's_house", "grain_elevator"):
        (square,) = GOALS[name].squares
        top = GRID.place(0, *GRID.cell(square))
        assert BOARD.height_of(0) == 2
        assert top in ZONES["soviet"]
        assert steps(GROUND, [square], {top}) <= 6
    assert {contour.height for contour in BOARD.contours if GOALS["mamayev_kurgan"].squares[0] in contour.squares} == {
        1,
        2,
    }


def test_every_unit_has_a_division_and_every_division_a_free_entry():
    names = {division.name for division in BOARD.divisions}
    assert len(names) == 4
    assert {squad.division for squad in CROSSING.forces} == names
    assert {each.division for each in BOARD.arrivals if each.turn is None and not each.surcharge} == names


def test_the_drain_takes_the_germans_under_the_railway_to_an_objective():
    (pump,) = GOALS["pump_room"].squares
    west = min(BOARD.hatches, key=lambda hatch: steps(GROUND, ZONES["german"], {hatch.top}))
    assert BOARD.is_sewer(pump)
    assert steps(GROUND, ZONES["german"], {west.top}) <= 3 * RIFLE.move
    assert steps(GROUND, [west.bottom], {pump}) <= 2 * RIFLE.move
