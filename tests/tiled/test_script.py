"""The event language as people type it, its faults, its limits, and a fuzz of its parser."""

from contextlib import suppress
from random import Random

import pytest

from game.board.board import Arrival
from game.content.library import shipped_library
from game.content.sides import Side
from game.scenario.script import MapArea, Who
from game.tiled import check_map
from game.tiled.script.reading import EventReader, Index
from game.tiled.script.syntax import ScriptFault
from game.workshop.project.markers import EXAMPLE_EVENTS
from tools.positions import write_map

PLACES = [
    (name, MapArea(name, (0,))) for name in ("pump_room", "дом_павлова", "pavlov's_house", "hill_102", "dead_end")
]
READER = EventReader(
    shipped_library(),
    Index("unit", [("major_könig", Who(Side.GERMAN, unit="major_könig"))]),
    *(Index(what, PLACES) for what in ("area", "building", "objective")),
    Index("arrival", [("relief", Arrival("relief", "soviet", (0,), units=("rifle",)))]),
)
READ = {"when": READER.trigger, "if": READER.condition, "do": READER.effects}

BOARD = """
level surface ...... ......
unit s1 sniper :a1
unit g1 rifle :f2
area pump_room :b1
building mill :d1
door :d1 s
objective yard :c2
"""

SPELLINGS = [
    ("when", "soviet enters pump_room", "  Soviets ENTERS the Pump Room; "),
    ("when", "soviet enters дом_павлова", "soviet enters Дом Павлова"),
    ("when", "pavlov's_house collapses", "Pavlov’s House collapses"),
    ("when", "german takes hill_102", "German takes “Hill 102”"),
    ("when", "major_könig destroyed", "Major König is destroyed"),
    ("when", "soviet hmg exits", "a Soviet Maxim team exits"),
    ("when", "turn 3", "Turn 3 begins"),
    ("if", "german units in dead_end >= 1", "German units in dead end≥1"),
    ("if", "turn = 2 or (flag a_b and not flag c)", "turn == 2 OR flag A b\n and not(flag C)"),
    ("do", 'say "Go; now."; set a', "Say “Go; now.”\n\n set A;"),
    ("do", 'say "Вперёд!"', "say «Вперёд!»"),
    ("do", 'tell german "Los!"', "tell Germans „Los!“"),
    ("do", '''say "It's here."''', "say 'It's here.'"),
    ("do", 'say "Go."', 'say “Go."'),
    ("do", "paint pump_room water; lights hill_102 off", "paint Pump Room WATER ;; lights hill 102 Off"),
    ("do", "arrive relief; score soviet -2; win soviet", "arrive Relief;score soviet −2;win Soviet"),
]


@pytest.mark.parametrize(("part", "clean", "typed"), SPELLINGS)
def test_an_event_means_the_same_however_it_is_typed(part, clean, typed):
    assert READ[part](typed) == READ[part](clean)


def test_each_message_ends_at_its_own_quote():
    effects = READER.effects('say "One."; tell soviet "A \\"word\\"."; say “Three.”; say \'Four.\'; say "“Five.”"')
    assert [effect.text for effect in effects] == ["One.", 'A "word".', "Three.", "Four.", "“Five.”"]


def faults_of(lines, folder):
    return check_map(write_map(BOARD + lines, folder)).faults


