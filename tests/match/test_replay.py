"""Playing on from a position of a replay."""

from dataclasses import replace

import pytest

from game.content.sides import Side
from game.host.verify import verify
from game.match import LocalMatch, RecordedReplay
from game.saves import SaveError
from game.saves.record import Credentials, Lobby
from tests.match.seating import CAMPAIGN, host_of, match_from


@pytest.fixture(scope="module")
def in_part_two():
    match = match_from(CAMPAIGN, "random", "random")
    while not match.result:
        match.play_computer()
    match.next_part()
    return host_of(match).record()


def test_every_position_of_a_finished_part_begins_a_sound_game_with_new_dice(in_part_two):
    replay, last = RecordedReplay(in_part_two), len(in_part_two.parts[0].log) - 1
    for position in (0, last // 2, last):
        replay.seek(position)
        match = LocalMatch.resume(replay.branch())
        replay.seek(min(position, last - 1))
        assert match.view().to_dict() == replay.view(None).to_dict()
        assert host_of(match).game.state.world.dice.seed != in_part_two.parts[0].setup.seed
        while not match.result:
            match.play_computer()
        match.next_part()
        record = host_of(match).record()
        assert verify(record).played > min(position, last - 1)
        assert record.parts[1].setup.seed != in_part_two.parts[1].setup.seed


def test_a_part_that_goes_on_cannot_be_played_from(in_part_two):
    replay = RecordedReplay(in_part_two)
    replay.seek(replay.end)
    assert replay.playable_position is None
    with pytest.raises(SaveError, match="secrets"):
        replay.branch()


def test_no_part_of_a_network_game_that_goes_on_can_be_played_from(in_part_two):
    lobby = Lobby(credentials=Credentials("", "", dict.fromkeys(Side, "")))
    replay = RecordedReplay(replace(in_part_two, lobby=lobby))
    assert {replay.playable_position for _ in iter(replay.forward, False)} == {None}


def test_a_part_whose_survivors_fight_on_keeps_its_secrets_until_the_campaign_is_over():
    first = "level surface c#..\nunit s1 sniper :a1 concealed=true\nunit g1 rifle :d1\nmap turns=1 carry_survivors=true"
    second = "level surface c#..\nzone west :a1 side=soviet\nzone east :d1 side=german\nmap turns=1"
    match = match_from(f"{first}\npart\n{second}")
    match.concede(Side.GERMAN)
    assert match.replay().viewers == [None]
    match.next_part()
    assert match.replay().viewers == [None]
    match.concede(Side.GERMAN)
    assert match.replay().viewers == [None, *Side]
