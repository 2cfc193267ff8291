"""A sketch plays a turn as the rules would."""

import numpy as np
import pytest

from game.ai.judgement.appraisal import Appraisal
from game.ai.search.sketch import Sketch
from game.ai.tactics.repertoire import attacks
from game.ai.veteran import SEASONED
from tests.support import game_from

COPIES = 6000
EVERY_COPY = np.arange(COPIES)


def sketched(position):
    view = game_from(position).view("soviet")
    sketch = Sketch(Appraisal(view.world, view.side, SEASONED), view.guess(0))
    return view, sketch, sketch.copies(sketch.dice(np.random.default_rng(0), COPIES))


def attack(sketch, copies, verb):
    """The best of that verb that s1 has."""
    options = [each for each in attacks(sketch.ours.stances[sketch.ours.by_id["s1"]]) if each.action.verb == verb]
    option, piece = max(options, key=lambda each: each.worth), sketch.pieces.numbers["s1"]
    sketch.do(copies, piece, sketch.deed_for(piece, option), EVERY_COPY)
    return option.action


def share(flags):
    return pytest.approx(flags.mean(), abs=0.025)


@pytest.mark.parametrize(("ground", "firer"), [("....", "hmg"), (".c.c", "hmg"), ("...s", "smg")])
def test_a_shot_hits_and_kills_at_the_rules_odds(ground, firer):
    view, sketch, copies = sketched(f"level surface {ground}\nunit s1 {firer} :a1 order=1\nunit g1 rifle :d1")
    odds, left = view.odds(attack(sketch, copies, "fire")), copies.steps[sketch.pieces.numbers["g1"]]
    assert (float(odds["hit"]), float(odds["kill"])) == (share(left == 1), share(left == 0))


@pytest.mark.parametrize("defender", ["rifle", "hmg"])
def test_an_assault_is_won_and_lost_at_the_rules_odds_and_the_winner_takes_the_prize(defender):
    view, sketch, copies = sketched(
        f"level surface ..c.\nunit s1 smg :a1 order=1\nunit g1 {defender} :c1\nobjective primary :c1"
    )
    odds, attacker = view.odds(attack(sketch, copies, "assault")), sketch.pieces.numbers["s1"]
    assert float(odds["win"]) == share(copies.occupant(view.board.primary.squares[0], EVERY_COPY) == attacker)
    assert float(odds["lose"]) == share(copies.steps[attacker] == 1)


def test_a_grenade_catches_everybody_in_its_blast():
    _, sketch, copies = sketched(
        "level surface ... ...\nunit s1 rifle :a1 order=1 grenades=1\nunit g1 rifle :c1\nunit g2 lmg :c2"
    )
    attack(sketch, copies, "grenade")
    rifle, lmg = (copies.steps[sketch.pieces.numbers[unit]] < 2 for unit in ("g1", "g2"))
    assert (share(rifle), share(lmg)) == (5 / 6, 4 / 6)


@pytest.mark.parametrize(("leader", "wins"), [("soviet", True), ("german", False)])
def test_the_side_with_the_initiative_walks_on_to_an_empty_prize_first(leader, wins):
    _, sketch, copies = sketched(
        "level surface .....\nunit s1 rifle :a1\nunit g1 rifle :e1\nobjective primary :c1\n"
        f"map turns=1 initiative={leader}"
    )
    sketch.play_out(copies, [])
    holder = sketch.pieces.numbers["s1" if wins else "g1"]
    assert (copies.occupant(sketch.ours.world.board.primary.squares[0], EVERY_COPY) == holder).all()
