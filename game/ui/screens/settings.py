"""The settings screen."""

from dataclasses import replace
from functools import partial

from game.commands import COMMANDS, bindings, rebound
from game.settings import RANGES, Settings
from game.text import say
from game.ui.kit import (
    Button,
    Column,
    Divider,
    GridLayout,
    Label,
    Modal,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    Slider,
    Toggle,
    Widget,
    Window,
    confirm,
    theme,
)
from game.ui.kit.widget import Child
from game.ui.screens.page import Page

_TEXT_SIZES = (100, 125, 150, 175, 200)
_VOLUMES = ("volume", "music_volume", "ambience_volume", "battle_volume", "interface_volume")
_SAMPLES = {"volume": "dice", "battle_volume": "rifle", "interface_volume": "card"}


class SettingsScreen(Page):
    """The settings and keys, each of which takes effect and is saved as it is changed."""

    _tab = "general"
    _sample_ambience: str | None = None

    def ambience(self) -> str | None:
        return self._sample_ambience

    def build(self) -> Widget:
        tabs = {tab: say(f"settings.tabs.{tab}") for tab in ("general", "keys")}
        content = self._keys() if self._tab == "keys" else self._general()
        body = Panel(Scroll(*content, gap=12, id=f"page.{self._tab}"), look=theme.GLASS, pad=(24, 18))
        buttons = [*self.back(), Button(say("settings.reset"), self._ask_reset)]
        aside = RadioGroup(tabs, self._tab, self._open, id="tab")
        return self.framed(say("settings.title"), body, aside=aside, buttons=buttons, width=820)

    def _general(self) -> list[Child]:
        sizes: dict[float, str] = {size: say("settings.per_cent", number=size) for size in _TEXT_SIZES}
        size = RadioGroup(sizes, self.window.settings.text_size, partial(self._set, "text_size"), id="text_size")
        return [
            Label(say("settings.groups.display"), theme.CAPTION),
            _named("text_size", size),
            self._slider("sewer_brightness", 0.1),
            self._toggle("full_screen"),
            Divider(),
            Label(say("settings.groups.motion"), theme.CAPTION),
            self._slider("animation_speed", 0.25),
            self._toggle("reduced_motion"),
            Divider(),
            Label(say("settings.groups.play"), theme.CAPTION),
            self._toggle("auto_end_phases"),
            self._toggle("always_confirm"),
            Divider(),
            Label(say("settings.groups.sound"), theme.CAPTION),
            *(self._slider(name, 0.1) for name in _VOLUMES),
        ]

    def _keys(self) -> list[Child]:
        parts: list[Child] = [Label(say("settings.keys.fixed"), colour=theme.DIM)]
        for group, commands in COMMANDS.items():
            parts += [Divider(), Label(say(f"commands.groups.{group}"), theme.CAPTION)]
            parts.append(GridLayout(*map(self._binding, commands), cell=320, gap=6))
        return parts

    def _binding(self, command: str) -> Widget:
        key = self.window.key_for(command) or say("settings.keys.none")
        ask = partial(self.window.push, KeyPrompt(self.window, command))
        button = Button(key, ask, skin=theme.SEGMENT, pad=(10, 5), width=104, id=f"key.{command}")
        return Row(button, Label(say(f"commands.{command}"), grow=1), gap=12)

    def _slider(self, name: str, step: float) -> Widget:
        value, (low, high) = getattr(self.window.settings, name), RANGES[name]
        slider = Slider(value, partial(self._set, name), low=low, high=high, step=step, grow=1, id=name)
        figure = Label(say("settings.per_cent", number=round(value * 100)), theme.STRONG, align="end", min_width=46)
        return _named(name, Row(slider, figure))

    def _toggle(self, name: str) -> Widget:
        value, note = getattr(self.window.settings, name), say(f"settings.notes.{name}")
        return Toggle(say(f"settings.names.{name}"), value, partial(self._set, name), note=note, id=name)

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _set(self, name: str, value: float) -> None:
        self.window.change_settings(**{name: value})
        if name == "ambience_volume":
            self._sample_ambience = self.window.sounds.mix.ambience or "street"
        elif name in _SAMPLES:
            self.window.sounds.play(_SAMPLES[name])

    def _ask_reset(self) -> None:
        settings = self.window.settings
        usual = replace(settings, keys={}) if self._tab == "keys" else Settings(keys=settings.keys)
        question, reset = say(f"settings.reset_question.{self._tab}"), say("settings.reset")
        confirm(self.window, reset, question, reset, partial(self.window.use_settings, usual))


class KeyPrompt(Modal):
    """Waits for the key that a command is to have."""

    def __init__(self, window: Window, command: str) -> None:
        super().__init__(window)
        self._command = command

    def build(self) -> Widget:
        title = say(f"commands.{self._command}")
        return self.framed(title, Label(say("settings.keys.prompt")), buttons=[Button(say("ui.cancel"), self.close)])

    def intercept(self, key: str | None) -> bool:
        if key is None:
            return False
        window, command = self.window, self._command
        self.close()
        # Esc is the way out of this prompt, but the command that usually has it may have it back.
        if key != "Esc" or command == "menu":
            before = bindings(window.settings.keys)
            window.change_settings(keys=rebound(window.settings.keys, command, key))
            for other in (other for other in before if before[other] == key and other != command):
                now = window.key_for(other) or say("settings.keys.none")
                window.toast(say("settings.keys.swapped", command=say(f"commands.{other}"), key=now))
        return True


def _named(name: str, control: Widget) -> Widget:
    label = Label(say(f"settings.names.{name}"), theme.STRONG, min_width=170)
    return Row(label, Column(control, grow=1, min_width=230), pad=(6, 0))
