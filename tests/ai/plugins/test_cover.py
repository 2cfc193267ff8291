import pytest

from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.situation import Situation
from game.content.sides import Side
from game.rules.checks import total
from game.rules.systems.figures import terrain_defence
from tests.ai.plugins.positions import at, with_work


@pytest.mark.parametrize(
    ("lines", "work", "cover"),
    [
        ("map rules=debris", None, 1),
        ("map rules=engineers", None, 0),
        ("map rules=engineers", "dugout", 3),
        ("building :b1 defence=5", None, 5),
    ],
)
def test_it_counts_the_cover_that_the_rules_give(lines, work, cover):
    game = at(f"level surface ....\nunit s1 rifle :b1\nunit g1 rifle :d1\n{lines}")
    world = (with_work(game, work, "b1") if work else game).view("soviet").world
    situation = Situation(world, Side.SOVIET, Doctrine())
    friend = situation.by_id["s1"]
    assert situation.cover[friend.at] == total(terrain_defence(world, friend.entity, None)) == cover
