from game.painting.cells import EAST, NORTH, SOUTH, WEST, Block, blocks, groups, line_arms, strips


def test_squares_that_touch_at_a_corner_are_one_group():
    assert list(groups([(0, 0), (1, 1), (3, 1)])) == [{(0, 0), (1, 1)}, {(3, 1)}]


def test_the_largest_block_that_fits_is_used_first():
    assert list(blocks(Block(0, 0, 4, 1).cells, [(3, 1), (1, 1)])) == [Block(0, 0, 3, 1), Block(3, 0, 1, 1)]


def test_strips_are_cut_where_a_texture_repeats():
    assert list(strips(Block(5, 2, 4, 1).cells, 7)) == [Block(5, 2, 2, 1), Block(7, 2, 2, 1)]


def test_lines_side_by_side_stay_apart_and_a_branch_joins():
    assert line_arms((3, 0), Block(0, 0, 8, 2).cells) == EAST | WEST
    assert line_arms((3, 0), Block(0, 0, 8, 1).cells | {(3, 1)}) == EAST | SOUTH | WEST
    assert line_arms((0, 1), {(0, 0), (0, 1), (1, 1)}) == NORTH | EAST
