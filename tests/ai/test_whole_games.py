"""Every level plays any map to its end, legally, fairly, and the same way from the same seed."""

import pickle
from random import Random

import pytest

from game import Game
from game.ai import conscript, veteran
from game.ai.roster import find_player
from game.resources import MAPS
from tests.ai.playing import choice_of, decisions
from tests.ai.watching import Watcher
from tests.support import game_from
from tools.benchmarks.opponents import rusher, veteran_without_tricks
from tools.soak.invention import invent_position
from tools.soak.secrecy import with_other_secrets

pytestmark = pytest.mark.usefixtures("quick_search")

BOTH = ("soviet", "german")
ODD_MAPS = {
    "sewers only, with a budget": """
        level sewer ........ ..#~~#.. ........ ..n..c..
        zone west :a1 :a4
        zone east :h1 :h4
        objective primary :d3
        map budget=120 turns=3 cards=4""",
    "three levels": """
        level surface ..... .....
        level cellar ..... .....
        level sewer ..... .....
        hatch a surface:c1
        hatch b cellar:e2
        objective primary sewer:a1
        unit s1 rifle :a1
        unit s2 tank :a2
        unit g1 smg :e2
        map turns=4""",
    "no objectives": """
        level surface ...#.... ...#.... ........
        unit s1 smg :a1
        unit g1 car :h1
        map turns=3 cards=4""",
    "a budget too small for any preset": """
        level surface ...... ......
        zone west :a1 :a2
        zone east :f1 :f2
        objective primary :c1
        map budget=50 turns=2""",
    "optional rules": """
        level surface ..r..... ..c..r.. ........
        building :d1 :e2
        door :d2 w
        zone west :a1 :b3
        zone east :g1 :h3
        objective primary :e2
        map budget=150 turns=3 cards=4 rules=overrun,bogging,debris,engineers,meat_grinder,enclave,defender_first""",
    "nothing can be reached": """
        level surface .#.#.
        unit s1 rifle :a1
        unit g1 mortar :e1
        objective primary :c1
        map turns=2""",
}


def test_a_level_plays_both_parts_and_explains_every_choice(level):
    game, verbs = Game.new("rattenkrieg", seed=5, solo=BOTH), set()
    while game:
        for _, choice, _ in decisions(game, {"soviet": level, "german": conscript.decide}):
            assert choice.reason.endswith(".")
            verbs.add(choice.action.verb)
        game = game.next_part()
    assert verbs >= {"deploy", "order", "bluff", "move", "fire", "card", "discard"}


@pytest.mark.parametrize("name", ODD_MAPS)
def test_a_level_finishes_an_odd_map(level, name):
    game = game_from(ODD_MAPS[name] + "\nsolo soviet german")
    assert list(decisions(game, level))
    assert game.result


def test_a_level_finishes_invented_positions(level):
    for seed in range(6):
        game = game_from(invent_position(Random(seed)), seed=seed)
        assert list(decisions(game, level))
        assert game.result


def test_a_level_chooses_the_same_whatever_the_enemy_hides(level):
    game, rng, compared = Game.new("rattenkrieg", seed=2, solo=BOTH), Random(0), set()
    for number, _ in enumerate(decisions(game, conscript.decide)):
        if number % 11 == 0 and game.result is None:
            view = game.view(game.to_act)
            other_secrets = with_other_secrets(game, view.side.enemy, rng)
            other_dice = Game.from_view(view, seed=number)
            assert choice_of(level, other_secrets) == choice_of(level, other_dice) == choice_of(level, game)
            if other_secrets.view(view.side.enemy).to_dict() != game.view(view.side.enemy).to_dict():
                compared.add(view.phase)
    assert compared >= {"orders", "activation", "supply"}


def test_a_choice_depends_on_nothing_that_came_before(level):
    game = Game.new("rattenkrieg", seed=3, solo=BOTH)
    views = [view for view, _, _ in decisions(game, conscript.decide)][::17]
    forwards = [level(view, Random(1)) for view in views]
    backwards = [level(pickle.loads(pickle.dumps(view)), Random(1)) for view in reversed(views)]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize("scenario", ["rattenkrieg", MAPS / "rattenkrieg_part2.tmx"], ids=["Part 1", "Part 2"])
def test_no_unit_dithers_at_a_hatch_or_idles_far_from_the_fight(level, scenario):
    game, watcher = Game.new(scenario, seed=7, solo=BOTH), Watcher()
    for view, _, events in decisions(game, {"soviet": level, "german": conscript.decide}):
        watcher.see(view, events)
    assert max(watcher.passes.values()) <= 2, "sent down and back up is the most that makes sense"
    assert max(watcher.idle_turns.values(), default=0) <= 1


def test_the_same_seed_gives_the_same_game(level):
    def actions():
        return [choice.action for _, choice, _ in decisions(game_from(ODD_MAPS["optional rules"], seed=4), level)]

    assert actions() == actions()


@pytest.mark.parametrize(("strong", "weak"), [(conscript.decide, find_player("random")), (veteran.decide, rusher)])
def test_the_stronger_player_wins_with_either_side(strong, weak):
    for side, other in (BOTH, BOTH[::-1]):
        game = Game.new("rattenkrieg", seed=1, solo=side)
        list(decisions(game, {side: strong, other: weak}))
        assert game.result.winner == side


def test_a_veteran_denied_the_sewer_tricks_uses_none():
    def tricks(player):
        events = [event for _, _, events in decisions(Game.new("rattenkrieg", seed=1), player) for event in events]
        used = {leg.kind for event in events if event.type == "moved" for leg in event.route}
        return (used | {event.type for event in events}) & {"conduit", "flush", "dive", "dig", "fired_at_light"}

    assert tricks(veteran.decide)
    assert not tricks(veteran_without_tricks)


@pytest.mark.parametrize(
    "position",
    [
        "level sewer ..#.. .###. .....\nunit s1 sapper :b1 order=1\nunit g1 mortar :e1\nobjective primary :e1",
        "level sewer ..\nwall :a1 e\nunit s1 sapper :a1 order=1\nunit g1 mortar :b1\nobjective primary :b1",
    ],
    ids=["on the way", "in the last step"],
)
def test_a_veteran_denied_the_sewer_tricks_digs_into_no_assault(position):
    assert choice_of(veteran.decide, game_from(position)).action.verb == "assault"
    assert choice_of(veteran_without_tricks, game_from(position)).action.verb != "assault"
