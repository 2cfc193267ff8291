from dataclasses import replace

from game.api import Game
from game.match import LocalMatch, Players
from game.rules.events.combat import Destroyed
from game.rules.state import GameState
from game.ui.screens.unit_records import UnitRecord, unit_records
from tests.match.seating import setup_from
from tests.ui.screens.games import fought


def records_after(position, dice, *actions):
    match = LocalMatch(Game(GameState.begin(replace(setup_from(position), dice=dice))), Players())
    for action in actions:
        match.play(action)
    return unit_records(match.steps())


def test_a_miss_is_a_shot_and_a_kill_names_its_killer():
    position = """
    level surface ...... ...... ......
    unit s1 rifle :a1 order=1
    unit g1 rifle :d1 order=1
    unit s2 officer :d3
    """
    records = records_after(position, (1, 6), "fire s1 g1", "fire g1 s2")
    assert records["s1"] == UnitRecord(shots=1)
    assert records["g1"] == UnitRecord(shots=1, hits=1, kills=1)
    assert (records["s2"].lost_in_turn, records["s2"].killer.id) == (1, "g1")


def test_a_grenade_is_one_shot_and_a_friend_is_no_kill():
    position = """
    level surface ...... ......
    unit s1 smg :b1 order=1 grenades=1
    unit s2 officer :c2
    unit g1 officer :c1
    unit g2 officer :d1
    unit g3 rifle :f2
    """
    records = records_after(position, (6, 6, 6), "grenade s1 surface:c1se")
    assert records["s1"] == UnitRecord(shots=1, hits=1, kills=2)
    assert records["s2"].killer.id == "s1"


def test_a_defender_is_credited_with_an_attacker_that_it_destroys():
    position = "level surface ......\nunit s1 smg :a1 order=1 reduced=true\nunit g1 smg :b1\nunit s2 rifle :f1"
    records = records_after(position, (1, 1, 6, 6), "assault s1 g1")
    assert (records["s1"].shots, records["s1"].hits, records["g1"]) == (1, 0, UnitRecord(kills=1))


def test_an_objective_counts_once_for_those_who_took_it():
    position = "level surface ........\nobjective mill :b1\nunit s1 rifle :b1\nunit s2 rifle :e1\nunit g1 rifle :h1"
    records = records_after(position, (), *["done"] * 8)
    assert [records[unit].objectives for unit in ("s1", "s2", "g1")] == [1, 0, 0]


def test_every_loss_of_a_battle_is_on_record():
    match = fought()
    records = unit_records(match.steps())
    lost = {event.unit.id for event in match.view().events if isinstance(event, Destroyed)}
    assert {unit for unit, record in records.items() if record.lost_in_turn and record.killer} == lost != set()


def test_an_overrun_is_the_tanks_own_attack():
    position = (
        "level surface .......\nmap rules=overrun\nunit s1 tank :a1 order=1\nunit g1 rifle :c1\nunit g2 rifle :g1"
    )
    assert records_after(position, (6,), "overrun s1 g1")["s1"] == UnitRecord(shots=1, hits=1, kills=1)
