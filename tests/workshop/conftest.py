import shutil

import pytest

from game.workshop.project import new_project


@pytest.fixture(scope="session")
def first_project(tmp_path_factory):
    return new_project(tmp_path_factory.mktemp("made") / "Мой бой")


@pytest.fixture
def starter(first_project, tmp_path):
    """The map of a new project that has been sent somewhere else."""
    return shutil.copytree(first_project.parent, tmp_path / "sent to a friend") / first_project.name
