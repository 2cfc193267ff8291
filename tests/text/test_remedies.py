"""Whatever stops a player says what to do instead."""

import ast
import re
from pathlib import Path

import pytest

import game
from game.text import entries

REFUSALS = ("refusals.", "match.undo.", "match.refused.", "battle.refused.", "tutorial.astray.", "disabled.")
HALF_SENTENCES = {"refusals.with_rule", "refusals.setup.kind_needs_rule"}

# A remedy is a sentence that begins with one of these. Add any verb that a new one needs.
IMPERATIVES = """Act Aim Ask Begin Bring Buy Cast Choose Clear Click Command Deploy Dive Fight Finish Fire Follow Give
    Go Hide Join Keep Leave Look Make Move Name Peek Place Play Rally Remove Select Send Start Stop Switch Take Type
    Undo Use Wait Watch Write"""


def has_remedy(text):
    return re.search(rf"(^|[.}}] )({'|'.join(IMPERATIVES.split())})\b", text) is not None


@pytest.mark.parametrize(
    ("text", "expected"),
    [("It is too far. Move closer.", True), ("It is too far.", False), ("Movement is over. It cannot Move.", False)],
)
def test_a_remedy_is_told_from_a_bare_reason(text, expected):
    assert has_remedy(text) == expected


@pytest.mark.parametrize("prefix", REFUSALS)
def test_every_refusal_says_what_to_do_instead(prefix):
    texts = {key: text for key, text in entries(prefix.partition(".")[0]).items() if key.startswith(prefix)}
    assert texts
    assert [key for key, text in texts.items() if key not in HALF_SENTENCES and not has_remedy(text)] == []


def test_every_control_that_can_be_disabled_is_given_a_reason():
    package, calls = Path(game.__file__).parent, {}
    for file in (*package.glob("ui/**/*.py"), *package.glob("features/**/ui.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and "enabled" in (keywords := {each.arg for each in node.keywords}):
                calls[f"{file.relative_to(package)}:{node.lineno}"] = keywords
    assert len(calls) > 10
    assert [where for where, keywords in calls.items() if "why_disabled" not in keywords] == []
