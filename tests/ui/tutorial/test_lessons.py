"""The tutorial in the window."""

import random

import pytest

from game.lessons.course import all_lessons
from game.text import say
from game.ui.screens.title import TitleScreen
from game.ui.tutorial.flow import LessonSummary
from game.ui.tutorial.lesson_list import LessonListScreen
from tests.match.seating import played
from tests.ui.battle.mouse import Mouse

LESSONS = {lesson.name: lesson for lesson in all_lessons()}
BATTLES = [name for name in LESSONS if name != "army"]


def begin(ui, name):
    ui.click("tutorial")
    ui.click(f"lesson.{name}")
    return Mouse(ui)


def prompts(ui):
    """Each as it comes. Whoever takes one must see to it."""
    screen = ui.screen
    for prompt in screen.lesson_match.script.prompts:
        assert ui.screen is screen
        assert screen.prompt == prompt
        yield prompt
    assert isinstance(ui.screen, LessonSummary)


@pytest.mark.parametrize("name", BATTLES)
def test_a_lesson_by_mouse(ui, app, name):
    mouse = begin(ui, name)
    for prompt in prompts(ui):
        assert not ui.clipped()
        assert len(ui.screen.marked_points()) == len(prompt.marks)
        assert prompt.marks or prompt.button or not prompt.do
        if prompt.button:
            assert ui.find(prompt.button).label in (ui.find("lesson.task") or ui.find("lesson.text")).label
        mouse.play(prompt.do) if prompt.do else ui.click("next")
    ui.draw()
    assert app.progress.done() == [LESSONS[name]]
    assert not app.folder.autosaves()
    ui.click("onward")
    if following := LESSONS[name].following:
        assert ui.screen.lesson_match.lesson == following
    else:
        assert ui.shows("A good first battle")


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 100), ((1024, 640), 200)])
def test_the_army_lesson_is_given_in_the_army_builder(ui, app, size, text_size):
    ui.resize(*size)
    ui.window.change_settings(text_size=text_size)
    begin(ui, "army")
    screen = ui.screen
    *purchases, last = (prompt for prompt in screen.lesson_match.script.prompts if prompt.do)
    ui.press("Space")
    for prompt in purchases:
        bought = screen.army.items
        ui.click("onward")
        ui.click("tab.presets")
        ui.click("preset.rat_pack")
        assert (ui.screen, screen.prompt, screen.army.items) == (screen, prompt, bought)
        assert ui.shows(say("tutorial.astray.buying"))
        ui.click(f"tab.{screen.army.catalogue[prompt.do.removeprefix('buy ')].category}")
        assert not ui.clipped()
        assert ui.find(prompt.button).label in ui.find("lesson.task").label
        ui.click(prompt.button)
    ui.click("tab.presets")
    ui.click("preset.rat_pack")
    assert (screen.prompt, "ferryman" in screen.army.items) == (last, True)
    ui.click("onward")
    ui.draw()
    assert isinstance(ui.screen, LessonSummary)
    assert app.progress.done() == [LESSONS["army"]]
    assert not app.folder.autosaves()


def walk_the_cursor(ui, square):
    screen, grid = ui.screen, ui.screen.camera.grid
    goal = grid.place_named(square)
    if screen.camera.level != grid.level(goal):
        ui.press("Tab")
    ui.press("Left")
    while screen.pointer.square != goal:
        (x, y), (goal_x, goal_y) = grid.cell(screen.pointer.square), grid.cell(goal)
        ui.press("Right" if x < goal_x else "Left" if x > goal_x else "Down" if y < goal_y else "Up")


def test_a_lesson_by_keyboard_from_the_first_screen(ui, app):
    ui.press("Enter", "Enter")
    for prompt in prompts(ui):
        if prompt.do in (None, "done"):
            ui.press("E" if prompt.do else "Space")
            continue
        for name in prompt.marks:
            units = ui.screen.view.units
            walk_the_cursor(ui, units[name].square if name in units else name)
            ui.press("Enter")
        if ui.screen.prompt == prompt:
            ui.press("Enter")
    ui.press("Esc")
    assert ui.shows("1 of 9 done")
    assert app.progress.first_undone() == LESSONS["hatches"]


@pytest.mark.parametrize("name", BATTLES)
@pytest.mark.usefixtures("app")
def test_suggestions_lead_through_a_lesson_with_the_largest_text(ui, name):
    ui.resize(1024, 640)
    ui.window.change_settings(text_size=200)
    ui.click("tutorial")
    assert not ui.clipped()
    ui.click(f"lesson.{name}")
    for prompt in prompts(ui):
        assert not ui.clipped()
        if prompt.button and prompt.do:
            assert ui.find(prompt.button).label in ui.find("lesson.task").label
        ui.press(*(["H", "Space"] if prompt.do else ["Space"]))
    assert not ui.clipped()


@pytest.mark.usefixtures("app")
def test_a_step_off_the_path_changes_nothing(ui):
    mouse = begin(ui, "orders")
    mouse.click("s1")
    assert ui.shows(say("tutorial.astray.reading"))
    ui.click("next")
    mouse.click("s2")
    assert ui.shows(say("tutorial.astray.acting"))
    assert not played(ui.screen.match)
    mouse.play("order s1")
    ui.click("undo")
    assert ui.screen.prompt.name == "first"


def test_a_lesson_can_be_restarted_or_left(ui, app):
    mouse = begin(ui, "lamps")
    ui.click("next")
    mouse.play("fire s1 g1")
    ui.press("Esc")
    ui.click(say("tutorial.restart"))
    assert (ui.screen.prompt.name, played(ui.screen.match)) == ("welcome", [])
    ui.click("leave")
    assert isinstance(ui.screen, LessonListScreen)
    ui.press("Esc")
    assert isinstance(ui.screen, TitleScreen)
    assert not ui.find("continue")
    assert not app.progress.done()


def test_only_a_newcomer_is_sent_to_the_tutorial(ui, app):
    assert ui.shows(say("tutorial.home.new"))
    app.progress.record(LESSONS["orders"])
    app.show_menu()
    assert ui.shows("1 of 9 lessons done")
    ui.press("Enter")
    assert ui.shows("A good first battle")


def test_a_prompt_names_the_key_that_the_player_has_chosen(ui, app):
    ui.window.change_settings(keys={"swap_levels": "Q"})
    app.start_lesson(LESSONS["hatches"])
    ui.click("next")
    assert ui.shows("or press Q.")


def test_a_folder_that_cannot_be_written_is_reported(ui, app):
    app.folder.root.write_text("in the way")
    app.start_lesson(LESSONS["orders"])
    ui.screen.flow.finished()
    assert isinstance(ui.screen, LessonSummary)
    assert ui.shows("could not be ticked off")


def test_random_input_raises_nothing(ui, app):
    rng, keys = random.Random(1), ("Space", "H", "Enter", "E", "Ctrl+Z", "Ctrl+Y", "Tab", "Y", "V", "T")
    app.start_lesson(LESSONS["hatches"])
    screen, seen = ui.screen, set()
    for _ in range(12):
        ui.monkey(rng, 8, keys)
        ui.window.show(screen)
        ui.press("H", "Space")
        seen.add(screen.prompt)
    assert len(seen) > 2
