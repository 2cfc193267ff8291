"""What run.py asks of the system. No command is really run."""

import subprocess
import sys

import pytest

import run


@pytest.fixture
def commands(monkeypatch):
    """The commands that are run on an imitation of Debian with no packages."""
    commands = []

    def record(command, **_):
        commands.append(list(command))
        return subprocess.CompletedProcess(command, 0, stdout="")

    monkeypatch.setattr(run.sys, "platform", "linux")
    monkeypatch.setattr(run.shutil, "which", lambda program: program)
    monkeypatch.setattr(run.subprocess, "run", record)
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: record(command).returncode)
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(run, "set_up", lambda *extras: commands.append(["set_up", *extras]))
    return commands


def test_a_user_is_told_what_to_install_and_sudo_is_not_called(commands, capsys):
    run.main(["test"])
    assert not {"sudo", "apt-get"} & {word for command in commands for word in command}
    assert "sudo apt-get install libgl1 " in capsys.readouterr().err


def test_root_gets_the_packages_without_a_question(commands, monkeypatch):
    monkeypatch.setattr(run.os, "geteuid", lambda: 0)
    assert run.install_system_packages(["xvfb"]) == []
    assert commands[-1][-5:] == ["apt-get", "install", "--yes", "--no-install-recommends", "xvfb"]


def test_the_windows_tests_get_pytests_arguments_and_no_venv(commands):
    run.main(["test", "-k", "zoom", "--windows", "-x"])
    assert " ".join(commands[-1]).endswith(
        f"{sys.executable} -m tools.wine -m pytest --numprocesses=auto --maxprocesses=4 -k zoom -x"
    )
    assert ["set_up", "dev"] not in commands
