import json
from pathlib import Path

import pytest

from game import Game
from game.saves import SaveFolder
from game.saves.envelope import as_json, with_checksum


@pytest.fixture(scope="session")
def sample_bytes(tmp_path_factory):
    """A small save in today's format: a campaign in the middle of a retreat."""
    path = tmp_path_factory.mktemp("sample") / "sample.save"
    Game.load(Path(__file__).parent / "released/0.1.0-retreat.save").save(path)
    return path.read_bytes()


@pytest.fixture
def sample(tmp_path, sample_bytes):
    (tmp_path / "sample.save").write_bytes(sample_bytes)
    return tmp_path / "sample.save"


@pytest.fixture
def document(sample_bytes):
    return json.loads(sample_bytes)


@pytest.fixture
def reseal(tmp_path):
    """Writes a changed document with a checksum that fits, as a faulty program might."""

    def write(document):
        path = tmp_path / "resealed.save"
        path.write_text(with_checksum(as_json(document["summary"]), as_json(document["game"])), encoding="utf-8")
        return path

    return write


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path / "data")
