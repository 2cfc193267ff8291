import sys
from typing import NamedTuple

import pytest

import game.ui
from game.cli import main
from game.saves import folder
from tests.match.seating import CAMPAIGN
from tests.support import write_map


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """The command, in this process and in an empty folder. An exception that it lets through fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folder, "user_data_path", lambda *_, **__: tmp_path / "user")
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rattenkrieg", *map(str, arguments)])
        status = 0
        try:
            main()
        except SystemExit as end:
            status = end.code or 0
        out, err = capsys.readouterr()
        return Outcome(1, out, err + status) if isinstance(status, str) else Outcome(status, out, err)

    return run


@pytest.fixture
def launched(monkeypatch):
    """What the window would have been opened with."""
    shown = []
    monkeypatch.setattr(game.ui, "launch", lambda first=None, **_: shown.append(first))
    return shown


@pytest.fixture
def campaign(tmp_path):
    return write_map(CAMPAIGN, tmp_path)
