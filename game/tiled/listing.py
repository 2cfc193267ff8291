"""Lists battles and campaigns for a menu. The built-in ones are listed from their maps' properties alone, for speed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from graphlib import TopologicalSorter
from pathlib import Path

from game.content.library import shipped_library
from game.scenario.scenario import Scenario, ScenarioRules
from game.tiled.compiler.terms import compile_terms
from game.tiled.faults import WHOLE_MAP, FaultLog
from game.tiled.schema import MAP_PROPERTIES
from game.tiled.sources import built_in_scenarios, parts_after, read_properties, scenario_path
from game.tiled.values import read_values


@dataclass(frozen=True)
class ListedBattle:
    """One map, which is `load_scenario(source).parts[part]`."""

    source: str
    part: int
    terms: ScenarioRules

    @property
    def name(self) -> str:
        return Path(self.source).stem

    @property
    def title(self) -> str:
        return self.terms.title or self.name

    @property
    def day(self) -> date:
        """The date by which it is sorted. One that is not written like `14 October 1942` comes last."""
        with suppress(ValueError):
            return datetime.strptime(self.terms.date, "%d %B %Y").date()
        return date.max


@dataclass(frozen=True)
class Chapter:
    """A battle by itself, or the battles of one campaign, each before those that it leads to."""

    battles: tuple[ListedBattle, ...]

    @classmethod
    def of(cls, source: str, scenario: Scenario) -> "Chapter":
        return cls(tuple(ListedBattle(source, index, part.terms) for index, part in enumerate(scenario.parts)))

    @property
    def first(self) -> ListedBattle:
        return self.battles[0]

    @property
    def is_campaign(self) -> bool:
        return len(self.battles) > 1

    @property
    def title(self) -> str:
        return self.first.terms.campaign_title or self.first.title


def built_in_chapters() -> list[Chapter]:
    """Return the built-in battles in order of date. A campaign's stay together, at the date of its first."""
    names = {scenario_path(name): name for name in built_in_scenarios()}
    campaigns = [list(_parts_in_order(path)) for path in names]
    later = {path for parts in campaigns for path in parts[1:]}
    chapters = [
        Chapter(tuple(ListedBattle(names.get(path, str(path)), 0, _read_terms(path)) for path in parts))
        for parts in campaigns
        if parts[0] not in later
    ]
    return sorted(chapters, key=lambda chapter: chapter.first.day)


def _parts_in_order(first: Path) -> Iterator[Path]:
    leads_to, unread = dict[Path, list[Path]](), [first]
    while unread:
        if (path := unread.pop()) not in leads_to:
            leads_to[path] = parts_after(path)
            unread += leads_to[path]
    return reversed(list(TopologicalSorter(leads_to).static_order()))


def _read_terms(path: Path) -> ScenarioRules:
    library, unheard = shipped_library(), FaultLog(path.name)
    values = read_values(library, MAP_PROPERTIES, read_properties(path), unheard, WHOLE_MAP)
    return compile_terms(library, values, unheard)
