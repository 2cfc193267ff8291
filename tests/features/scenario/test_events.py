"""What the `.cases` notation cannot say of events: secrets, saves, night, goals and their sentences."""

import pickle
import re
from dataclasses import replace
from random import Random

import pytest

from game import Game, IllegalAction
from game.ai.roster import LEVELS, find_player
from game.board.places import has
from game.board.terrain import Terrain
from game.content.sides import Side
from game.features.scenario.events.goals import Reward, TaskKind, goals, open_goals, progress
from game.features.scenario.events.wording import by_reward, describe_event, describe_goal
from game.rules.state import GameState
from game.serialization import converter
from tools.positions import game_from, write_map

RAID = """
level surface ........ ........ ........
unit s1 rifle :a1
unit s2 smg :a2
unit g1 officer :h3
building headquarters :g1 :h1
area charge :d1
area drain :d3 :e3
exit :a1 :a3 side=soviet points=1
arrival road :h2 side=german units=2+rifle
event soviet enters charge | collapse headquarters; set blown
event turn 2 | paint drain water; arrive road
event soviet exits | flag blown and soviet exited >= 2 | win soviet "They are out."
event battle ends | win german
event battle ends | soviet losses = 0 or not g1 alive | medal soviet "Clean work"
map turns=3
"""

AMBUSH = """
level surface ...... ......
unit s1 rifle :a1
area quarry :c1
arrival lurkers :f2 side=german units=rifle
event soviet enters quarry | arrive lurkers; say "Halt!"; set sprung | secret
event turn 1 | tell german "Lie low."; set waiting
event turn 1 | set whisper | secret
"""


def play_to_supply(game):
    while game.view(None).phase != "supply":
        game.play("done")


@pytest.mark.parametrize("viewer", [Side.SOVIET, Side.GERMAN, None])
def test_no_view_holds_a_secret_event_or_what_only_it_names(viewer):
    view = game_from(AMBUSH).view(viewer)
    held = pickle.dumps(view)
    assert [word for word in (b"quarry", b"lurkers", b"Halt", b"sprung", b"whisper") if word in held] == []
    assert (b"Lie low" in held) is (viewer is Side.GERMAN)
    assert view.to_dict()["flags"] == ["waiting"]


def test_a_secret_event_survives_a_save_and_is_missing_from_a_guess(tmp_path):
    game = Game.new(write_map(AMBUSH, tmp_path), seed=1)
    play_to_supply(game)
    game.save(tmp_path / "game.json")
    loaded, guessed = Game.load(tmp_path / "game.json"), Game.from_view(game.view("soviet"), 1)
    for each in (loaded, guessed):
        each.play("move s1 surface:d1")
    assert "g1" in loaded.view(None).units
    assert "g1" not in guessed.view(None).units


def test_a_map_without_exits_refuses_the_word():
    with pytest.raises(IllegalAction, match="no exit"):
        game_from("level surface ...\nunit s1 rifle :a1 order=1").play("move s1 surface:b1 exit")


def test_a_script_crosses_the_network_whole():
    config = game_from(RAID).view(None).config
    assert converter().structure(converter().unstructure(config), type(config)) == config


@pytest.mark.parametrize("level", LEVELS[:2])
def test_the_computer_plays_through_a_flood_that_a_save_keeps(level, tmp_path):
    game, decide, rng = (
        Game.new(write_map(RAID.replace("points=1", ""), tmp_path), seed=3),
        find_player(level),
        Random(1),
    )
    while game.to_act:
        game.play(decide(game.view(game.to_act), rng))
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.result == game.result
    assert loaded.view(None).ground.terrain == game.view(None).ground.terrain


def test_a_medal_and_the_reason_are_in_the_result():
    game = game_from(RAID)
    while game.to_act:
        game.play("done")
    view = game.view(None)
    assert [(medal.side, medal.why) for medal in game.result.medals] == [(Side.SOVIET, "Clean work")]
    assert view.ground.terrain_at(view.board.grid.place_named("surface:d3")) is Terrain.WATER


def test_night_is_dark_but_for_what_events_light_and_shells_still_fall():
    position = """
        level surface ........
        environment surface night
        unit s1 mortar :a1 order=1
        area beach :e1 :f1
        event turn 1 | lights beach on
        event turn 1 ends | lights beach off
    """
    game = game_from(position)
    view = game.view("soviet")
    assert [has(view.dark, square) for square in range(8)] == [True] * 4 + [False] * 2 + [True] * 2
    assert view.actions().where("shell")
    while game.view(None).turn == 1:
        game.play("done")
    assert game.view(None).dark.bit_count() == 8