@pytest.mark.parametrize(
    ("event", "code", "word", "suggestion"),
    [
        ("soviet entres pump_room | draw", "bad_when", "entres", "enters"),
        ("soviet enters pump_rom | draw", "event_name", "pump_rom", "pump_room"),
        ("sovet enters pump_room | draw", "event_who", "sovet", "soviet"),
        ("soviet snipr destroyed | draw", "event_name", "snipr", "sniper"),
        ("turn end | draw", "event_number", "end", "ends"),
        ("pump_room collapses | draw", "event_name", "pump_room", None),
        ("soviet | draw", "unfinished_when", "soviet", None),
        ("turn | soviet loses > 1 | draw", "bad_if", "loses", "losses"),
        ("turn | (flag a | draw", "unfinished_if", "(flag a", None),
        ("turn | turn > many | draw", "event_number", "many", None),
        ('turn | sya "Hello"', "bad_do", "sya", "say"),
        ("turn | say Hello", "bad_do", "Hello", None),
        ('turn | say "Hello', "event_quote", "Hello", None),
        ("turn | paint pump_room watr", "event_name", "watr", "water"),
        ("turn | lights pump_room of", "bad_do", "of", "off"),
        ("turn | win germna", "event_side", "germna", "german"),
        ("turn 9 | draw", "event_never_due", "9", None),
        (f"turn | {'not ' * 400} flag a | draw", "event_too_deep", "10", None),
        (f'turn | say "{"x" * 2000}"', "event_too_long", "2000", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_a_fault_with_the_object_the_word_and_a_suggestion(event, code, word, suggestion, tmp_path):
    [fault] = faults_of(f"event {event}", tmp_path)
    assert (fault.severity, fault.code, fault.object_id, fault.suggestion) == ("error", code, 7, suggestion)
    assert word in fault.problem


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ("event mill collapses | collapse mill | repeat", ["error event_loop"]),
        ("event mill collapses | collapse mill", []),
        (
            "arrival more :b1 side=german units=rifle\nevent german enters pump_room | arrive more | repeat",
            ["error event_loop"],
        ),
        ("arrival more :b1 side=german units=rifle", ["error arrival_never_called"]),
        ("event turn | draw\n" * 201, ["error too_many_events"]),
        ("event soviet sniper enters pump_room | set a", ["warning event_tells_secret"]),
        ("event turn | soviet sniper units in yard > 0 | draw", ["warning event_tells_secret"]),
        ('event soviet sniper enters pump_room | tell soviet "Here." | secret', []),
        ("event s1 enters pump_room | draw", []),
        ("event soviet exits | draw", ["warning event_without_exit"]),
        ("event turn | flag alram | set alarm", ["warning flag_never_set"]),
        ("event turn | flag alarm | draw", ["warning flag_never_set"]),
        ("event turn | flag alarm | clear alarm", []),
        ("event turn | paint mill water", ["warning nothing_to_paint"]),
        ("work :b2 kind=wire\nwork :b2 kind=mines", ["error square_shared"]),
    ],
    ids=lambda value: str(value)[:50],
)
def test_the_events_are_checked_as_a_whole(lines, found, tmp_path):
    assert [f"{fault.severity} {fault.code}" for fault in faults_of(lines, tmp_path)] == found


def test_the_templates_events_have_no_fault(tmp_path):
    lines = [
        "area cistern :e2",
        "area target :f2",
        "exit :a2 side=soviet",
        "arrival patrol :f1 side=german units=rifle",
    ]
    lines += [f"event {each['when']} | {each.get('if', '')} | {each['do']}" for each in EXAMPLE_EVENTS.values()]
    assert faults_of("\n".join(lines), tmp_path) == ()


@pytest.mark.parametrize("part", READ)
def test_any_text_is_read_or_is_a_fault(part):
    rng, sound = Random(part), [text for which, *texts in SPELLINGS if which == part for text in texts]
    noise = [word for _, *texts in SPELLINGS for text in texts for word in text.split()]
    noise += [*"\"“”„«»'();\n\r\t\0\\<>={}%:~ſİ٣²", '""', "9" * 5000, "not", "in", "\u202e", "\ud800"]
    understood = 0
    for _ in range(1500):
        words = rng.choice(sound).split(" ")
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(words))
            words[at : at + rng.randint(0, 1)] = rng.choices(noise, k=rng.randint(0, 2))
        with suppress(ScriptFault):
            understood += bool(READ[part](rng.choice([" ", " ", ""]).join(words)))
    assert 0 < understood < 1500
