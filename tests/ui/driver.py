"""Works the window as a player would, by mouse and key events."""

import time

import arcade
from PIL import ImageChops
from pyglet.event import EventDispatcher

from game.settings import Settings, SettingsFile
from game.ui.kit import Label, Scroll, Window
from game.ui.kit.controls import control_of
from game.ui.kit.keys import key_codes
from game.ui.kit.tree import visible_part

LEFT, RIGHT = arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_RIGHT
LARGEST = (2048, 1280)
SAMPLING_NOISE = 8
"""In shades. When the texture atlas is laid out afresh, a stretched sprite's edges shift by about two."""


def open_window(settings_path):
    # A headless window cannot grow, so it begins as large as it will ever be.
    return Window(SettingsFile(settings_path), LARGEST if arcade.headless else (1280, 720))


def alike(one, other):
    """Whether two screenshots show the same."""
    return all(most <= SAMPLING_NOISE for _, most in ImageChops.difference(one, other).getextrema())


class Driver:
    """A `target` is a widget's id or the words on it, or a point in arcade's window coordinates."""

    def __init__(self, window):
        self.window = window

    @property
    def screen(self):
        return self.window.top

    def reset(self):
        self.window.show()
        self.window.toasts = []
        self.window.use_settings(Settings())
        self.resize(1280, 720)

    def show(self, *screens):
        self.window.show(*screens)
        self.settle()

    def resize(self, width, height):
        if self.window.size != (width, height):
            self.window.set_size(width, height)
            self.window._width, self.window._height = width, height  # A headless window ignores `set_size`.
            self.window.flip()
            self.send("on_resize", width, height)

    def send(self, event, *arguments):
        EventDispatcher.dispatch_event(self.window, event, *arguments)

    def settle(self, timeout=30):
        """Ticks until the top screen is at rest: animations over, the computer done."""
        deadline = time.monotonic() + timeout
        while self.window.advance(0.1):
            assert time.monotonic() < deadline, "the screen never came to rest"
            time.sleep(0.0005)

    def widgets(self):
        return list(self.screen.tree.root.walk())

    def texts(self):
        """All the words on the top screen, and in the toasts."""
        labels = [widget.label for widget in self.widgets() if isinstance(widget, Label)]
        return labels + [toast.text for toast in self.window.toasts]

    def shows(self, words):
        return any(words in text for text in self.texts())

    def find(self, target):
        """The widget with that id, or else the first control with that label; `None` if there is neither."""
        tree = self.screen.tree
        return tree.find(target) or next((stop for stop in tree.stops() if stop.label == target), None)

    def point_of(self, target):
        """Scrolls to the target with the wheel if need be, and checks that nothing covers it."""
        if not isinstance(target, str):
            return target
        widget = self.find(target)
        assert widget, f"no {target!r} among {[stop.id or stop.label for stop in self.screen.tree.stops()]}"
        for scroll in reversed([outer for outer in widget.ancestors() if isinstance(outer, Scroll)]):
            if scroll is not widget and not scroll.box.has(*widget.box.centre):
                clicks = (scroll.box.centre[1] - widget.box.centre[1]) / scroll.wheel_step
                self.wheel(self.window.to_window(scroll.box.right - 1, scroll.box.centre[1]), clicks)
        x, y = visible_part(widget).centre
        found = control_of(self.screen.tree.root.at(x, y))
        assert found, f"{target!r} is out of reach"
        assert widget in found.ancestors() or found in widget.ancestors(), f"{target!r} is covered"
        return self.window.to_window(x, y)

    def hover(self, target):
        self.send("on_mouse_motion", *self.point_of(target), 0, 0)

    def click(self, target, button=LEFT, modifiers=0, settle=True):
        point = self.point_of(target)
        self.send("on_mouse_motion", *point, 0, 0)
        self.send("on_mouse_press", *point, button, modifiers)
        self.send("on_mouse_release", *point, button, modifiers)
        if settle:
            self.settle()

    def drag(self, start, end, button=LEFT):
        start, end = self.point_of(start), self.point_of(end)
        self.send("on_mouse_press", *start, button, 0)
        self.send("on_mouse_drag", *end, end[0] - start[0], end[1] - start[1], button, 0)
        self.send("on_mouse_release", *end, button, 0)
        self.settle()

    def wheel(self, target, clicks):
        self.send("on_mouse_scroll", *self.point_of(target), 0, clicks)

    def press(self, *keys, settle=True):
        for key in keys:
            self.send("on_key_press", *key_codes(key))
            self.send("on_key_release", *key_codes(key))
            if settle:
                self.settle()

    def type(self, text):
        for letter in text:
            self.send("on_text", letter)

    def tab_to(self, target):
        """Reaches a control by keyboard alone."""
        for _ in range(len(self.screen.tree.stops()) + 1):
            if (focused := self.screen.tree.focused) and target in (focused.id, focused.label):
                return
            self.press(self.window.key_for("next_control"))
        raise AssertionError(f"the keyboard cannot reach {target!r}")

    def choose(self, target):
        self.tab_to(target)
        self.press("Enter")

    def draw(self):
        self.window.switch_to()
        self.window.on_draw()

    def screenshot(self, path=None):
        self.draw()
        image = arcade.get_image(0, 0, *self.window.size).convert("RGB")
        if path:
            image.save(path)
        return image

    def clipped(self):
        """The words and controls that do not fit where they were put. Scrolling out of sight is no fault."""
        faults = []
        for widget in self.widgets()[1:]:
            room = widget.parent.box
            if isinstance(widget.parent, Scroll):
                room = room._replace(y=widget.box.y, height=widget.box.height)
            spills = not widget.box.empty and room.overlap(widget.box) != widget.box
            cramped = isinstance(widget, Label) and (
                widget.box.width < widget.widths()[0] or widget.box.height < widget.heights(widget.box.width)[0]
            )
            if spills or cramped:
                faults.append(f"{type(widget).__name__} {widget.label[:40]!r} at {widget.box} in {room}")
        return faults

    def monkey(self, rng, events, keys=("Tab", "Shift+Tab", "Enter", "Space", "Esc", "Up", "Down", "Left", "Right")):
        """Random clicks, drags, wheel turns and keys, most of them on controls."""

        def anywhere():
            return rng.randrange(self.window.width), rng.randrange(self.window.height)

        for _ in range(events):
            if not self.window.screens:  # It has found Quit.
                return
            stops = [box for box in map(visible_part, self.screen.tree.stops()) if not box.empty]
            roll = rng.random()
            if roll < 0.45 and stops:
                self.click(self.window.to_window(*rng.choice(stops).centre), settle=False)
            elif roll < 0.6:
                self.click(anywhere(), rng.choice((LEFT, RIGHT)), settle=False)
            elif roll < 0.64:
                self.send("on_mouse_press", *anywhere(), LEFT, 0)
                self.send("on_mouse_drag", *anywhere(), 1, 1, LEFT, 0)
                self.send("on_mouse_release", *anywhere(), LEFT, 0)
            elif roll < 0.7:
                self.wheel(anywhere(), rng.choice((-3, -1, 1, 3)))
            elif roll < 0.74:
                self.type(rng.choice(("7", "я{0}", " /", "\r")))
            else:
                self.press(rng.choice(keys), settle=False)
            self.window.advance(0.1)
            if rng.random() < 0.03 and self.window.screens:
                self.draw()
