"""Plays every `.cases` file of the core rules. Their notation is described in tests/support/cases.py."""

from pathlib import Path

import pytest

from tests.support.cases import CaseTable, cases_in
from tools.soak.tally import RULES

CASES = cases_in(Path(__file__).with_name("systems"))


@pytest.mark.parametrize("title", CASES)
def test_case(title):
    position, checks = CASES[title]
    CaseTable(position).check_all(checks)


def test_every_rule_has_a_case():
    titles = [*CASES, *cases_in(Path(__file__).parents[1] / "features")]
    assert set(RULES) - {word for title in titles for word in title.split()} == set()
