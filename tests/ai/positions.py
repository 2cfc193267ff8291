"""Asking a level what it would do in a small position."""

from game.features.scenario.works.rules import Work
from game.scenario.scenario import WorkKind
from tests.ai.playing import choice_of
from tests.support import Table

LONG_LANES = """
    level surface ..r......... .##########. ............
    level sewer .########### ############ ############
    objective primary :l1
    unit s1 tank :a1
    unit g1 mortar sewer:a1
    map turns=8 rules={}"""


def at(position, *, turn=None, phase="orders"):
    """The game, after both sides have passed until that turn if one is given."""
    table = Table(position)
    if turn:
        table.pass_to(turn, phase)
    return table.game


def with_work(game, kind, *squares):
    world = game.state.world
    for square in squares:
        world.spawn(Work(WorkKind(kind), world.grid.place_named(f"surface:{square}")))
    return game


def chosen(player, game):
    """Its action, which is then played, without the name of the first level."""
    choice = choice_of(player, game)
    assert choice.reason.endswith(".")
    game.play(choice.action)
    return str(choice.action).replace("surface:", "")


def played(player, game, turns=1):
    """What the side to act does until that many turns have ended, while the other passes."""
    side, last, actions = game.to_act, game.view(None).turn + turns, []
    while game.result is None and game.view(None).turn < last:
        if game.to_act == side:
            actions.append(chosen(player, game))
        else:
            game.play(game.actions()[-1])
    return actions


def starting(actions, words):
    return [action for action in actions if action.startswith(words)]


def squares_entered(game, side="soviet"):
    moves = (event for event in game.view(side).events if event.type == "moved")
    return [leg.to.removeprefix("surface:") for event in moves for leg in event.route]
