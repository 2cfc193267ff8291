from itertools import combinations, product

import pytest

from game.board.grid import Grid
from game.ui.battle.board.callouts import Bounds, place_callouts
from game.ui.battle.board.graphics import Tag
from game.ui.battle.board.sprites import callout
from game.ui.battle.geometry import Point

GRID = Grid(("surface",), 9, 9)


@pytest.mark.parametrize(("square", "first"), list(product((20, 28, 60), (0, 3))))
def test_in_a_melee_no_callout_covers_a_counter_or_another(square, first):
    melee = [Point(0, first + x + 0.5, first + y + 0.5) for x, y in product(range(3), repeat=2)]
    placed = list(place_callouts([callout("4+", at) for at in melee], melee, [], GRID, square))
    tags = [Bounds.of(sprite, square) for sprite in placed if isinstance(sprite.picture, Tag)]
    assert len(tags) == len(melee)
    assert all(tag.is_on(GRID) for tag in tags)
    assert not any(tag.overlaps(Bounds(at, 0.9, 0.9)) for tag in tags for at in melee)
    assert not any(a.overlaps(b) for a, b in combinations(tags, 2))


def test_a_callout_with_room_stays_below_its_counter_without_a_line():
    at = Point(0, 4.5, 4.5)
    assert list(place_callouts([callout("4+", at)], [at], [], GRID, 28)) == [callout("4+", at)]
