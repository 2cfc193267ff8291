from game import Game
from tests.support import Table

POSITION = """
    level sewer ....... .......
    unit s1 rifle :a1 order=1
    unit g1 smg :f1
    unit g2 sniper :g2 concealed=true
    hand german replacements
    dice 2
"""


def guesses(table, unit_id):
    games = (Game.from_view(table.game.view("soviet"), seed=seed) for seed in range(20))
    return {(unit.kind.name, unit.steps) for game in games for unit in [game.view("german").units[unit_id]]}


def test_a_unit_never_seen_is_guessed_to_be_any_that_could_hide():
    kinds = {kind for kind, _ in guesses(Table(POSITION), "g2")}
    assert len(kinds) > 2
    assert kinds <= {"smg", "recon", "at_rifle", "at_gun", "sniper", "diver", "decoy"}


def test_a_unit_once_seen_is_remembered_with_its_losses_and_its_replacements():
    table = Table(POSITION)
    table.play("fire s1 g1", "done", "move g1 :f1 conceal")
    assert guesses(table, "g1") == {("smg", 1)}
    table.play("card replacements g1")
    assert guesses(table, "g1") == {("smg", 2)}


def test_a_guess_has_dice_of_its_own():
    view = Table(POSITION).view
    dice = {Game.from_view(view, seed=seed).play("fire s1 g1")[0].roll.die for seed in range(40)}
    assert dice == set(range(1, 7))
