"""Writes a mission into a copy of its site, in the public map format alone: zones, goals, events and words."""

import tomllib
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from random import Random

from game.board.places import PlaceSet, just, members
from game.content.sides import Side
from game.painting.cells import blocks, bounds, groups
from game.text import capital, say
from game.text.names import name_of
from game.workshop.draft import Draft
from game.workshop.generator.missions.layouts import Mission, MissionLayout, is_large
from game.workshop.generator.missions.survey import Survey
from game.workshop.tiled_xml import Value

_LARGE_BUDGET = 1.5
_POINTS_A_MINUTE = 11
"""Roughly, of a person's army in a battle of six turns."""
_SET_UP_MINUTES = 7


@dataclass(frozen=True)
class Terms:
    """One table of `terms.toml`."""

    turns: int
    attacker_budget: list[int]
    defender_budget: list[int]
    max_heavy: int = 0
    works: str = ""
    must_leave: int = 0
    reinforcements: str = ""
    reinforced_on: int = 0


@cache
def terms_of(mission: Mission) -> Terms:
    return Terms(**tomllib.loads((files(__package__) / "terms.toml").read_text(encoding="utf-8"))[mission])


def write_mission(survey: Survey, mission: Mission, layout: MissionLayout, attacker: Side, rng: Random) -> Draft:
    writer = _Writer(survey, mission, layout, attacker)
    _GOALS[mission](writer)
    writer.add_forces()
    writer.add_words(rng)
    return writer.draft


class _Writer:
    def __init__(self, survey: Survey, mission: Mission, layout: MissionLayout, attacker: Side) -> None:
        self.survey, self.mission, self.layout, self.terms = survey, mission, layout, terms_of(mission)
        self.attacker, self.defender = attacker, attacker.enemy
        self.draft = deepcopy(survey.site.draft)
        self._scale = _LARGE_BUDGET if is_large(survey) else 1
        self.must_leave = round(self.terms.must_leave * self._scale)
        self._events = 0

    def words(self, key: str) -> str:
        """Return some of the mission's text, with its sides, places and figures filled in."""
        places = dict(
            zip(("first", "second", "third"), (goal.name.lower() for goal in self.layout.goals), strict=False)
        )
        return capital(
            say(
                f"generator.missions.{self.mission}.{key}",
                attackers=name_of("armies", self.attacker),
                Attackers=capital(name_of("armies", self.attacker)),
                defenders=name_of("armies", self.defender),
                turns=self.terms.turns,
                turn=self.terms.reinforced_on,
                number=self.must_leave,
                **places,
            )
        )

    def cover(self, object_class: str, squares: PlaceSet, name: str = "", /, **values: Value) -> None:
        """Draw an object over some squares of any levels, in as few rectangles as come easily."""
        grid = self.survey.grid
        for level, places in groupby(members(squares), grid.level):
            cells = [grid.cell(place) for place in places]
            _, _, width, height = bounds(cells)
            sizes = [(across, down) for across in range(1, width + 1) for down in range(1, height + 1)]
            for block in blocks(cells, sorted(sizes, key=lambda size: -size[0] * size[1])):
                self.draft.levels[level].cover(object_class, block, name, **values)

    def add_exits(self) -> None:
        """Draw each of the attacker's exits as one object, so that it gets one label."""
        grid = self.survey.grid
        for level, places in groupby(members(self.layout.exits), grid.level):
            for cells in groups(map(grid.cell, places)):
                self.draft.levels[level].outline("exit", cells, side=self.attacker.value)

    def event(self, when: str, do: str, condition: str = "") -> None:
        """Add an event. They stand in a row along the top of the street, where a map maker will find them."""
        point, self._events = (self._events + 0.5, 0.5), self._events + 1
        values = {"when": when, "do": do} | ({"if": condition} if condition else {})
        self.draft.levels[self.survey.street_level].add("event", point, point, **values)

    def win(self, side: Side, key: str) -> str:
        return f'win {side} "{self.words(key)}"'

    def medal(self, side: Side, when: str, condition: str = "") -> None:
        role = "attacker" if side is self.attacker else "defender"
        self.event(when, f'medal {side} "{self.words(f"medals.{role}")}"', condition)

    def add_arrival(self) -> str:
        """Add the defender's reinforcements, and return their name."""
        grid, terms, name = self.survey.grid, self.terms, say(f"generator.missions.{self.mission}.arrival")
        block = bounds([grid.cell(place) for place in members(self.layout.arrival)])
        turn = {"turn": terms.reinforced_on} if terms.reinforced_on else {}
        street = self.draft.levels[self.survey.street_level]
        street.cover("arrival", block, name, side=self.defender.value, units=terms.reinforcements, **turn)
        return name

    def add_forces(self) -> None:
        terms, layout, values = self.terms, self.layout, self.draft.values
        column = list(Side).index(self.attacker)
        attack, defence = (
            int(round(budget[column] * self._scale, -1)) for budget in (terms.attacker_budget, terms.defender_budget)
        )
        values |= {"turns": terms.turns, "max_heavy": round(terms.max_heavy * self._scale)}
        values["minutes"] = _SET_UP_MINUTES + 5 * round(attack * terms.turns / 6 / _POINTS_A_MINUTE / 5)
        values |= {f"{self.attacker}_budget": attack, f"{self.defender}_budget": defence}
        if self.mission is Mission.MEETING:
            self.cover("zone", layout.attacker, self.words("zones.west"))
            self.cover("zone", layout.defender, self.words("zones.east"))
            return
        values |= {"initiative": self.attacker.value, "sets_up_first": self.defender.value}
        if terms.works:
            values[f"{self.defender}_works"] = terms.works
        self.cover("zone", layout.attacker, self.words("zones.attacker"), side=self.attacker.value)
        self.cover("zone", layout.defender, self.words("zones.defender"), side=self.defender.value)

    def add_words(self, rng: Random) -> None:
        site, values = self.survey.site, self.draft.values
        scene = say(f"generator.districts.{site.district}.scenes.{rng.randrange(2)}")
        title = say(f"generator.missions.{self.mission}.title", place=site.name)
        values |= {"title": say("generator.title", title=title, seed=site.seed), "place": site.name}
        values |= {"summary": self.words("summary"), "briefing": f"{scene}\n\n{self.words('briefing')}"}
        if self.mission is not Mission.MEETING:
            for side, role in ((self.attacker, "attacker"), (self.defender, "defender")):
                values[f"{side}_briefing"] = f"{scene}\n\n{self.words(f'orders.{role}')}"


