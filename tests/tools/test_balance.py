from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from game.content.sides import Side
from tests.support import game_from
from tools.benchmarks.balance import figures
from tools.benchmarks.balance.__main__ import app
from tools.benchmarks.balance.armies import empty_army, mutated, overlap, random_army
from tools.benchmarks.balance.jobs import item_did_its_job
from tools.benchmarks.balance.model import ArmyModel
from tools.benchmarks.balance.records import Battle, SideRecord, UnitRecord, read, record_of
from tools.benchmarks.balance.search import MOST_ALIKE, Search

SOVIET, GERMAN = Side.SOVIET, Side.GERMAN
EMPTY = {side: empty_army("rattenkrieg", side) for side in Side}


def side_record(zone="west", **changes):
    return replace(SideRecord("veteran", "any", (), zone, 0, first_attack=2), **changes)


def battle(winner, seed=0, part=1, soviet=None, german=None):
    sides = {SOVIET: soviet or side_record(), GERMAN: german or side_record("east")}
    return Battle("rattenkrieg", seed, part, winner, GERMAN, 10, 2, frozenset({"digging"}), sides)


def verdicts(found):
    return {figure.name.strip(): (round(figure.value, 2), figure.games, str(figure).split()[-1]) for figure in found}


def test_each_figure_of_a_part_stands_beside_its_goal():
    slow = side_record("east", first_attack=3)
    found = verdicts(figures.fairness([battle(SOVIET), battle(None), battle(GERMAN, german=slow), battle(SOVIET)]))
    assert found["The Soviets' score"] == found["soviet/any"] == (0.62, 4, "MISSED")
    assert found["The east zone's score"] == found["The first initiative's score"] == (0.38, 4, "MISSED")
    assert found["Drawn"] == (0.25, 4, "MISSED")
    assert found["Both sides have attacked by turn 2"] == (0.75, 4, "MISSED")


def test_the_parts_of_a_campaign_are_matched_by_their_seed():
    winners = [(SOVIET, SOVIET), (SOVIET, None), (GERMAN, SOVIET), (GERMAN, GERMAN)]
    battles = [battle(won, seed, part) for seed, both in enumerate(winners) for part, won in enumerate(both, 1)]
    found = verdicts(figures.conduct(battles))
    assert found["Decided Part 2s won by Part 1's winner"] == (0.67, 3, "met")
    assert found["Attacks made in the sewers"] == (0.2, 8, "MISSED")
    assert (found["Games that use digging"], found["Games that use lamps"]) == ((1, 4, "met"), (0, 4, "MISSED"))


def test_a_yardstick_is_scored_on_whichever_side_it_plays_and_kept_out_of_the_other_figures():
    horde = side_record(player=figures.YARDSTICKS["horde"][0])
    battles = [battle(SOVIET, soviet=horde), battle(None, german=horde), battle(GERMAN)]
    assert verdicts(figures.yardsticks(battles)) == {"The score of `horde`": (0.75, 2, "MISSED")}
    assert figures.between_presets(battles) == battles[2:]


def test_a_record_credits_each_step_to_what_destroyed_it():
    game = game_from("""
        level surface ...... ......
        unit s1 hmg :a1 order=1
        unit s2 rifle :d2 order=2 grenades=1
        unit s3 recon :a2
        unit g1 rifle :c1
        unit g2 rifle :f2
        hand soviet steady_aim
        dice 6 3
    """)
    for action in ("card steady_aim s1", "fire s1 g1", "grenade s2 surface:e2se", "concede"):
        game.play(action)
    soviet = record_of(game.record().parts[0], "position", 0, 1, dict.fromkeys(Side, "human")).sides[SOVIET]
    assert [unit.steps_destroyed for unit in soviet.units.values()] == [2, 0, 0]
    assert [unit.deeds["attacked"] for unit in soviet.units.values()] == [1, 1, 0]
    assert soviet.units["s3"].deeds["observed"] == 1
    assert (soviet.steps_destroyed_by, soviet.played) == ({"grenade": 1}, {"steady_aim": 1})


@pytest.mark.parametrize(
    ("item", "kind", "deed", "done"),
    [
        ("sniper", "sniper", "attacked", True),
        ("sniper", "sniper", "moved", False),
        ("sniper", "rifle", "attacked", False),
        ("recon", "recon", "observed", True),
        ("militia", "rifle", "held", True),
        ("militia", "officer", "attacked", False),
        ("grenade", "rifle", "thrown", True),
        ("grenade", "rifle", "attacked", False),
    ],
)
def test_an_item_has_a_job_of_its_own(item, kind, deed, done):
    side = side_record(items=(item,), units={"s1": UnitRecord(kind, Counter([deed]))})
    assert item_did_its_job(EMPTY[SOVIET].catalogue[item], EMPTY[SOVIET], side) is done


@pytest.mark.parametrize("side", Side)
def test_random_armies_and_their_mutants_are_legal(side):
    rng = Random(1)
    for _ in range(20):
        army = mutated(random_army(EMPTY[side], rng), dict.fromkeys(EMPTY[side].catalogue, 1), rng)
        assert EMPTY[side].plus(*army.items) == army


@pytest.fixture(scope="module")
def snipers_rule():
    """Invented battles, in which a sniper is worth 40 points and everything else its price."""
    rng, battles = Random(2), []
    for _ in range(300):
        armies = [random_army(EMPTY[side], rng) for side in Side]
        ours, theirs = (
            sum(40 if name == "sniper" else army.catalogue[name].cost for name in army.items) for army in armies
        )
        soviet, german = (side_record(items=army.items) for army in armies)
        battles.append(battle(SOVIET if ours + rng.gauss(0, 20) > theirs else GERMAN, soviet=soviet, german=german))
    return battles


def test_the_regression_finds_a_wrong_price(snipers_rule):
    model, army = ArmyModel(snipers_rule), EMPTY[SOVIET].from_preset("guards_rifles")
    surplus = {name: model.worth(army, item)[0] - item.cost for name, item in army.catalogue.items()}
    assert max(surplus, key=surplus.get) == "sniper"


def test_the_search_finds_different_armies_that_exploit_it(snipers_rule, monkeypatch, tmp_path):
    search = Search(snipers_rule, tmp_path / "games.jsonl", seed=0, jobs=1)
    monkeypatch.setattr(search, "play", lambda _: [])
    search.explore(6)
    best, *others = search.finalists()
    assert best.items.count("sniper") >= 3
    assert others
    assert all(overlap(best, other) <= MOST_ALIKE for other in others)


def test_games_are_added_to_a_file_and_reported_from_it(tmp_path):
    file = str(tmp_path / "games.jsonl")
    for command in ("play --parts 1", "sample"):
        assert CliRunner().invoke(app, [*command.split(), file, "--games", "1", "--jobs", "1"]).exit_code == 0
    presets, random = read([tmp_path / "games.jsonl"])
    assert presets.sides[SOVIET].preset
    assert random.sides[SOVIET].items == random_army(EMPTY[SOVIET], Random(0)).items
    assert "Both sides have attacked by turn 2" in CliRunner().invoke(app, ["report", file]).output
