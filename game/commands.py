"""Everything that a key can do, with its usual key. A command's name is `commands.NAME` in the text."""

import tomllib
from collections.abc import Mapping

from game.resources import feature_files

COMMANDS: dict[str, dict[str, str]] = {
    "general": {
        "menu": "Esc",
        "rules": "F1",
        "save": "Ctrl+S",
        "next_control": "F6",
        "full_screen": "F11",
    },
    "board": {
        "cursor_left": "Left",
        "cursor_right": "Right",
        "cursor_up": "Up",
        "cursor_down": "Down",
        "cursor_click": "Enter",
        "cursor_add": "Shift+Enter",
        "swap_levels": "Tab",
        "floor_up": "PageUp",
        "floor_down": "PageDown",
        "side_by_side": "5",
        "zoom_in": "=",
        "zoom_out": "-",
        "zoom_fit": "0",
        "overlay_ruler": "1",
        "overlay_sight": "2",
        "overlay_light": "3",
        "overlay_control": "4",
    },
    "battle": {
        "confirm": "Space",
        "next_choice": "R",
        "next_unit": "N",
        "previous_unit": "Shift+N",
        "next_tool": "T",
        "next_card": "K",
        "end_phase": "E",
        "advance": "V",
        "peek": "P",
        "suggest": "H",
        "recap": "Y",
        "undo": "Ctrl+Z",
        "redo": "Ctrl+Y",
    },
    "tools": {
        "tool_act": "M",
        "tool_creep": "C",
        "tool_assault": "A",
        "tool_grenade": "G",
        "tool_lamp": "L",
        "tool_dive": "I",
        "tool_waypoint": "W",
        "tool_march": "F",
        "tool_bluff": "B",
        # Not in each feature's ui.py, since the settings are read before the rules or the window are loaded.
        **{
            name: key
            for path in feature_files("keys.toml")
            for name, key in tomllib.loads(path.read_text("utf-8")).items()
        },
    },
    "network": {
        "chat": "F2",
        "mark": "Q",
    },
    "replay": {
        "replay_back": ",",
        "replay_forward": ".",
        "replay_play": "/",
        "replay_previous_turn": "[",
        "replay_next_turn": "]",
        "replay_previous_kill": "Shift+J",
        "replay_next_kill": "J",
    },
}
"""By the group that the settings screen shows them in. No two commands share a key."""

USUAL_KEYS = {command: key for group in COMMANDS.values() for command, key in group.items()}


def bindings(changed: Mapping[str, str]) -> dict[str, str]:
    """Return each command's key, given the player's changes. A command whose usual key was taken has none."""
    changed = {command: key for command, key in changed.items() if command in USUAL_KEYS}
    return {command: "" if key in changed.values() else key for command, key in USUAL_KEYS.items()} | changed


def rebound(changed: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """Return the player's changes after one more. A command that had the key gets the other's old one."""
    keys = bindings(changed)
    keys |= {other: keys[command] for other, its_key in keys.items() if its_key == key} | {command: key}
    return {name: its_key for name, its_key in keys.items() if its_key != USUAL_KEYS[name]}
