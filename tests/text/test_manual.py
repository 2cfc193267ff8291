"""docs/rules.md, against the data and the rules that it describes."""

import re
from pathlib import Path

from game.board.terrain import TERRAIN
from game.content.library import shipped_library
from game.content.sides import Side
from game.text import signed
from game.text.names import card_name, kind_name, name_of
from tests.text.source import strings
from tools.soak.tally import RULES

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
ROWS = [[cell.strip() for cell in line.strip("|").split("|")] for line in MANUAL.splitlines() if line.startswith("|")]
CODES = re.findall(r"^\*\*([A-Z]\d)\*\* ", MANUAL, re.MULTILINE)
LIBRARY = shipped_library()
KINDS = [kind for kind in LIBRARY.kinds.values() if kind.needs_rule in (None, "occult")]


def test_every_rule_has_one_paragraph():
    assert sorted(code for code in CODES if code in RULES) == sorted(RULES)


def test_every_rule_that_a_refusal_or_the_manual_cites_is_in_it():
    cited = {text for text in strings() if re.fullmatch(r"[A-Z]\d", text)}
    assert len(cited) > 30
    assert cited | set(re.findall(r"\b[A-Z]\d\b", MANUAL.replace("M3 ", ""))) <= set(CODES)


def test_the_unit_tables_are_the_data():
    wanted = []
    for kind in KINDS:
        if kind.side:
            title = f"{name_of('sides', kind.side)} {kind_name(kind.side, kind.name)}"
        else:
            title = kind.name if kind.needs_rule else f"`{kind.name}`"
        values = (kind.values.infantry, kind.values.light, kind.values.heavy)
        stars = ["", "one star", "two stars"][kind.stars]
        wanted.append(
            [
                *(title, kind.unit_class, str(kind.move), " / ".join(map(str, kind.defence))),
                " / ".join("X" if value is None else signed(value) for value in values),
                *(str(kind.range or "any"), str(kind.steps), ", ".join(filter(None, [*kind.abilities, stars]))),
            ]
        )
    assert sorted(row for row in ROWS if len(row) == 8 and row[2].isdigit()) == sorted(wanted)


def test_each_sides_names_are_the_games():
    for kind in KINDS:
        if not (kind.side or kind.needs_rule):
            assert [f"`{kind.name}`", *(kind_name(side, kind.name) for side in Side)] in ROWS


def test_the_terrain_table_is_the_data():
    names = {name_of("terrain", terrain).capitalize(): rules for terrain, rules in TERRAIN.items()}
    rows = [row for row in ROWS if row[0] in names]
    assert len(rows) >= 10
    for name, _, defence, sight, hides in rows:
        rules = names[name]
        assert int(defence) == rules.defence
        assert sight == ("blocks" if rules.blocks_sight else signed(-rules.sight_penalty).replace("+0", "clear"))
        assert hides == ("yes" if rules.hides else "no")


def test_every_card_in_a_deck_is_explained():
    explained = {name for row in ROWS for name in row[0].split(", ")}
    assert {card_name(card) for side in Side for card in LIBRARY.deck(side)} <= explained


def test_part_two_is_given_away_only_in_its_own_section():
    assert re.findall(r"detonat|450|turn 5", MANUAL.partition("\n## Part 2\n")[0]) == []
