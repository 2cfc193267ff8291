"""Each control, worked by mouse and by keyboard in the real window."""

import pytest

from game.ui.kit import (
    Area,
    Button,
    Column,
    Label,
    RadioGroup,
    Row,
    Screen,
    Scroll,
    Slider,
    TextField,
    Toggle,
    confirm,
    theme,
)
from tests.ui.driver import LEFT


class Form(Screen):
    def __init__(self, window):
        super().__init__(window)
        self.values = {"slider": 0.5, "toggle": False, "choice": "a", "field": ""}
        self.done = []

    def commands(self):
        return {"undo": lambda: self.done.append("undo")}

    def build(self):
        def setter(name):
            return lambda value: self.values.update({name: value})

        def button(text, **options):
            return Button(text, lambda: self.done.append(text), **options)

        return Column(
            Row(button("One"), button("Two", default=True), button("Off", enabled=False, tip="Because.")),
            Slider(self.values["slider"], setter("slider"), id="slider"),
            Toggle("Toggle", self.values["toggle"], setter("toggle")),
            RadioGroup({"a": "A", "b": "B"}, self.values["choice"], setter("choice")),
            TextField(self.values["field"], setter("field"), limit=6, id="field"),
            Scroll(*(button(f"Item {number}") for number in range(60)), id="list", grow=1),
            pad=20,
        )


@pytest.fixture
def form(ui):
    ui.show(Form(ui.window))
    return ui.screen


@pytest.mark.parametrize("work", ["click", "choose"])
def test_buttons_toggles_and_choices(ui, form, work):
    for target in ("One", "Off", "Toggle", "B", "Item 50"):
        getattr(ui, work)(target)
    assert form.done == ["One", "Item 50"]
    assert (form.values["toggle"], form.values["choice"]) == (True, "b")


def test_a_press_that_slides_off_a_button_does_nothing(ui, form):
    ui.drag("One", "Two")
    assert form.done == []


def test_enter_works_the_default_button_until_another_has_the_focus(ui, form):
    ui.press("Enter", "Tab", "Enter")
    assert form.done == ["Two", "One"]


def test_arrows_go_the_way_they_point_and_through_a_whole_list(ui, form):
    ui.press("Down", "Left", "Enter", *["Down"] * 70, "Enter")
    assert form.done == ["One", "Item 59"]
    assert ui.find("list").box.has(*ui.find("Item 59").box.centre)


def test_slider(ui, form):
    ui.drag("slider", (5000, 0))
    assert form.values["slider"] == 1
    ui.tab_to("slider")
    ui.press("Right", "Left", "Left")
    assert form.values["slider"] == 0.9


def test_text_field_edits_at_the_caret_up_to_its_limit(ui, form):
    ui.click("field")
    ui.type("Ж{0}\r")
    ui.press("Left", "Backspace", "Home")
    ui.type("abcdef")
    assert form.values["field"] == "abcЖ{}"


def test_typing_a_letter_does_not_run_its_command(ui, form):
    ui.window.change_settings(keys={"undo": "U"})
    ui.press("Ctrl+Z", "U")
    ui.click("field")
    ui.press("U")
    assert form.done == ["undo"]


def test_scrolling_survives_a_rebuild(ui, form):
    ui.wheel("list", -4)
    offset = ui.find("list").offset
    form.refresh()
    assert ui.find("list").offset == offset > 0


def test_a_dialog_keeps_input_from_the_screen_beneath(ui, form):
    beneath = ui.point_of("One")
    confirm(ui.window, "Sure?", "Really.", "Yes", lambda: form.done.append("yes"), grave=True)
    ui.click(beneath)
    ui.press("Enter", "Esc")
    assert (ui.screen, form.done) == (form, [])


@pytest.mark.usefixtures("form")
def test_the_focus_can_be_seen(ui):
    before = ui.screenshot()
    ui.press("Tab")
    box = ui.find("One").box
    ring = (box.centre[0], box.y - 2)
    assert "#" + bytes(ui.screenshot().getpixel(ring)).hex() == theme.REACH != "#" + bytes(before.getpixel(ring)).hex()


def test_an_area_hears_the_mouse_in_window_coordinates(ui):
    heard = []

    class Ear:
        def __getattr__(self, name):
            return lambda *arguments: heard.append((name, *arguments))

    class Board(Screen):
        def build(self):
            return Column(Label("Top", height=100), Area(Ear(), id="board", grow=1), gap=0)

    ui.show(Board(ui.window))
    ui.click((30, 40))
    ui.hover((30, 700))
    assert heard == [("move", 30, 40), ("press", 30, 40, LEFT), ("release", 30, 40, LEFT), ("leave",)]
    assert ui.screen.rect_of("board").lbwh == (0, 0, 1280, 620)


def test_a_tip_that_comes_under_the_pointer_after_a_click_waits_for_it_to_move(ui, monkeypatch):
    class Changing(Screen):
        clicked = False

        def build(self):
            name = "After" if self.clicked else "Before"
            return Column(Button(name, lambda: setattr(self, "clicked", True), tip=name))

    ui.show(Changing(ui.window))
    ui.click("Before")
    awaited = []
    monkeypatch.setattr(ui.window.input, "_await_tip", lambda: awaited.append(ui.screen.tree.tipped))
    ui.draw()
    assert awaited == []
    ui.send("on_mouse_motion", 5, 5, 0, 0)
    ui.hover("After")
    assert awaited[-1].tip == "After"
