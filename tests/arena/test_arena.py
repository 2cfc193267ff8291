import multiprocessing
from dataclasses import replace

import pytest

from game.arena import Contest, GameReport, play_contest, summarise
from game.arena.report import Spot, report_on
from game.arena.summary import score_of
from game.content.sides import Side
from game.match import PlayerError, Players
from tests.match.seating import CAMPAIGN, RANDOM_PLAYERS, SKIRMISH, host_of, match_from, setup_from

PASSES = "tests.match.seating:passes"


def contest(position, players, games, **options):
    return Contest(setup_from(position), players, games, **options)


def test_any_number_of_jobs_gives_the_same_games():
    games = contest(CAMPAIGN, RANDOM_PLAYERS, 5)
    alone = list(play_contest(games, 1))
    assert list(play_contest(games, 2)) == alone
    assert [(game.seed, len(game.parts)) for game in alone] == [(seed, 2) for seed in range(1, 6)]


def test_parts_stops_a_campaign_early():
    assert [len(game.parts) for game in play_contest(contest(CAMPAIGN, RANDOM_PLAYERS, 2, parts=1))] == [1, 1]


def test_swapping_credits_each_player_with_the_side_that_it_played():
    players = Players(PASSES, "tests.match.seating:explains")
    games = [GameReport(0, each, parts_won_by(Side.SOVIET)) for each in (players, players.swapped(), players)]
    assert summarise(games)["wins_by_player"] == {PASSES: 2, players.german: 1}
    assert [game.players for game in play_contest(contest(SKIRMISH, players, 3, swap=True))] == [
        g.players for g in games
    ]


def parts_won_by(*winners):
    """A part won by each of these sides, as the other conceded."""
    reports = []
    for number, winner in enumerate(winners, 1):
        match = match_from(SKIRMISH)
        match.concede(winner.enemy)
        reports.append(replace(report_on(host_of(match).record().parts[0]), map_number=number))
    return tuple(reports)


def test_the_last_part_decides_and_the_earlier_winner_is_followed():
    soviet, german = Side
    results = [(soviet, soviet), (soviet, german), (german, german), (soviet, german)]
    summary = summarise([GameReport(0, RANDOM_PLAYERS, parts_won_by(*winners)) for winners in results])
    first, second = summary["parts"]
    assert (first["wins"], second["wins"]) == ({"soviet": 3, "german": 1}, {"soviet": 1, "german": 3})
    assert (summary["wins"], summary["wins_by_player"], summary["decisions"]) == (second["wins"], {"random": 4}, 8)
    assert (first["previous_winner"], second["previous_winner"]["wins"]) == (None, 2)
    assert (first["first_initiative"]["score"], first["endings"]) == (0.75, {"conceded": 4})


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([1] * 8 + [0] * 2, (0.8, 0.4902, 0.9433)),
        ([0] * 10, (0, 0, 0.2775)),
        ([1] * 40 + [0.5] * 20 + [0] * 40, (0.5, 0.4038, 0.5962)),
    ],
)
def test_scores_have_wilsons_interval(points, expected):
    score = score_of(points)
    assert (score["score"], score["low"], score["high"]) == expected


def test_a_report_tells_what_happened_and_where():
    match = match_from("""
        level surface ..... .....
        level sewer ..... ...#.
        light sewer:b2nw
        unit s1 rifle sewer:a1 order=1
        unit s2 rifle sewer:a2 order=2
        unit s3 rifle :a1 order=3
        unit s4 rifle :a2 order=4
        unit g1 recon sewer:b1
        unit g2 rifle :e1
        dice 6 6 1
    """)
    for action in ("fire s1 g1", "fire s2 sewer:b2nw", "fire s3 g2", "move s4 surface:c2 via surface:b2", "concede"):
        match.play(action)
    report, place = report_on(host_of(match).record().parts[0]), match.view().board.grid.read
    assert (report.attacks, report.sewer_attacks, report.features, report.decisions) == (2, 1, {"lamps"}, 5)
    assert report.visits == {Spot(Side.SOVIET, place(name)): 1 for name in ("surface:b2", "surface:c2")}
    assert report.deaths == {Spot(Side.GERMAN, place("sewer:b1")): 1}


@pytest.mark.parametrize(("bot", "message"), [("cheats", "game with seed 1: .* not allowed"), ("dies", "ended")])
def test_a_failure_stops_every_process(bot, message):
    before = set(multiprocessing.active_children())
    players = Players(f"tests.match.seating:{bot}", "tests.match.seating:never_answers")
    with pytest.raises(PlayerError, match=message):
        list(play_contest(contest(SKIRMISH, players, 4, swap=True), 2))
    assert set(multiprocessing.active_children()) <= before
