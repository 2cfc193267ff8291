import random

from game.ui.kit import Anchor, Button, Dialog, Label, Screen
from tests.ui.driver import alike
from tests.ui.kit.test_controls import Form


class Counter(Screen):
    count = 0

    def build(self):
        return Anchor(Button("More", self.add))

    def add(self):
        self.count += 1


def frames_drawn(ui, monkeypatch):
    drawn = []
    monkeypatch.setattr(ui.screen, "draw", lambda: drawn.append(True))
    ui.window.frame()
    return len(drawn)


def test_a_frame_is_drawn_only_when_something_has_changed(ui, monkeypatch):
    ui.show(Counter(ui.window))
    ui.hover((5, 5))
    assert frames_drawn(ui, monkeypatch) == 1
    ui.hover((9, 9))
    assert frames_drawn(ui, monkeypatch) == 0
    ui.hover("More")
    assert frames_drawn(ui, monkeypatch) == 1


def test_repainting_only_the_changes_gives_the_same_pixels_as_painting_afresh(ui):
    form, rng = Form(ui.window), random.Random(1)
    ui.show(form)
    for _ in range(25):
        ui.monkey(rng, 2)
        ui.draw()
    patched = ui.screenshot()
    ui.window._compositor.show([], (1, 1))
    ui.window.repaint()
    assert alike(ui.screenshot(), patched)


def test_a_dense_screen_gets_more_pixels_and_the_same_clicks(ui, monkeypatch):
    ui.show(Counter(ui.window))
    usual, point = ui.find("More").box, ui.point_of("More")
    monkeypatch.setattr(ui.window, "get_framebuffer_size", lambda: (2560, 1440))
    ui.screen.refresh()
    ui.click(point)
    assert ui.screen.count == 1
    assert abs(ui.find("More").box.width - 2 * usual.width) <= 2


def test_screens_are_told_when_they_come_to_the_top_and_when_they_go(ui):
    log = []

    class Named(Screen):
        def build(self):
            return Label("")

        def entered(self):
            log.append(("entered", self))

        def removed(self):
            log.append(("removed", self))

    lower, upper = Named(ui.window), Named(ui.window)
    ui.show(lower)
    ui.window.push(upper)
    upper.close()
    assert log == [("entered", lower), ("entered", upper), ("removed", upper), ("entered", lower)]


def test_each_dialog_dims_what_is_beneath_it_once_more(ui):
    ui.show(Counter(ui.window))
    shades = []
    for _ in range(3):
        shades.append(sum(ui.screenshot().getpixel((5, 5))))
        ui.window.push(Dialog(ui.window, "Title", "Text"))
    assert shades[0] > shades[1] > shades[2]
