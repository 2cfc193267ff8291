"""What a guest lets through from its host."""

import json
from random import Random

import pytest

from game import Game
from game.client.seat import Seat
from game.content.sides import Side
from game.net import limits
from game.net.screening import screened
from game.protocol.codec import BadMessage, encode
from game.protocol.messages import Chat, ChatLine, Refused, SeatStatus, Update, ViewEntry
from game.rules.components.units import Position
from game.rules.events.event import UnitRef
from game.rules.events.movement import Revealed
from game.rules.feature import OPTIONS
from game.rules.optional_rules import unmet_needs
from game.tiled import load_scenario
from tests.host.wire import Wire
from tests.match.seating import SKIRMISH
from tests.support import game_from

STATUS = SeatStatus()


@pytest.fixture
def wire():
    return Wire(game_from(SKIRMISH))


def revealed(unit, square):
    return Update(
        STATUS,
        1,
        (
            ViewEntry(
                events=(Revealed(UnitRef(unit, Side.SOVIET, "rifle"), square, None),),
            ),
        ),
    )


@pytest.mark.parametrize(
    "message",
    [
        Update(STATUS, keep=0),
        Update(STATUS, keep=2),
        Update(STATUS, keep=-1),
        Update(SeatStatus(undo_limit="nothing like it"), 1),
        Update(SeatStatus(destinations={"s1": 10**6}), 1),
        Update(STATUS, 1, (ViewEntry(changes={(5, Position): Position(10**6)}),)),
        Update(STATUS, 0, (ViewEntry(),)),
        Update(STATUS, 1, (ViewEntry(changes={(20_000, Position): None}),) * 1001),
        revealed("s1", "surface:z99"),
        revealed("nobody", "surface:a1"),
        Chat(0, (ChatLine(Side.SOVIET, place=10**6, part=1),)),
        Chat(-1, ()),
    ],
)
def test_an_impossible_message_is_refused_and_changes_nothing(wire, message):
    seat = wire.seats[Side.GERMAN]
    entries = list(seat.timeline.entries)
    screened(encode(revealed("s1", "surface:a1")), seat)
    with pytest.raises(BadMessage):
        screened(encode(message), seat)
    assert seat.timeline.entries == entries


def test_a_huge_board_or_an_endless_log_is_refused(wire, monkeypatch):
    welcome = json.loads(wire.sent[Side.GERMAN][0])
    welcome["part"]["config"]["board"]["grid"]["width"] = 10**6
    with pytest.raises(BadMessage, match="impossible size"):
        screened(json.dumps(welcome), Seat(Side.GERMAN))
    monkeypatch.setattr(limits, "MOST_ENTRIES", 3)
    with pytest.raises(BadMessage, match="impossible log"):
        screened(encode(Update(STATUS, 1, (ViewEntry(),) * 3)), wire.seats[Side.GERMAN])


def test_a_hosts_words_cannot_command_a_terminal(wire):
    seat, words = wire.seats[Side.GERMAN], "\x1b]0;hi\x07\x9b2J\nthere"
    assert screened(encode(Refused(words)), seat) == Refused("]0;hi2J there")
    assert screened(encode(Chat(0, (ChatLine(Side.SOVIET, words),))), seat).lines[0].text == "]0;hi2J there"
    named = Update(SeatStatus(names={Side.SOVIET: words}), 1)
    assert screened(encode(named), seat).status.names == {Side.SOVIET: "]0;hi2J there"}


@pytest.mark.parametrize("scenario", ["rattenkrieg", "crossing"])
def test_an_honest_hosts_game_passes_under_the_optional_rules(scenario):
    loaded = load_scenario(scenario)
    rules = [rule for rule in OPTIONS if not list(unmet_needs(loaded, (rule,)))]
    game, rng = Game.new(scenario, seed=1, rules=rules), Random(1)
    while game.result is None and len(game.state.log) < 150:
        game.play(rng.choice(game.actions()))
    for side, seat in Wire(game).seats.items():
        assert seat.view.units.keys() == game.view(side).units.keys()
