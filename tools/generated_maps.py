"""Checks generated maps for faults, and measures how fair each mission is.

python -m tools.generated_maps check [--seeds 200] [--size 21x14]
python -m tools.generated_maps play [--seeds 40] [--mission raid] [--player veteran]
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import Game
from game.arena import Contest
from game.arena.report import PartReport
from game.arena.summary import score_of
from game.content.sides import Side
from game.match import Players
from game.tiled import preview_map
from game.workshop.generator import District, Mission, Weather, generate_site, lay_mission, write_battle


class Battle(NamedTuple):
    seed: int
    district: District
    mission: Mission
    attacker: Side
    weather: Weather
    path: Path


def battles(options: argparse.Namespace, seconds: list[float]):
    """Yield every mission on each seed's site. Districts, attackers and weather take turns, so each has its share."""
    size = tuple(map(int, options.size.split("x")))
    with TemporaryDirectory() as folder:
        for seed in range(options.first, options.first + options.seeds):
            district, attacker = list(District)[seed % len(District)], list(Side)[seed % 2]
            weather = Weather(night=seed // 2 % 4 == 0, snow=seed % 3 == 0)
            start = time.process_time()
            site = generate_site(district, seed, size)
            seconds.append(time.process_time() - start)
            for mission in options.mission or Mission:
                draft = lay_mission(site, mission, attacker, seed, weather)
                yield Battle(seed, district, mission, attacker, weather, write_battle(draft, Path(folder) / "map.tmx"))


def check(options: argparse.Namespace) -> None:
    seconds, plans, faults = list[float](), set(), 0
    for battle in battles(options, seconds):
        report, scenario = preview_map(battle.path)
        plans.add(scenario and scenario.board.painted)
        faults += len(report.faults)
        for fault in report.faults:
            print(f"Seed {battle.seed}, {battle.district}, {battle.mission}: {fault}")
    print(f"{options.seeds} sites, {len(plans)} different, each with {len(options.mission or Mission)} missions")
    print(f"Seconds to generate a site: {fmean(seconds):.2f} on average, {max(seconds):.2f} at most")
    print(f"Faults and warnings: {faults}")
    if faults:
        raise SystemExit(1)


def play_out(path: Path, seed: int, who: str) -> PartReport:
    setup = Game.new(path, seed=seed).state.setup
    return Contest(setup, Players(who, who, False), games=1).play(0).parts[0]


def play(options: argparse.Namespace) -> None:
    games = {mission: [] for mission in options.mission or Mission}
    for battle in battles(options, []):
        report = play_out(battle.path, battle.seed, options.player)
        games[battle.mission].append((battle, report))
        about = f"{battle.seed} {battle.mission} {battle.district} {'night' if battle.weather.night else 'day'}"
        print(f"{about}: attacker {_attacker(battle, report)}, winner {report.result.winner}", flush=True)
    for mission, played in games.items():
        print(f"{mission}: {_figures(played)}", flush=True)


def _attacker(battle: Battle, report: PartReport) -> Side:
    """Return the attacking side. In a meeting, that is taken to be the one that chose its zone."""
    return report.initiative if battle.mission is Mission.MEETING else battle.attacker


def _figures(played: list[tuple[Battle, PartReport]]) -> str:
    def points(side: Side, report: PartReport) -> float:
        return 0.5 if report.result.winner is None else float(report.result.winner is side)

    def among(wanted) -> str:
        scores = [points(_attacker(*game), game[1]) for game in played if wanted(*game)]
        return f"{sum(scores):g}/{len(scores)}"

    reports = [report for _, report in played]
    score = score_of([points(_attacker(*game), game[1]) for game in played])
    contact = Counter(report.first_attack for report in reports)
    sides = ", ".join(f"{side} {among(lambda *game, side=side: _attacker(*game) is side)}" for side in Side)
    return (
        f"the attacker scores {score['score']:.0%} ({score['low']:.0%} to {score['high']:.0%}) in {len(played)} games\n"
        f"  as {sides}, at night {among(lambda battle, _: battle.weather.night)}; "
        f"the Soviets score {fmean(points(Side.SOVIET, report) for report in reports):.0%}\n"
        f"  first attack by turn 2 in {contact[1] + contact[2]}, by turn 3 in {contact[1] + contact[2] + contact[3]}; "
        f"{sum(each.sewer_attacks for each in reports) / sum(each.attacks for each in reports):.0%} of attacks "
        f"underground; {fmean(report.turns for report in reports):.1f} turns"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=("check", "play"))
    parser.add_argument("--seeds", type=int, default=40, help="how many")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--size", default="21x14")
    parser.add_argument("--mission", type=Mission, action="append", help="by default, all")
    parser.add_argument("--player", default="veteran", help="who plays both sides")
    options = parser.parse_args()
    (check if options.command == "check" else play)(options)


if __name__ == "__main__":
    main()
