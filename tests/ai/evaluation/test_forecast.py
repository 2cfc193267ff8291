"""The chance of winning comes from the rules' own ways to win."""

from dataclasses import replace

import pytest

from game.ai import elite
from game.ai.evaluation.forecast import chance_of_winning
from game.rules.hooks import RESULT
from tests.ai.playing import analysis_of, first_action
from tests.support import game_from

THREE = "level surface .....\nunit s1 rifle :a1\nunit g1 rifle :e1\nobjective primary :b1\nobjective well :c1\n"


@pytest.mark.parametrize(
    ("lines", "chances", "expected"),
    [
        ("map turns=3", (0.8, 0.1), 0.8),
        ("objective yard :d1\nmap turns=3", (0.5, 0.5, 1), 0.75),
        ("objective yard :d1\nmap turns=3", (1, 0, 0), 0),
        ("objective yard :d1\nmap turns=3 win_from=2", (0.3,), 0.3),
    ],
    ids=["the primary breaks a tie", "two of three", "one of three", "only the primary counts"],
)
def test_it_weighs_each_way_that_the_objectives_could_fall(lines, chances, expected):
    analysis = analysis_of(game_from(THREE + lines).view("soviet"))
    assert chance_of_winning(analysis, dict(zip(analysis.objectives, chances, strict=True))) == pytest.approx(expected)


def test_the_elite_follows_a_way_to_win_that_it_has_never_heard_of(monkeypatch):
    position = "level surface ....#.\nunit s1 rifle :a1 order=1\nunit g1 mortar :f1\nobjective primary :d1\nmap turns=1"
    assert first_action(elite.decide, position) == "move s1 surface:d1"
    usual = RESULT.apply

    def the_loser_wins(world, _):
        result = usual(world, None)
        return result and replace(result, winner=result.winner and result.winner.enemy)

    monkeypatch.setattr(RESULT, "apply", the_loser_wins)
    assert first_action(elite.decide, position) == "watch s1"
