"""A decoy looks like a real concealed unit to the enemy, and the computer plays it as one."""

from random import Random

import pytest

from game import Game, level
from game.ai.search.effects import NO_EFFECT
from game.ai.search.model import ForwardModel
from game.ai.tactics.activation import attacks
from game.content.sides import Side
from game.features.abilities.decoy.rules import Vanished
from game.rules.events.movement import Revealed
from game.rules.views.visibility import visible_to
from tests.ai.playing import analysis_of, decisions
from tests.support import game_from
from tools.benchmarks.opponents import rusher

STREETS = """
level surface cc.c..r.c... c.c.cc..c... .cc..c.cc... c.c.r.c..c.. cc..c..c....
level sewer ............ ............ ............ ............ ............
map turns=4 soviet_army=officer,rifle,{0},{0} german_army=officer,rifle,mortar,smg+with+2+grenades
hatch a :c2
building :e4 :f5 strength=1
door :e4 w
objective yard :d3 held_by=soviet
objective mill :e2 primary=true
zone west :a1 :c5 side=soviet
zone east :k1 :l5 side=german
"""
LONG_STREET = """
level surface cccccccccc.... cccccccccc.... cccccccccc....
map soviet_army=officer,rifle,decoy german_army=officer,rifle
objective mill :j2
zone west :a1 :b3 side=soviet
zone east :n1 :n3 side=german
"""


def what_the_germans_know(game, rng):
    """Everything that a seat is sent, and a sample of what the window and the computer make of it."""
    view = game.view("german")
    actions = list(view.actions())
    sample = rng.sample(actions, min(4, len(actions)))
    standing = [unit.id for unit in view.units.values() if unit.side is Side.GERMAN and unit.place is not None]
    return (
        visible_to(game.state.world.snapshot(), Side.GERMAN),
        [str(event) for event in view.events],
        view.to_dict(),
        actions,
        game.actions() == actions if actions else None,
        [view.preview(action) for action in sample],
        [view.exposure(unit) for unit in standing[:1]],
        view.objectives_if_settled,
        view.zones_of_control(Side.SOVIET),
        level("veteran")(view, Random(0)) if actions and rng.random() < 0.1 else None,
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_decoy_and_a_sniper_look_the_same_until_revealed(seed):
    fake, real = (game_from(STREETS.format(kind), seed=seed) for kind in ("decoy", "sniper"))
    decoys = {unit.id for unit in fake.view("soviet").units.values() if unit.kind and unit.kind.name == "decoy"}
    rng, compared = Random(seed), 0
    while fake.result is None:
        assert what_the_germans_know(fake, Random(compared)) == what_the_germans_know(real, Random(compared))
        compared += 1
        legal = fake.actions()
        action = rng.choice(legal.where(rng.choice(sorted({each.verb for each in legal}))))
        if any(isinstance(event, Revealed) and event.unit.id in decoys for event in fake.play(action)):
            break
        real.play(action)
    assert compared > 10


def test_a_guess_takes_some_hidden_units_for_decoys_but_none_that_has_had_an_order():
    game = game_from(
        "level surface cc......\nunit s1 sniper :a1 concealed=true order=1\nunit s2 sniper :b1 concealed=true\n"
        "unit g1 rifle :h1 order=1"
    )
    game.play("done")
    guesses = [Game.from_view(game.view("german"), seed=seed).view("soviet").units for seed in range(60)]
    assert {unit for units in guesses for unit in ("s1", "s2") if "decoy" in units[unit].kind.abilities} == {"s2"}


@pytest.mark.parametrize("name", ["conscript", "veteran", "elite"])
def test_the_computer_deploys_creeps_and_bluffs_with_decoys_and_keeps_its_reasons(name):
    game, player, verbs = game_from(LONG_STREET), level(name), set()
    decoys = {unit.id for unit in game.view("soviet").units.values() if unit.kind and unit.kind.name == "decoy"}
    while game.result is None and game.view(None).turn < 3:
        choice = player(game.view(game.to_act), Random(0))
        if choice.action.unit in decoys:
            verbs.add(choice.action.verb)
            assert choice.secret
        if any(isinstance(event, Vanished) for event in game.play(choice.action)):
            break
    assert verbs == {"deploy", "bluff", "move"}


def test_the_elite_imagines_no_action_for_a_decoy():
    game = game_from("""
        level surface ........ ........
        level sewer c....... ........
        light sewer:c2nw
        unit s1 decoy sewer:a1 concealed=true
        unit s2 rifle :h2
        unit g1 rifle :h1
        objective yard :b1""")
    soviets = analysis_of(game.view("soviet"))
    assert attacks(soviets.agents[soviets.by_id["s1"]]) == []
    model = ForwardModel(analysis_of(game.view("german")), game.state.world)
    assert [action.effect for action in model.actions[model.table.piece_of["s1"]]] == [NO_EFFECT]


def test_the_rusher_runs_with_its_real_units_only():
    game = game_from(LONG_STREET)
    played = list(decisions(game, rusher))
    movers = {view.units[action.unit].kind.name for view, action, _ in played if getattr(action, "verb", "") == "move"}
    assert movers == {"officer", "rifle"}


def test_the_computer_hides_its_sniper_in_different_places_from_game_to_game():
    start, player, squares = Game.new("snipers", seed=0), level("veteran"), set()
    for seed in range(6):
        game, rng = start.copy(), Random(seed)
        while (view := game.view(game.to_act)).phase == "deploy":
            game.play(player(view, rng))
        units = game.view("german").to_dict()["units"].values()
        (sniper,) = (unit for unit in units if (unit["side"], unit["kind"]) == ("german", "sniper"))
        assert sniper["concealed"]
        squares.add(sniper["square"])
    assert len(squares) > 1
