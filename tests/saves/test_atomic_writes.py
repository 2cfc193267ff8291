import errno
import os
import signal
import subprocess
import sys
import time

import pytest

from game import Game, SaveError
from game.saves import files
from game.saves.files import DRAFT, Format

WITH_ROOM_FOR_5000_BYTES = """
import resource, signal, sys
from game import Game
game = Game.load(sys.argv[1])
game.play("retreat g1 surface:d1")
signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv[2]))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
game.save(sys.argv[1])
"""
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")


def save_with_too_little_room(path, then):
    command = [sys.executable, "-c", WITH_ROOM_FOR_5000_BYTES, path, then]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@on_posix
def test_killed_half_way_through_writing_the_last_save_is_whole(sample):
    before = sample.read_bytes()
    assert save_with_too_little_room(sample, "SIG_DFL").returncode == -signal.SIGXFSZ
    assert [draft.stat().st_size for draft in sample.parent.glob(f"*{DRAFT}")] == [5000]
    assert sample.read_bytes() == before


@on_posix
def test_out_of_room_half_way_through_the_last_save_is_whole_and_nothing_is_left(sample):
    before = sample.read_bytes()
    assert "SaveError" in save_with_too_little_room(sample, "SIG_IGN").stderr
    assert (sample.read_bytes(), list(sample.parent.iterdir())) == (before, [sample])


def test_a_full_disk_that_shows_only_on_flushing_is_reported(sample, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game, before = Game.load(sample), sample.read_bytes()
    game.play("retreat g1 surface:d1")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left on device"):
        game.save(sample)
    assert (sample.read_bytes(), list(sample.parent.iterdir())) == (before, [sample])


def test_a_path_that_cannot_be_written_is_reported(sample):
    for path in (sample / "below a file", sample.parent, sample.with_name("x" * 5000)):
        with pytest.raises(SaveError, match="not saved"):
            Game.load(sample).save(path)


def test_what_could_not_be_loaded_is_not_saved(sample):
    before = sample.read_bytes()
    with pytest.raises(SaveError, match="1 MB"):
        Format("save", 1, megabytes=1).write(sample, "x" * (2**20 + 1))
    assert sample.read_bytes() == before


@on_posix
def test_saving_through_a_link_keeps_the_link(sample):
    link = sample.with_name("link.save")
    link.symlink_to(sample)
    game = Game.load(link)
    game.play("retreat g1 surface:d1")
    game.save(link)
    assert link.is_symlink()
    assert Game.load(sample).view(None).pending is None


@pytest.fixture
def scanner(monkeypatch):
    """Return a function that makes the next so many renames and deletions fail, as Windows does for an open file."""
    refusals = []

    def held(real):
        def call(*arguments, **options):
            if refusals:
                raise refusals.pop()
            return real(*arguments, **options)

        return call

    monkeypatch.setattr(time, "sleep", lambda _: None)
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, held(getattr(os, name)))
    return lambda times: refusals.extend([PermissionError(errno.EACCES, "Access is denied")] * times)


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced_and_deleted(sample, scanner):
    scanner(5)
    files.write_atomically(sample, b"new")
    assert sample.read_bytes() == b"new"
    scanner(5)
    files.delete(sample)
    assert not sample.exists()


def test_a_file_that_stays_held_is_reported(sample, scanner):
    scanner(8)
    with pytest.raises(SaveError, match="Access is denied"):
        Game.load(sample).save(sample)
    assert list(sample.parent.iterdir()) == [sample]
