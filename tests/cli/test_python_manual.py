"""The examples in docs/python.md run as they stand."""

import json
import re
import shlex
from pathlib import Path

import pytest

import game

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
(BOT,) = (example for example in EXAMPLES if "def decide" in example)


@pytest.mark.parametrize(
    "example", [example for example in EXAMPLES if example != BOT], ids=["a game", "a level", "saving"]
)
def test_an_example_runs(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out


def test_the_bot_is_short_and_plays_from_the_current_folder(run):
    assert len(BOT.splitlines()) <= 20
    Path("my_bot.py").write_text(BOT, encoding="utf-8")
    (command,) = re.findall(r"```sh\nrattenkrieg (.*)\n```", MANUAL)
    outcome = run(*shlex.split(command), "--jobs", 2, "--json")
    assert json.loads(outcome.out)["score_by_player"]["my_bot:decide"]["games"] == 2


def test_every_public_name_is_there_and_in_the_manual():
    for name in game.__all__:
        assert getattr(game, name).__name__ == name
        assert f"`{name}" in MANUAL
    assert not hasattr(game, "GameState")
