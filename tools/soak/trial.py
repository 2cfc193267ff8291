"""One seeded game, from its first decision to its last, under every check."""

import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import Game
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.actions import Action
from game.rules.events.event import FeatureEvent
from game.rules.feature import OPTIONS
from game.rules.optional_rules import offered_rules
from game.tiled import load_scenario
from tools.positions import game_from
from tools.soak import invariants
from tools.soak.choosing import random_action
from tools.soak.invariants import insist, state_of
from tools.soak.invention import invent_position
from tools.soak.long_battles import invent_long_battle, with_their_needs
from tools.soak.scripts import with_script
from tools.soak.secrecy import check_secrecy
from tools.soak.tally import COUNTED, PLUGGED_IN, PROHIBITIONS, rules_in_play

MOST_DECISIONS = 5000
"""In one part. A game that takes more is taken never to end."""
_OPTIONS = tuple(name for name in PLUGGED_IN if name in OPTIONS)
FIRST_MIXTURE = 3 * len(_OPTIONS)
"""The lowest seed for which `try_options` mixes rules."""
_SEQUEL = """level surface cc...cc .c.r.c. ....... c.....c
zone west surface:a1 surface:b4
zone east surface:f1 surface:g4
objective primary surface:d2
map turns=1 rules=occult"""
"""A part for survivors to fight."""


@dataclass
class Findings:
    played: Counter[str] = field(default_factory=Counter)
    """By rule or card."""
    refused: Counter[str] = field(default_factory=Counter)
    """By the rule that a refusal cited."""
    alone: Counter[str] = field(default_factory=Counter)
    """By optional rule, in the games that had no other but those that it needs."""
    work: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)

    @property
    def never_in_play(self) -> list[str]:
        return [name for name in COUNTED if not (self.refused if name in PROHIBITIONS else self.played)[name]]

    @property
    def options_never_in_play(self) -> list[str]:
        idle = [name for name in PLUGGED_IN if self.played[name] == self.alone[name]]
        return idle + [f"{rule} alone" for rule in _OPTIONS if not self.alone[rule]]

    def add(self, other: "Findings") -> None:
        self.played += other.played
        self.refused += other.refused
        self.alone += other.alone
        self.work += other.work
        self.failures += other.failures


def try_campaign(seed: int, save_one_in: int = 200) -> Findings:
    rng = Random(f"campaign {seed}")
    solo = [side for side in Side if rng.random() < 0.5]
    rules = ["occult"] if rng.random() < 0.5 else []
    trial = _Trial(rng, audit_one_in=100, save_one_in=save_one_in)
    findings = trial.run(f"campaign {seed}", lambda: Game.new("rattenkrieg", seed=seed, solo=solo, rules=rules))
    findings.played.update(("R6", "R7")[: findings.work["parts"]])
    return findings


def try_position(seed: int) -> Findings:
    rng = Random(f"position {seed}")
    position = invent_position(rng)
    trial = _Trial(rng, audit_one_in=10, save_one_in=50)
    return trial.run(f"position {seed}\n{position}", lambda: game_from(position, seed=seed))


def try_script(seed: int) -> Findings:
    """Every other game has a second part."""
    rng = Random(f"script {seed}")
    position = with_script(invent_position(rng), rng)
    if seed % 2:
        position += f"\nmap carry_survivors=true\npart\n{_SEQUEL}"
    trial = _Trial(rng, audit_one_in=10, save_one_in=50)
    findings = trial.run(f"script {seed}\n{position}", lambda: game_from(position, seed=seed))
    findings.played["R8"] += findings.work["parts"] > 1
    return findings


