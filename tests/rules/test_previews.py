from collections import Counter
from fractions import Fraction

from game.rules.previews import outcomes
from tests.support import Table


def roll_again_on_a_six(world):
    if world.dice.roll() == 6:
        world.dice.roll()


def test_every_throw_is_tried_however_many_dice_it_takes_and_the_real_dice_are_left_alone():
    world = Table("level surface ..\nunit s1 rifle :a1\nunit g1 rifle :b1").game.state.world
    rolled = world.dice.rolled
    ways = Counter((chance, future.dice.rolled) for chance, future in outcomes(world, roll_again_on_a_six))
    assert ways == {(Fraction(1, 6), 1): 5, (Fraction(1, 36), 2): 6}
    assert world.dice.rolled == rolled
