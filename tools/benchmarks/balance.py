"""Each goal for the campaign's balance, beside its figure: `python -m tools.benchmarks.balance`."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from game.arena import GameReport, summarise
from game.arena.report import FEATURES
from game.arena.summary import score_of
from game.content.sides import Side
from game.host.players import Players
from tools.benchmarks.sections import Figure, Section, margin, run

VETERAN = "veteran"
FAIR = (0.42, 0.58)


class RollingPlayers(Players):
    """A yardstick rolls for hatches like the veteran that it meets, though it is not one of the computer's levels."""

    @property
    def solo(self) -> tuple[Side, ...]:
        return tuple(Side)


def fairness(games: Sequence[GameReport]) -> Iterator[Figure]:
    parts = summarise(games)["parts"]
    for index, (part, most_draws) in enumerate(zip(parts, (0.10, 0.25), strict=True)):
        title = f"Part {index + 1}"
        yield Figure.of(f"{title}: the Soviets' score", part["score_by_side"]["soviet"], FAIR)
        yield Figure.of(f"{title}: the west zone's score", part["score_by_zone"]["west"], FAIR)
        yield Figure.of(f"{title}: the first initiative's score", part["first_initiative"], FAIR)
        drawn = [game.parts[index].result.winner is None for game in games]
        yield Figure.of(f"{title}: drawn", score_of(drawn), (0, most_draws))
        yield from (Figure.of(f"  {preset}", score) for preset, score in part["score_by_preset"].items())
    if again := parts[1]["previous_winner_when_decided"]:
        yield Figure.of("Decided Part 2s won by Part 1's winner", again, (0.55, 0.70))
    yield sewer_share(games)
    for feature in FEATURES:
        used = [any(feature in part.features for part in game.parts) for game in games]
        yield Figure.of(f"Campaigns that use {feature}", score_of(used), (0.10, 1))
    rolls = [sum(part.hatch_rolls[side] for part in game.parts) for game in games for side in Side]
    yield Figure.mean("A side's hatch rolls in a campaign", rolls, at_least=3)


def sewer_share(games: Sequence[GameReport]) -> Figure:
    """The attacks of one campaign are not independent, so the interval comes from how campaigns differ."""
    counts = [(sum(p.sewer_attacks for p in game.parts), sum(p.attacks for p in game.parts)) for game in games]
    below, made = map(fmean, zip(*counts, strict=True))
    share = below / made
    reach = margin([under - share * every for under, every in counts]) / made
    return Figure(
        "Attacks made in the sewers", share, max(0, share - reach), min(1, share + reach), len(games), (0.25, 1)
    )


def at_most(most: float) -> Callable[[Sequence[GameReport]], Iterator[Figure]]:
    """For a yardstick against the veteran, whose score in a part is not to pass `most`."""

    def figures(games: Sequence[GameReport]) -> Iterator[Figure]:
        (yardstick,) = {games[0].players.of(side) for side in Side} - {VETERAN}
        for number, part in enumerate(summarise(games)["parts"], 1):
            yield Figure.of(f"Part {number}: its score", part["score_by_player"][yardstick], (0, most))

    return figures


def yardstick(title: str, player: str, most: float) -> Section:
    return Section(title, RollingPlayers(f"tools.benchmarks.{player}", VETERAN), at_most(most))


SECTIONS = {
    "fairness": Section("Veteran v veteran", Players(VETERAN, VETERAN), fairness),
    "tricks": yardstick("A veteran denied the five sewer tricks", "opponents:veteran_without_tricks", 0.42),
    "tanks": yardstick("All tanks v the presets", "one_note:tanks", 0.60),
    "snipers": yardstick("All snipers v the presets", "one_note:snipers", 0.60),
    "horde": yardstick("A horde of rifle squads v the presets", "one_note:horde", 0.60),
    "stars": yardstick("An army with every order that it can buy v the presets", "one_note:stars", 0.60),
}

if __name__ == "__main__":
    run(SECTIONS, campaigns=400)
