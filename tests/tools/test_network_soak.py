"""A small run of the network soak."""

import asyncio

from tests.match.seating import CAMPAIGN
from tests.support import write_map
from tools.network_soak.proxy import Faults
from tools.network_soak.trial import Trial, expected_actions


def test_a_small_campaign_survives_a_bad_network(tmp_path):
    trial = Trial(
        str(write_map(CAMPAIGN, tmp_path)), tmp_path, Faults(cut=0.02, drop=0, kill=0.05, most_kills=2), seed=1
    )
    asyncio.run(trial.run())
    assert min(trial.tally["actions"], trial.tally["cut"], trial.tally["kill"]) > 0


def test_only_a_killed_guests_last_decision_may_be_missing():
    journals = [["a", "b"], [], ["c", "d"], ["e"]]
    assert expected_actions(journals, ["a", "c", "d", "e"]) == ["a", "c", "d", "e"]
    for played in (["b", "c", "d", "e"], ["a", "c", "d"], ["a", "c", "c", "d", "e"]):
        assert expected_actions(journals, played) != played