def _meeting(writer: _Writer) -> None:
    goals = writer.layout.goals
    for goal in goals:
        is_chief = goal is goals[0]
        writer.cover("objective", just(goal.place), goal.name, primary=is_chief, points=1 + is_chief)
    for side in Side:
        writer.medal(side, "battle ends", " and ".join(f'{side} controls "{goal.name}"' for goal in goals))


def _assault(writer: _Writer) -> None:
    goals, attacker, defender = writer.layout.goals, writer.attacker, writer.defender
    for goal in goals:
        writer.cover("objective", just(goal.place), goal.name, primary=goal is goals[0], held_by=defender.value)
    writer.medal(attacker, f'{attacker} takes "{goals[0].name}"', "turn <= 4")
    writer.medal(defender, "battle ends", " and ".join(f'{defender} controls "{goal.name}"' for goal in goals))


def _raid(writer: _Writer) -> None:
    (post,), attacker, defender = writer.layout.goals, writer.attacker, writer.defender
    survey = writer.survey
    room = next(room for room in survey.ground.rooms if room & just(post.place))
    name = say("generator.missions.raid.post", name=post.name.lower())
    writer.cover("area", room & survey.ground.within(post.place, 1), name)
    writer.add_exits()
    alarm = f'set papers; arrive "{writer.add_arrival()}"; say "{writer.words("alarm")}"'
    writer.event(f'{attacker} enters "{name}"', alarm)
    home = f"flag papers and {attacker} exited >= {writer.must_leave}"
    writer.event(f"{attacker} exits", writer.win(attacker, "won"), home)
    writer.event("battle ends", writer.win(defender, "lost"))
    writer.medal(attacker, f"{attacker} exits", f"{home} and {attacker} losses <= 2")
    writer.medal(defender, "battle ends", "not flag papers")


def _breakout(writer: _Writer) -> None:
    attacker, defender = writer.attacker, writer.defender
    writer.add_exits()
    writer.add_arrival()
    out = f"{attacker} exited >= {writer.must_leave}"
    writer.event(f"{attacker} exits", writer.win(attacker, "won"), out)
    writer.event("battle ends", writer.win(defender, "lost"))
    writer.medal(attacker, f"{attacker} exits", f"{out} and {attacker} losses <= 2")
    writer.medal(defender, "battle ends", f"{attacker} exited = 0")


def _hunt(writer: _Writer) -> None:
    (lair,), attacker, defender = writer.layout.goals, writer.attacker, writer.defender
    quarry = say("generator.missions.hunt.quarry")
    writer.cover("unit", just(lair.place), quarry, side=defender.value, kind="officer")
    writer.cover("area", just(lair.place), lair.name)  # The preview and the briefing show areas, but no units.
    writer.add_arrival()
    writer.medal(attacker, f"{quarry} destroyed", "turn <= 4")
    writer.event(f"{quarry} destroyed", writer.win(attacker, "won"))
    writer.event("battle ends", writer.win(defender, "lost"))
    writer.medal(defender, "battle ends", f"{quarry} alive and {defender} losses <= 3")


_GOALS: dict[Mission, Callable[[_Writer], None]] = {
    Mission.MEETING: _meeting,
    Mission.ASSAULT: _assault,
    Mission.RAID: _raid,
    Mission.BREAKOUT: _breakout,
    Mission.HUNT: _hunt,
}
