import json
import shutil
from pathlib import Path

import pytest

from game.saves import SaveFolder
from game.saves.envelope import as_json, sealed

SAMPLE = Path(__file__).with_name("sample.save")


@pytest.fixture
def sample(tmp_path):
    """A copy of the sample save."""
    return Path(shutil.copy(SAMPLE, tmp_path))


@pytest.fixture
def document():
    return json.loads(SAMPLE.read_bytes())


@pytest.fixture
def reseal(tmp_path):
    """Writes a changed document with a checksum that fits, as a faulty program might."""

    def write(document):
        path = tmp_path / "resealed.save"
        path.write_text(sealed(as_json(document["summary"]), as_json(document["game"])), encoding="utf-8")
        return path

    return write


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path / "data")
