from random import Random

import pytest

from game.board.ground import ground_of
from game.board.places import members, size
from tests.support import scenario_from
from tests.support.reference import ReferenceBoard
from tools.soak.invention import invent_position


def ground(position):
    return ground_of(scenario_from(position + "\nunit s1 rifle :a1").board)


@pytest.mark.parametrize("seed", range(12))
def test_steps_and_zones_agree_with_the_reference(seed):
    board = scenario_from(invent_position(Random(seed))).board
    links, reference = ground_of(board).links, ReferenceBoard(board)
    for place in range(board.grid.squares):
        square = reference.spot(place)
        assert set(map(reference.spot, members(links.one_step[place]))) == set(reference.steps(square))
        assert set(map(reference.spot, members(links.zone[place]))) == reference.zone(square)


def test_a_wall_that_does_not_close_leaves_one_room():
    half_wall = "level surface .... ....\nbuilding :a1 :d2\nwall :b1 e"
    assert [size(room) for room in ground(half_wall).rooms] == [8]
    assert [size(room) for room in ground(half_wall + "\nwindow :b2 e").rooms] == [4, 4]


def test_a_third_mouth_between_two_leaves_no_gap():
    mouths = "\n".join(f"conduit :{column}2 front=n" for column in "abc")
    assert [(size(each.squares), each.gaps) for each in ground(f"level sewer ... ### ###\n{mouths}").conduits] == [
        (3, 0)
    ]
