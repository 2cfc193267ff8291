"""The `.cases` files. A case is `== RULES title`, a position, `--`, and checks.

    play ACTION; ACTION            can ACTION                     cannot ACTION [= RULE [reason]]
    odds ACTION = name p, name p   needs ACTION = lowest die      route ACTION = PLACE PLACE
    covers ACTION = PLACE PLACE    expect PATH = VALUE            SIDE sees PATH = VALUE
    events = type type             told SENTENCE                  SIDE heard SENTENCE
    pass to turn N                 pass to PHASE                  pass to the end          next part [DIE DIE]

A PATH is a key of the acting side's view, a unit's as its owner sees it, or `winner`. `events` and `told` are about
the last `play`: its events in order, less those that only mark time, and part of one of its sentences.
"""

import json
import re
from fractions import Fraction

import pytest

from game import IllegalAction
from game.content.sides import Side
from tests.support.table import Table
from tools.soak.invariants import state_of

HAS_ONE_SPELLING = re.compile(
    r"(move|deploy) \S+ \S+( conceal)?|(fire|suppress) \S+ \w+|assault .* from .*|card \w+( \w+)?"
    r"|(grenade|shell|cast|order|bluff|retreat|disarm|detonate|discard|buy|preset|zone) .*|done"
)
FAILURES = (AssertionError, IllegalAction, pytest.fail.Exception)


def cases_in(folder):
    """Each case's position and checks, by its file and title."""
    return {
        f"{file.stem}: {title}": body.split("\n--\n")
        for file in sorted(folder.rglob("*.cases"))
        for block in re.split(r"^== ", file.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
        for title, body in [block.split("\n", 1)]
    }


class CaseTable(Table):
    news = ()

    def check_all(self, checks):
        for line in checks.strip().splitlines():
            try:
                self.check(line)
            except FAILURES as error:
                error.add_note(f"At: {line}")
                raise
        assert all(str(event).endswith(".") for side in Side for event in self.game.view(side).events)

    def check(self, line):
        line = self.in_full(line)
        verb, _, rest = line.partition(" ")
        subject, _, wanted = (part.strip() for part in rest.partition("="))
        if verb in ("soviet", "german", "everyone"):
            self._check_side(None if verb == "everyone" else verb, *subject.split(" ", 1), wanted)
        else:
            getattr(self, f"_{verb}")(subject, wanted)

    def _check_side(self, side, how, subject, wanted):
        view = self.game.view(side)
        if how == "heard":
            assert subject in "\n".join(map(str, view.events))
        else:
            assert value_at(view, f"units.{subject}" if is_unit(subject) else subject) == wanted

    def _play(self, actions, _):
        self.news = self.play(*actions.split("; "))

    def _can(self, action, _):
        self.game.copy().play(action)
        assert action in self.actions() or not HAS_ONE_SPELLING.fullmatch(action)

    def _cannot(self, action, wanted):
        before = state_of(self.game)
        with pytest.raises(IllegalAction) as caught:
            self.game.play(action)
        refusal = caught.value.refusal
        assert f"{refusal.rule} {refusal.reason}".startswith(wanted)
        assert str(caught.value) == str(self.preview(action).refusal)
        assert action not in self.actions()
        assert state_of(self.game) == before

    def _odds(self, action, wanted):
        odds = {name: chance for name, chance in self.game.odds(action).items() if chance}
        assert odds == {name: Fraction(chance) for name, chance in map(str.split, filter(None, wanted.split(", ")))}

    def _needs(self, action, wanted):
        assert self._legal(action).check.needs == int(wanted)

    def _route(self, action, wanted):
        assert [leg.to for leg in self._legal(action).route] == wanted.split()

    def _covers(self, action, wanted):
        assert sorted(self._legal(action).area) == sorted(wanted.split())

    def _legal(self, action):
        preview = self.preview(action)
        assert preview.refusal is None
        return preview

    def _events(self, _, wanted):
        assert [event.type for event in self.news if event.type not in ("activated", "phase_began")] == wanted.split()

    def _told(self, words, _):
        assert words in "\n".join(map(str, self.news))

    def _expect(self, path, wanted):
        if path == "winner":
            result = self.game.result
            assert ("none" if result is None else result.winner or "draw") == wanted
        else:
            side = ("soviet" if path[0] == "s" else "german") if is_unit(path) else self.game.to_act
            self._check_side(side, "sees", path, wanted)

    def _pass(self, until, _):
        goal = until.split()[-1]
        if goal in ("activation", "supply"):
            self.pass_to(self.view.turn, goal)
        else:
            self.pass_to(int(goal) if goal.isdigit() else None)

    def _next(self, part, _):
        self.game = self.game.next_part(seed=1, dice=map(int, part.split()[1:]))


def is_unit(path):
    return re.match(r"[sg]\d+\.", path)


def value_at(view, path):
    value = view.to_dict()
    for key in path.split("."):
        value = value[key]
    return " ".join(sorted(map(str, value))) or "none" if isinstance(value, list) else json.dumps(value).strip('"')
