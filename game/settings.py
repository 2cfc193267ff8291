"""The player's settings, and the file that keeps them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from game.text import say

VERSION = 1
LARGEST_FILE = 100_000
RANGES: dict[str, tuple[float, float]] = {
    "text_size": (100, 200),
    "animation_speed": (0.5, 4),
    "sewer_brightness": (0.5, 2),
    "volume": (0, 1),
    "battle_volume": (0, 1),
    "interface_volume": (0, 1),
}
MODIFIERS = ("Ctrl", "Alt", "Shift")
NAMED_KEYS = (
    "Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown", "Insert", "Delete", "Backspace", "Tab", "Space",
    "Enter", "Esc", *(f"F{number}" for number in range(1, 13)),
)  # fmt: skip
PRINTED_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[];',./\\`"


@dataclass(frozen=True)
class Settings:
    text_size: float = 100
    """In per cent."""
    reduced_motion: bool = False
    animation_speed: float = 1
    sewer_brightness: float = 1
    full_screen: bool = False
    volume: float = 0.8
    battle_volume: float = 1
    interface_volume: float = 0.6
    keys: Mapping[str, str] = field(default_factory=dict)
    """Only the commands whose key the player has changed."""


class SettingsFile:
    """Reads the file once. What cannot be used falls back on the default, and `problem` says so."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("rattenkrieg", appauthor=False) / "settings.json"
        self.settings = Settings()
        self.problem: str | None = None
        self._in_the_way = False
        try:
            self.settings, faults = _parse(self.path)
        except FileNotFoundError:
            return
        except OSError as error:
            faults = [say("settings.fault.unreadable", cause=error.strerror)]
        if faults:
            self._in_the_way = True
            spare = self._spare_name()
            self.problem = say("settings.broken", faults="\n".join(faults), path=self.path, spare=spare.name)
            # A folder that cannot be written is reported when the player next changes a setting.
            with suppress(OSError):
                self.save(self.settings)

    def save(self, settings: Settings) -> None:
        self.settings = settings
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".tmp")
        draft.write_text(json.dumps({"version": VERSION, **asdict(settings)}, indent=2) + "\n", encoding="utf-8")
        if self._in_the_way:
            self.path.rename(self._spare_name())
            self._in_the_way = False
        draft.replace(self.path)

    def _spare_name(self) -> Path:
        number = 1
        while (spare := self.path.with_name(f"settings-broken-{number}.json")).exists():
            number += 1
        return spare


def _parse(path: Path) -> tuple[Settings, list[str]]:
    if path.stat().st_size > LARGEST_FILE:
        return Settings(), [say("settings.fault.too_large")]
    try:
        data = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        return Settings(), [say("settings.fault.syntax", line=error.lineno)]
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        return Settings(), [say("settings.fault.foreign")]
    if data.pop("version", VERSION) != VERSION:
        return Settings(), [say("settings.fault.version")]
    faults = {name: fault for name, value in data.items() if (fault := _fault(name, value))}
    usable = {name: value for name, value in data.items() if name not in faults}
    typed = usable.pop("keys", {})
    keys = {command: tidy for command, key in typed.items() if (tidy := _tidy_key(key)) is not None}
    unknown = [say("settings.fault.key", key=key) for command, key in typed.items() if command not in keys]
    return Settings(**usable, keys=keys), [*faults.values(), *unknown]


def _tidy_key(typed: str) -> str | None:
    """`shift + ctrl + z` is `Ctrl+Shift+Z`. An empty name is no key."""
    *held, last = (part.strip().casefold() for part in typed.split("+"))
    modifiers = [name for name in MODIFIERS if name.casefold() in held]
    key = next((name for name in ("", *NAMED_KEYS, *PRINTED_KEYS) if name.casefold() == last), None)
    return None if key is None or len(modifiers) != len(held) or (held and not key) else "+".join([*modifiers, key])


def _fault(name: str, value: Any) -> str | None:
    if name not in {setting.name for setting in fields(Settings)}:
        return say("settings.fault.unknown", name=name)
    if name in RANGES:
        low, high = RANGES[name]
        fits = type(value) in (int, float) and low <= value <= high
        return None if fits else say("settings.fault.range", name=name, low=low, high=high)
    if name == "keys":
        fits = isinstance(value, dict) and all(isinstance(key, str) for key in value.values())
        return None if fits else say("settings.fault.keys")
    return None if isinstance(value, bool) else say("settings.fault.switch", name=name)
