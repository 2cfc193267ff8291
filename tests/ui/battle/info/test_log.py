"""Where the log puts the computer's reasons."""

from game import Choice
from game.match import LocalMatch, Players
from game.ui.battle.info.log import lines_of
from tests.support import game_from

FIELD = "level surface ......\nobjective mill :a1\nunit g1 rifle :d1\n"


def lines_after(position, *actions):
    """Only the last action has a reason."""
    game = game_from(position)
    for action in (*actions[:-1], Choice(actions[-1], "Because.")):
        game.play(action)
    return [line.text for line in lines_of(LocalMatch(game, Players()).log_steps(), 50)]


def test_a_reason_follows_the_shot_and_not_a_modifier_noted_before_it():
    lines = lines_after(f"{FIELD}unit s1 rifle :a1 order=1\nmap rules=debris", "fire s1 g1")
    modifier, shot = lines[: lines.index("Because.")][-2:]
    assert "+1" in modifier
    assert "fires at" in shot


def test_the_reason_for_ending_a_turn_is_not_put_down_to_what_the_end_brings():
    lines = lines_after(f"{FIELD}unit s1 rifle :a1", *["done"] * 4)
    assert any("control" in line for line in lines)
    assert "Because." not in lines


def test_a_death_s_line_says_which_order_is_lost():
    lines = lines_after(f"{FIELD}unit s1 rifle :a1 order=1\nunit g2 rifle :b1 order=2 steps=1\ndice 6", "fire s1 g2")
    assert "German grenadier squad 2 is destroyed. Its token is lost with it." in lines


def test_the_log_is_full_while_the_animations_lag_far_behind_the_game():
    game = game_from(f"{FIELD}unit s1 rifle :a1")
    for _ in range(12):
        game.play("done")
    log = LocalMatch(game, Players()).log_steps()
    assert [line.number for line in lines_of(log, 2, events_shown=4)] == [3, 4]