def try_options(seed: int) -> Findings:
    """Three games in four have one optional rule, each in its turn. The fourth has a random half of them."""
    rng = Random(f"options {seed}")
    rounds, turn = divmod(seed, len(_OPTIONS))
    chosen = [_OPTIONS[turn]] if rounds % 4 < 3 else [rule for rule in _OPTIONS if rng.random() < 0.5]
    position = invent_long_battle(rng, with_their_needs(chosen))
    trial = _Trial(rng, audit_one_in=15, save_one_in=60)
    findings = trial.run(f"options {seed}\n{position}", lambda: game_from(position, seed=seed))
    if len(chosen) == 1:
        findings.alone[chosen[0]] = findings.played[chosen[0]]
    return findings


def try_crossing(seed: int) -> Findings:
    """With its own rules, and by turns with one more or with a random half of the rest."""
    rng, offered = Random(f"crossing {seed}"), offered_rules(load_scenario("crossing"), shipped_library())
    rules = [rule for rule in offered if rng.random() < 0.5] if seed % 2 else [offered[seed // 2 % len(offered)]]
    solo = [side for side in Side if rng.random() < 0.5]
    trial = _Trial(rng, audit_one_in=200, save_one_in=300)
    return trial.run(f"crossing {seed} {rules}", lambda: Game.new("crossing", seed=seed, solo=solo, rules=rules))


class _Trial:
    def __init__(self, rng: Random, *, audit_one_in: int, save_one_in: int) -> None:
        self._rng = rng
        self._audit_one_in, self._save_one_in = audit_one_in, save_one_in
        self._findings = Findings()
        self._actions: list[Action] = []

    def run(self, title: str, begin: Callable[[], Game]) -> Findings:
        try:
            self._play_every_part(begin(), begin())
        except Exception:  # noqa: BLE001 - any fault of the game's fails this trial alone
            history = "; ".join(map(str, self._actions[-60:]))
            self._findings.failures.append(f"{title}\nafter: {history}\n{traceback.format_exc(limit=-4)}")
        return self._findings

    def _play_every_part(self, game: Game | None, again: Game | None) -> None:
        """`again` has the same seed and actions, but no checks and no saves."""
        while game and again:
            self._actions = []
            game = self._play(game)
            for action in self._actions:
                again.play(action)
            insist(state_of(again) == state_of(game), "the same seed and actions gave another game")
            self._findings.work.update(parts=1, decisions=len(self._actions))
            game, again = game.next_part(), again.next_part()

    def _play(self, game: Game) -> Game:
        rng = self._rng
        self._findings.played.update(event.rule for event in game.view(None).events if isinstance(event, FeatureEvent))
        while game.result is None:
            insist(len(self._actions) < MOST_DECISIONS, "the game does not end")
            if rng.randrange(self._audit_one_in) == 0:
                self._audit(game)
            view, action = game.view(game.to_act), random_action(game, rng)
            self._actions.append(action)
            events = game.play(action)
            invariants.check_units(game)
            insist(all(str(event) and event.to_dict() for event in events), "an event has no words")
            self._findings.played.update(rules_in_play(view, action, events))
            if rng.randrange(self._save_one_in) == 0:
                game = self._reloaded(game)
        insist(game.to_act is None and not game.actions(), "a finished game goes on")
        return game

    def _audit(self, game: Game) -> None:
        rng, view = self._rng, game.view(game.to_act)
        invariants.check_sight(game)
        listed = invariants.check_listed_actions(game, view, rng)
        refusals = invariants.check_unlisted_actions(game, view, rng)
        invariants.check_guess(game, rng)
        check_secrecy(game, rng)
        self._findings.refused.update(refusal.rule for refusal in refusals if refusal.rule)
        self._findings.work.update({"audits": 1, "listed actions": listed, "unlisted actions": len(refusals)})

    def _reloaded(self, game: Game) -> Game:
        with TemporaryDirectory() as folder:
            game.save(Path(folder) / "soak.save")
            loaded = Game.load(Path(folder) / "soak.save")
        insist(state_of(loaded) == state_of(game), "saving and loading changed the game")
        self._findings.work["saves"] += 1
        return loaded
