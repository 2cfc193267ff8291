import pytest
import typer

from game import Game
from game.rules.components.units import Position
from game.rules.feature import OPTIONS
from game.rules.queries import roster
from tests.support import game_from
from tools.soak.__main__ import soak
from tools.soak.invariants import Breach, check_units
from tools.soak.trial import FIRST_MIXTURE, try_campaign, try_options, try_position, try_script


def test_a_random_campaign_passes_every_check():
    findings = try_campaign(0, save_one_in=50)
    assert findings.failures == []
    assert findings.work["parts"] == 2
    assert min(findings.work["saves"], findings.work["audits"]) > 0


@pytest.mark.parametrize("seed", range(20))
def test_a_random_position_passes_every_check(seed):
    assert try_position(seed).failures == []


@pytest.mark.parametrize("seed", range(8))
def test_a_random_mixture_of_optional_rules_passes_every_check(seed):
    findings = try_options(FIRST_MIXTURE + seed)
    assert findings.failures == []
    assert len(set(findings.played) & set(OPTIONS)) > 1


def test_a_run_too_small_to_reach_every_rule_fails_and_names_the_rest(capsys):
    with pytest.raises(typer.Exit) as caught:
        soak(campaigns=0, positions=1, options=1, scripts=0, crossings=0, seed=0, jobs=1)
    assert caught.value.exit_code == 1
    report = " ".join(capsys.readouterr().out.split())
    assert "Games that failed: 0." in report
    assert all(name in report.partition("Never in play:")[2] for name in ("R7", "mice,", "mice alone"))


def test_it_notices_an_action_missing_from_the_list(monkeypatch):
    monkeypatch.setattr(Game, "actions", lambda game, listed=Game.actions: listed(game).where("done", "order"))
    assert any("other actions" in failure for seed in range(5) for failure in try_position(seed).failures)


def test_it_notices_a_unit_that_should_have_been_spotted(monkeypatch):
    monkeypatch.setattr("game.rules.systems.concealment.spotter_of", lambda *_: None)
    assert any("should have spotted" in failure for seed in range(10) for failure in try_position(seed).failures)


def test_it_notices_two_units_on_one_square():
    game = game_from("level surface ..\nunit s1 rifle :a1\nunit s2 rifle :b1")
    check_units(game)
    world = game.state.world
    world.set(roster(world)["s2"], Position(0))
    with pytest.raises(Breach, match="s2 shares its place"):
        check_units(game)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_with_exits_and_events_breaks_no_rule(seed):
    assert try_script(seed).failures == []
