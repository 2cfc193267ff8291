from itertools import product

import pytest

from game import Game
from game.content.sides import Side
from game.lessons.course import Progress, all_lessons
from game.lessons.match import LessonMatch
from game.match import LocalMatch, Players
from game.rules.actions import read_action
from game.text import has_text
from game.text.names import unit_name
from game.tiled import built_in_scenarios, check_map
from tests.match.seating import host_of

LESSONS = {lesson.name: lesson for lesson in all_lessons()}
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)

# What the words of a prompt say has happened, in the words of the log. `{s1}` is that unit's name.
TOLD = {
    "orders": ["needs 2, rolls 4, a hit", "{s1}: needs 4, rolls 3, a miss", "{g1} is destroyed", "Soviets control"],
    "hatches": ["{g2} is destroyed", "{s1}: needs 4, rolls 3, a miss", "{g1} is destroyed", "Soviets control"],
    "lamps": [
        "{g1}: needs 1",
        "{s2} is reduced",
        "goes out",
        "{s3} conceals",
        "{g3} is spotted",
        "needs 1, rolls 1, a hit",
    ],
    "assaults": ["2 Suppressed markers", "{s2} advances", "{s2} falls back", "{g1} is destroyed", "{g2} is destroyed"],
    "conduits": ["{g1} is destroyed", "{s2} crawls", "{s3} gains a Suppressed", "{s4} swims", "{g2} is destroyed"],
    "cards": ["face down", "Steady aim", "Second chance", "a hit", "Forced march", "Soviets control", "draw 4 cards"],
    "army": [],
    "upstairs": [
        "{s1} takes the stairs",
        "{g1} is destroyed",
        "{s3} fires at",
        "a hit",
        "{s4} watches",
        "to surface l4",
        "{g3} is reduced",
    ],
    "detonator": ["{g2} is destroyed", "{s1} and loses", "{g1} is destroyed", "{s1} disarms", "The Soviets win"],
}


def follow(match, choices=None, until=None):
    """Does as the prompts say. `choices` has other actions for some of them."""
    while (prompt := match.prompt) and prompt.name != until:
        if prompt.do is None:
            match.read_on()
        elif match.is_waiting:
            match.poll()
        else:
            match.play((choices or {}).get(prompt.name, prompt.do))
    return match


def every_way_through(lesson):
    match, accepted = LessonMatch(lesson), {}
    for prompt in match.script.prompts:
        if prompt.also:
            follow(match, until=prompt.name)
            accepted[prompt.name] = list(filter(prompt.accepts, match.view(Side.SOVIET).actions()))
    return [dict(zip(accepted, way, strict=True)) for way in product(*accepted.values())]


@each_lesson
def test_a_lesson_goes_as_told_whichever_way_is_taken(lesson):
    ways = every_way_through(lesson)
    assert ways
    for choices in ways:
        match = follow(LessonMatch(lesson), choices)
        log = " ".join(str(event) for entry in match.log(Side.SOVIET) for event in entry.events)
        names = {
            unit.id: unit_name(unit.side, unit.kind.name, unit.id)
            for unit in match.view(Side.SOVIET).units.values()
            if unit.kind
        }
        for words in (told.format(**names) for told in TOLD[lesson.name]):
            assert words in log
            log = log.partition(words)[2]
        assert not match.is_waiting


@each_lesson
def test_every_die_is_loaded_and_none_is_left(lesson):
    match = follow(LessonMatch(lesson))
    assert host_of(match).record().parts[0].resume().world.dice.rolled == len(match.script.dice)


@each_lesson
def test_every_prompt_has_its_words(lesson):
    for prompt in LessonMatch(lesson).script.prompts:
        assert has_text(f"lessons.{lesson.name}.{prompt.name}.text")
        assert has_text(f"lessons.{lesson.name}.{prompt.name}.task") == bool(prompt.do)


@each_lesson
def test_its_map_is_an_ordinary_one(lesson):
    assert not check_map(lesson.map).faults
    assert lesson.map.stem not in built_in_scenarios()
    assert Game.new(lesson.map).view(None).terms.title == lesson.title
    match = LocalMatch.new(lesson.map, Players("conscript", "conscript"), seed=1)
    while match.result is None:
        match.play_computer()


def test_taking_back_an_early_token_goes_back_to_its_prompt():
    match = follow(LessonMatch(LESSONS["orders"]), until="end_orders")
    match.take_back("s1")
    assert match.prompt.name == "first"
    assert match.objection(read_action("order s2"))
    assert match.objection(read_action("order s1")) is None


def test_a_lesson_stays_done_when_its_number_changes(tmp_path):
    (tmp_path / "lessons-done").mkdir()
    for name in ("orders", "hatches", "lamps", "assaults", "conduits", "detonator"):
        (tmp_path / "lessons-done" / name).touch()
    assert [lesson.name for lesson in all_lessons() if lesson not in Progress(tmp_path).done()] == [
        "cards",
        "army",
        "upstairs",
    ]


def test_progress_is_kept_between_runs(tmp_path):
    first, second, third, *_ = LESSONS.values()
    assert Progress(tmp_path / "new").first_undone() == first
    for lesson in (third, first, first):
        Progress(tmp_path / "new").record(lesson)
    assert Progress(tmp_path / "new").done() == [first, third]
    assert Progress(tmp_path / "new").first_undone() == second
