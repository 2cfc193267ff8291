"""Puts a map's events into plain sentences, for the briefing and the top bar."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from inflection import pluralize

from game.features.scenario.events.goals import MapGoal, Reward, Task, TaskKind, Ways, progress, ways_to
from game.features.victory.scoring.rules import final_points_due
from game.rules.world import World
from game.scenario.script import Do, Effect, MapEvent, MapScript, Trigger, When, Who
from game.text import capital, has_text, say, sentence
from game.text.names import counter_label, kind_name, listed, name_of

_TIMES = (When.TURN_BEGINS, When.TURN_ENDS, When.BATTLE_ENDS)
_SCORES = (TaskKind.SCORE, TaskKind.LIMIT_SCORE)
_COUNTED = (
    TaskKind.EXIT,
    TaskKind.CONTAIN,
    TaskKind.DESTROY,
    TaskKind.PROTECT,
    TaskKind.OCCUPY,
    TaskKind.CLEAR,
    *_SCORES,
)


def place_in_words(name: str) -> str:
    """Return an area's, a building's or an objective's name as it stands in a sentence: `the pump room`."""
    words = name_of("objectives", name)
    is_common_noun = words[:1].isascii() and words[:1].islower() and not words.startswith("the ")
    return say("goals.the", name=words) if is_common_noun else words


def by_reward(goals: Iterable[MapGoal]) -> list[list[MapGoal]]:
    """Group the goals that are other ways to the same reward of the same event."""
    groups: dict[MapGoal, list[MapGoal]] = {}
    for goal in goals:
        groups.setdefault(replace(goal, tasks=()) if goal.event else goal, []).append(goal)
    return list(groups.values())


def describe_goal(ways: Sequence[MapGoal], world: World | None = None) -> str:
    """Return the ways to one reward as a sentence. With a world, each task says how it stands."""
    goal = ways[0]
    side = name_of("armies", goal.side) if goal.side else ""
    if goal.event is None:
        return sentence("goals.exit_points", side=side, count=goal.points)
    kind = "penalty" if goal.points < 0 else goal.reward
    outcome = say(f"goals.rewards.{kind}", side=side, count=abs(goal.points))
    clauses = _alternatives([way.tasks for way in ways], lambda task: _standing(world, task, goal) if world else "")
    words = sentence("goals.goal", outcome=outcome, terms=_terms(goal.event, clauses, lasts=kind is not Reward.POINTS))
    return say("goals.named_medal", goal=words, why=goal.why) if goal.reward is Reward.MEDAL else words


def describe_event(script: MapScript, event: MapEvent) -> str | None:
    """Return what an event does to the board or the armies, and when, or None if it does nothing of the kind."""
    outcomes, ways = list(filter(None, map(_effect, event.effects))), ways_to(script, event)
    if not (outcomes and ways):
        return None
    terms = _terms(event, _alternatives(ways), lasts=False)
    return say("goals.event", terms=capital(terms), outcomes=_joined(outcomes))


def _alternatives(ways: Ways, standing: Callable[[Task], str] = lambda _: "") -> str:
    """Return the ways to an event in words. Where they differ in one task, what they share is said once."""

    def clause(task: Task) -> str:
        return _task(task) + standing(task)

    if not all(ways):
        return ""
    shared = [task for task in ways[0] if all(task in way for way in ways)]
    differences = [[task for task in way if task not in shared] for way in ways]
    if not all(differences):
        return _joined(map(clause, shared))
    if shared and all(len(tasks) == 1 for tasks in differences):
        *others, last = (tasks[0] for tasks in differences)
        # Tasks that set one flag are all "done" once any is, so a standing that they share is said once.
        words = [_task(task) if standing(task) == standing(last) else clause(task) for task in others]
        choices = say("goals.bare_or").join([*words, clause(last)])
        return say("goals.choice_and", choices=choices, shared=_joined(map(clause, shared)))
    return say("goals.or").join(_joined(map(clause, way)) for way in ways)


def _terms(event: MapEvent, clauses: str, *, lasts: bool) -> str:
    """Return when an event runs, given what it takes. With `lasts`, a bare time is a feat."""
    if event.trigger.kind not in _TIMES:
        return say("goals.each_time" if event.repeat else "goals.as_soon_as", clauses=clauses)
    if not clauses and lasts:
        return say(f"goals.lasts.{event.trigger.kind}", turn=event.trigger.turn or 1)
    time = _time(event.trigger, every=event.repeat)
    return say("goals.time_if", time=time, clauses=clauses) if clauses else time


def _time(trigger: Trigger, *, every: bool) -> str:
    which = "once" if trigger.turn or trigger.kind is When.BATTLE_ENDS else "every" if every else "any"
    return say(f"goals.times.{trigger.kind}.{which}", turn=trigger.turn)


def _joined(clauses: Iterable[str]) -> str:
    *others, last = clauses
    return say("goals.and", others=listed(others), last=last) if others else last


def _task(task: Task) -> str:
    who, area = task.who, task.area and place_in_words(task.area.name)
    key = f"goals.tasks.{task.kind}{'_anywhere' if task.kind in (TaskKind.OCCUPY, TaskKind.CLEAR) and not area else ''}"
    if who and who.unit and has_text(f"{key}.unit"):
        key += ".unit"
    side, flag = who and name_of("armies", who.side), task.flag.replace("_", " ")
    return say(key, who=who and _who(who, plural=task.count > 1), area=area, side=side, count=task.count, flag=flag)


def _who(who: Who, *, plural: bool = False) -> str:
    side = name_of("sides", who.side)
    if who.unit:
        label = counter_label(who.unit)
        form = "numbered" if label.isdigit() else "role" if label[:1].isascii() and label[:1].islower() else "named"
        return say(f"goals.who.{form}", side=side, name=label)
    kind = kind_name(who.side, who.kind) if who.kind else say("goals.who.any")
    return say("goals.who.kind", side=side, kind=pluralize(kind) if plural else kind)


def _standing(world: World, task: Task, goal: MapGoal) -> str:
    now, met = progress(world, task, goal)
    if task.is_positive and met and task.kind is not TaskKind.LAST:
        return say("goals.standing.done")
    if task.kind in _SCORES and task.who and (due := final_points_due(world, task.who.side)):
        return say("goals.standing.points_due", now=now, due=due)
    if (
        task.kind not in _COUNTED
        or (task.who and task.who.unit)
        or (task.count == 1 and task.kind is not TaskKind.CLEAR)
    ):
        return ""
    return say(f"goals.standing.{task.kind}", now=now, needed=task.count)


def _effect(effect: Effect) -> str | None:
    if arrival := effect.arrival:
        side, place = name_of("sides", arrival.side), place_in_words(arrival.name)
        return say("goals.effects.arrive", side=side, units=listed(_counted(arrival.side, arrival.units)), area=place)
    if effect.kind is Do.REMOVE and effect.who:
        return say("goals.effects.remove", who=_who(effect.who))
    if effect.area is None:
        return None
    terrain = effect.terrain and name_of("terrain", effect.terrain)
    return say(f"goals.effects.{effect.kind}", area=place_in_words(effect.area.name), terrain=terrain)


def _counted(side: str, kinds: tuple[str, ...]) -> Iterator[str]:
    return (say("goals.counted", kind=kind_name(side, kind), count=kinds.count(kind)) for kind in dict.fromkeys(kinds))
