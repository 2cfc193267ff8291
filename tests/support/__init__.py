"""What tests share. The notation for positions is described in tools/positions.py."""

import pytest

from tests.support.table import Table
from tools.positions import game_from, scenario_from, write_map

pytest.register_assert_rewrite("tests.support.cases")

__all__ = ["Table", "game_from", "scenario_from", "write_map"]
