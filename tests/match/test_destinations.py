"""Supply destinations are kept with the game."""

from dataclasses import replace

import pytest

from game.content.sides import Side
from game.match import LocalMatch, RequestRefused
from game.saves import SaveError, SaveFolder
from game.saves.writing import write_save
from tests.match.seating import CAMPAIGN, SKIRMISH, host_of, match_from

DESTINATIONS = {Side.SOVIET: {"s1": 5}, Side.GERMAN: {"g1": 7, "g2": 30}, None: {"s2": 11}}


def with_destinations(match):
    for viewer, destinations in DESTINATIONS.items():
        match.set_destinations(viewer, destinations)
    return match


def destinations_of(match):
    return {viewer: dict(match.destinations(viewer)) for viewer in DESTINATIONS}


def test_each_viewers_destinations_come_back_from_a_named_save(tmp_path):
    with_destinations(match_from(SKIRMISH)).save(tmp_path / "game.save")
    assert destinations_of(LocalMatch.load(tmp_path / "game.save")) == DESTINATIONS


def test_setting_a_destination_autosaves(tmp_path):
    match = match_from(SKIRMISH)
    match.autosave_to(SaveFolder(tmp_path))
    with_destinations(match).close()
    assert DESTINATIONS in [destinations_of(LocalMatch.load(path)) for path in tmp_path.rglob("*.save")]


@pytest.mark.parametrize("go_on", [LocalMatch.next_part, LocalMatch.restart_part, LocalMatch.rematch])
def test_a_new_battle_has_no_destinations(go_on):
    match = with_destinations(match_from(CAMPAIGN))
    match.concede(Side.SOVIET)
    go_on(match)
    assert not any(destinations_of(match).values())


def test_a_destination_off_the_board_is_refused_in_play_and_in_a_save(tmp_path):
    match = match_from(SKIRMISH)
    with pytest.raises(RequestRefused, match="not on the board"):
        match.set_destinations(None, {"s1": 10**6})
    write_save(tmp_path / "game.save", replace(host_of(match).record(), destinations={None: {"s1": 10**6}}))
    with pytest.raises(SaveError, match="off the board"):
        LocalMatch.load(tmp_path / "game.save")