def test_goals_follow_a_flag_back_to_the_event_that_sets_it():
    world = game_from(RAID).view("german").world
    raid = goals(world)[0]
    assert (raid.side, raid.reward) == (Side.SOVIET, Reward.WIN)
    assert [(task.kind, task.area and task.area.name, task.count) for task in raid.tasks] == [
        (TaskKind.REACH, "charge", 1),
        (TaskKind.EXIT, None, 2),
    ]


def test_goals_are_plain_sentences_with_their_progress():
    game = game_from(RAID)
    script = game.view(None).terms.script
    assert [describe_goal(ways) for ways in by_reward(goals(game.view(None).world))] == [
        "The Soviets win when a Soviet unit reaches the charge and 2 Soviet units get out.",
        "The Germans win if the battle lasts to its end.",
        "The Soviets score 1 point for each unit that leaves by the exit.",
        "The Soviets earn a medal at the end of the battle, if no Soviet unit is lost, "
        "or German unit 1 is destroyed. “Clean work”",
    ]
    assert describe_event(script, script.events[1]) == (
        "As turn 2 begins, the drain turns to water and German reinforcements arrive at the road (2 × grenadier squad)."
    )
    play_to_supply(game)
    game.play("move s1 surface:d1")
    game.play("move s2 surface:a2 exit")
    world = game.view(None).world
    assert "the charge (done) and 2 Soviet units get out (1 of 2 out)" in describe_goal(open_goals(world)[:1], world)


@pytest.mark.parametrize(
    ("condition", "clauses"),
    [
        ("(flag a or flag b) and flag c", "A or B, and C"),
        ("flag a or (flag a and flag b)", "A"),
        ("(flag a and flag b) or flag c", "A and B, or C"),
        ("flag c and (flag a or (flag b and flag d))", "C and A, or C, B and D"),
    ],
)
def test_the_ways_to_one_reward_make_one_sentence(condition, clauses):
    game = game_from(f"level surface ..\nunit s1 rifle :a1\nevent turn 2 | {condition} | win soviet")
    (ways,) = by_reward(goals(game.view(None).world))
    in_short = re.sub("“(.)” has come about", lambda flag: flag[1].upper(), describe_goal(ways))
    assert in_short == f"The Soviets win as turn 2 begins, if {clauses}."


def test_an_own_units_name_has_its_proper_plural():
    breakout = goals(Game.new("barrikady").view(None).world)[0]
    assert describe_goal([breakout]) == "The Soviets win when 3 Soviet stretcher parties get out."


@pytest.mark.parametrize("comparison", [">=", ">", "<", "<=", "="])
@pytest.mark.parametrize("number", [0, 1, 2, 3])
@pytest.mark.parametrize("negation", ["", "not"])
def test_the_reading_of_a_condition_agrees_with_the_rules(comparison, number, negation):
    game = game_from(f"""
        level surface ...
        unit s1 rifle :a1
        unit s2 rifle :b1
        event turn 1 | {negation} soviet units {comparison} {number} | win soviet
    """)
    world = game.view(None).world
    assert any(all(progress(world, task).met for task in goal.tasks) for goal in goals(world)) is bool(game.result)


def test_a_choice_of_steps_is_done_as_one():
    game = game_from(RAID + "event soviet enters drain | set blown")
    play_to_supply(game)
    game.play("move s1 surface:d1")
    world = game.view(None).world
    words = describe_goal(by_reward(open_goals(world))[0], world)
    assert "reaches the charge or a Soviet unit reaches the drain (done), and 2 Soviet units get out" in words


def test_a_goal_of_points_counts_those_that_come_at_the_end():
    game = game_from("""
        level surface ....
        unit s1 rifle :a1
        unit g1 rifle :d1
        objective bank :a1 final_points=4 held_by=soviet
        event battle ends | soviet points >= 3 | win soviet
    """)
    world = game.view(None).world
    assert "(0 now; what they hold pays 4 at the end)" in describe_goal(goals(world), world)


def test_a_map_maker_is_told_why_an_event_did_not_run():
    setup = game_from(
        "level surface ..\nunit s1 rifle :a1\nevent turn | soviet units > 1 or flag go | draw"
    ).state.setup
    events = GameState.begin(replace(setup, scenario=setup.scenario.traced())).view(None).events
    assert "Event 2 does not run: “soviet units” is 1; “flag go” is false." in map(str, events)


def test_a_flag_that_only_keeps_an_event_from_repeating_is_not_stated():
    position = """
        level surface ...
        unit s1 rifle :a1
        area pit :c1
        event s1 enters pit | not flag wet | paint pit water; set wet
    """
    script = game_from(position).view(None).terms.script
    assert describe_event(script, script.events[0]) == "When Soviet unit 1 reaches the pit, the pit turns to water."
