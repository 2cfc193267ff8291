"""A contest's figures, as plain JSON data. docs/command-line.md describes each key."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any, TypedDict

from game.arena.report import FEATURES, GameReport, PartReport, maps_played
from game.content.sides import Side
from game.host.players import Players
from game.labels import label_of, with_label

Z_95 = NormalDist().inv_cdf(0.975)


class WinRecord(TypedDict):
    games: int
    wins: int
    draws: int
    score: float
    low: float
    high: float


def score_of(points: Sequence[float]) -> WinRecord:
    """With Wilson's 95% interval. Draws count half and vary less than wins and losses, so with them it errs wide."""
    games, share = len(points), fmean(points)
    prior = Z_95**2 / games
    middle, reach = share + prior / 2, sqrt(prior * share * (1 - share) + prior**2 / 4)
    low, high = (round(abs(end) / (1 + prior), 4) for end in (middle - reach, middle + reach))
    return WinRecord(
        games=games, wins=points.count(1), draws=points.count(0.5), score=round(share, 4), low=low, high=high
    )


def summarise(games: Sequence[GameReport]) -> dict[str, Any]:
    parts = [part for game in games for part in game.parts]
    return {
        "games": len(games),
        "seed": games[0].seed,
        **_outcomes([(game.players, game.winner) for game in games]),
        "decisions": sum(part.decisions for part in parts),
        "parts": [_part(visits) for visits in maps_played(games)],
        "sewer_attack_share": _sewer_share(parts),
        "feature_use": {
            feature: _mean(any(feature in part.features for part in game.parts) for game in games)
            for feature in FEATURES
        },
        "hatch_rolls": {
            side.value: _mean(sum(part.hatch_rolls[side] for part in game.parts) for game in games) for side in Side
        },
    }


def _outcomes(results: list[tuple[Players, Side | None]]) -> dict[str, Any]:
    winners = [winner for _, winner in results]
    by_player = _scores((players.of(side), side, winner) for players, winner in results for side in Side)
    return {
        "draws": winners.count(None),
        "wins": {side.value: winners.count(side) for side in Side},
        "wins_by_player": {who: score["wins"] for who, score in by_player.items()},
        "score_by_side": _scores((side.value, side, winner) for winner in winners for side in Side),
        # A player that meets itself scores a half whatever happens.
        "score_by_player": by_player if len(by_player) > 1 else {},
    }


def _part(visits: list[tuple[GameReport, int]]) -> dict[str, Any]:
    parts = [game.parts[index] for game, index in visits]
    played = [(part, part.result.winner) for part in parts]
    before = [(game.parts[index - 1].result.winner, game.parts[index].result.winner) for game, index in visits if index]
    return {
        "title": parts[0].title,
        "games": len(parts),
        **_outcomes([(game.players, game.parts[index].result.winner) for game, index in visits]),
        "score_by_zone": _scores((zone, side, won) for part, won in played for side, zone in part.zones.items()),
        "score_by_preset": _scores(
            (with_label(f"{side}/{preset}", label_of(preset)), side, won)
            for side in Side
            for part, won in played
            if (preset := part.presets.get(side))
        ),
        "first_initiative": _score((part.initiative, won) for part, won in played),
        "previous_winner": _score(before),
        "previous_winner_when_decided": _score((side, won) for side, won in before if won),
        "endings": dict(sorted(Counter(part.result.ending for part in parts).items())),
        "turns": _mean(part.turns for part in parts),
        "sewer_attack_share": _sewer_share(parts),
    }


def _points(side: Side, winner: Side | None) -> float:
    return 0.5 if winner is None else float(winner is side)


def _score(results: Iterable[tuple[Side | None, Side | None]]) -> WinRecord | None:
    """From pairs of the side in question, if there was one, and the winner."""
    points = [_points(side, winner) for side, winner in results if side]
    return score_of(points) if points else None


def _scores(results: Iterable[tuple[str, Side, Side | None]]) -> dict[str, WinRecord]:
    points = defaultdict(list)
    for name, side, winner in results:
        points[name].append(_points(side, winner))
    return {name: score_of(each) for name, each in sorted(points.items())}


def _sewer_share(parts: list[PartReport]) -> float | None:
    attacks = sum(part.attacks for part in parts)
    return round(sum(part.sewer_attacks for part in parts) / attacks, 4) if attacks else None


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), 4)
