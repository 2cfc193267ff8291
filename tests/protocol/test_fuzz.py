"""Whatever either end is sent, it refuses it or carries on whole."""

import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import Game
from game.client.seat import RequestRefused, Seat
from game.content.sides import Side
from game.host.verify import verify
from game.net.screening import screened
from game.protocol import messages
from game.protocol.codec import BadMessage, decode_host_message, decode_request, encode
from game.rules.actions import Verb
from game.saves.reading import parse_record
from game.saves.writing import Writer
from game.serialization import LARGEST_NUMBER
from tests.host.wire import Wire
from tests.match.seating import CAMPAIGN, SKIRMISH
from tests.support import game_from

EXAMPLES = int(os.environ.get("RATTENKRIEG_FUZZ_EXAMPLES", "80"))
fuzz = settings(
    max_examples=EXAMPLES, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

TEXT = st.text(max_size=12) | st.sampled_from(["\ud800", "\x1f", "a\x1fb", "{0}", "\x1b[2J", "s1", "rifle", "soviet"])
NUMBERS = st.integers(-2, 200) | st.sampled_from([LARGEST_NUMBER, -LARGEST_NUMBER, 10**30])
VALUES = st.recursive(
    NUMBERS | TEXT | st.none() | st.booleans() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)
WORDS = (
    st.sampled_from(["s1", "s2", "g1", "surface:b1", "sewer:d1", "surface:a1nw", "via", "face", "n", "militia"]) | TEXT
)
ACTIONS = st.builds(
    lambda verb, words: " ".join([verb, *words]), st.sampled_from(list(Verb)), st.lists(WORDS, max_size=3)
)
COMMANDS = st.one_of(
    st.builds(messages.Play, ACTIONS, TEXT, st.booleans()),
    st.builds(messages.SetArmy, st.lists(WORDS, max_size=3).map(tuple)),
    st.builds(messages.SetDestinations, st.dictionaries(TEXT, NUMBERS, max_size=2)),
    st.builds(messages.PointAt, NUMBERS),
    st.one_of([st.builds(kind, TEXT) for kind in (messages.Say, messages.SetName, messages.TakeBack)]),
    st.one_of([st.builds(kind) for kind in get_args(messages.Command)]),
)


def slots(value):
    """Every place in a JSON document that holds something."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def mutated(text, data):
    document = json.loads(text)
    found = list(slots(document))
    holder, key = found[data.draw(st.integers(0, 2**32)) * 2654435761 % len(found)]
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw({int: NUMBERS, str: TEXT}.get(type(holder[key]), VALUES) | VALUES)
    else:
        del holder[key]
    return json.dumps(document)


@cache
def conversation():
    """What a seat is sent on joining in mid-battle, and then for a few actions."""
    wire = Wire(game_from(CAMPAIGN))
    wire.play_until(lambda: wire.seats[Side.GERMAN].view.turn == 2)
    wire.ask(Side.SOVIET, messages.Say("hello"), messages.PointAt(3), messages.SetName("Anna"))
    wire.sent[Side.GERMAN].clear()
    wire.connect(Side.GERMAN)
    wire.play_until(lambda: wire.host.game.result)
    return wire.sent[Side.GERMAN]


@fuzz
@given(st.binary() | st.text() | VALUES.map(json.dumps))
def test_noise_is_no_message(noise):
    for read in (decode_request, decode_host_message):
        with pytest.raises(BadMessage):
            read(noise)


@fuzz
@given(st.sampled_from([CAMPAIGN, SKIRMISH]), st.integers(0, 8), st.data())
def test_no_request_spoils_a_host_or_its_save(position, opening, data):
    wire = Wire(game_from(position))
    wire.play_until(lambda: len(wire.host.game.state.log) > opening)
    for number in range(100, 106):
        side = data.draw(st.sampled_from([wire.to_act or Side.SOVIET, *Side]))
        text = encode(messages.Request(number, data.draw(COMMANDS)))
        try:
            request = decode_request(text if data.draw(st.integers(0, 3)) else mutated(text, data))
        except BadMessage:
            continue
        wire.host.handle(side, request)
        with suppress(RequestRefused):
            wire.seats[side].check()
    record = parse_record(json.loads(Writer().text(wire.host.record())), Path())
    verify(record)
    assert Game.resume(record).state.world.snapshot() == wire.host.game.state.world.snapshot()


@fuzz
@given(st.data())
def test_no_message_spoils_a_seat(data):
    texts, seat = conversation(), Seat(Side.GERMAN)
    number = data.draw(st.just(0) | st.integers(1, len(texts) - 1))
    for text in texts[:number]:
        seat.receive(decode_host_message(text))
    try:
        message = screened(mutated(texts[number], data), seat)
    except BadMessage:
        return
    seat.receive(message)
    assert seat.view.to_dict()
    assert all(map(str, seat.view.events))
    assert all(map(str, seat.view.actions()))
    assert all("\x1b" not in text for text in (*seat.status.names.values(), *(line.text for line in seat.chat)))
