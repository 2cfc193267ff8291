"""Which hatch rolls are worth avoiding."""

from tests.ai.playing import against_nobody
from tests.support import game_from

PAST_A_HATCH = """
    level surface {street}
    level sewer ......... ######### ######### #########
    hatch a :c1
    objective primary :i2
    solo soviet
    dice 1 1 1
    """
IN_THE_OPEN = PAST_A_HATCH.format(street="......... " * 4) + "unit s1 smg :a2\nunit g1 officer sewer:i1\n"
IN_AN_ALLEY = PAST_A_HATCH.format(street="##.###### ......... ######### #########")


def rolls_and_winner(thinker, position):
    game = game_from(position)
    _, events = against_nobody(game, thinker)
    return sum(event.type == "hatch_rolled" for event in events), game.result.winner


def test_it_walks_round_a_hatch_that_would_make_it_late(thinker):
    assert rolls_and_winner(thinker, IN_THE_OPEN + "map turns=2") == (0, "soviet")


def test_it_takes_a_roll_that_it_has_time_to_make_good(thinker):
    assert rolls_and_winner(thinker, IN_THE_OPEN + "map turns=8") == (1, "soviet")


def test_it_takes_a_dangerous_roll_that_waiting_would_only_put_off(thinker):
    rolls, _ = rolls_and_winner(thinker, IN_AN_ALLEY + "unit s1 flamer :a2\nunit g1 flamer sewer:d1\nmap turns=2")
    assert rolls == 1
