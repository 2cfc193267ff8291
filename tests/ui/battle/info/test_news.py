"""What the recap tells, and in which order."""

import pytest

from game.ui.battle.info.news import ranked_news
from game.ui.hooks import Importance
from tests.match.seating import match_from

FIELD = "level surface ........ ........ ........ ........\n"


def news_after(position, *actions, viewer="soviet"):
    match = match_from(FIELD + position)
    for action in actions:
        match.play(action)
    return ranked_news(match.steps(viewer), match.view(viewer))


def texts(news):
    return [item.line.text for item in news]


def test_a_leaders_death_comes_first_with_the_orders_that_it_costs_and_turning_is_left_out():
    news = news_after(
        "dice 6\nunit g1 tank :h4 order=1\nunit g2 hmg :d1 order=2\nunit s1 officer :a1 order=3 stars=2\n"
        "unit s2 rifle :a4 order=4",
        "move g1 surface:g4 face w",
        "done",
        "fire g2 s1",
    )
    assert news[0].line.text == (
        "Soviet commander 1 is destroyed. Order 3 is lost with it. "
        "Its stars, which gave the Soviets 2 orders each turn, are lost."
    )
    assert [text for text in texts(news) if "faces" in text or "holds" in text] == []
    assert "moves to" in news[-1].line.text


@pytest.mark.parametrize("token", ["2", "bluff"])
def test_the_enemy_is_not_told_which_token_was_lost(token):
    position = (
        f"dice 6\nunit s1 hmg :a1 order=1\nunit g1 rifle :d1 reduced=true order={token}\nunit g2 rifle :h4 order=3"
    )
    first, *_ = texts(news_after(position, "fire s1 g1"))
    assert first == "German grenadier squad 1 is destroyed. Its token is lost with it."


def test_a_healed_squad_outranks_a_move():
    news = news_after(
        "map initiative=german\nunit g1 rifle :h1\nunit g2 rifle :h4 reduced=true\nunit s1 rifle :a1\n"
        "hand german replacements",
        "done",
        "done",
        "move g1 surface:g1",
        "card replacements g2",
    )
    assert (news[0].importance, news[0].caption) == (Importance.MAJOR, "Full strength")


@pytest.mark.parametrize(("square", "caption"), [("e1", "On the detonator"), ("f2", "Near the detonator"), ("h2", "")])
def test_a_feature_can_raise_the_rank_of_a_move(square, caption):
    position = "building :a4\nobjective primary :a4 primary=true\ndetonator :e1\n"
    position += "unit g1 rifle :h1 order=1\nunit s1 rifle :a1 order=2"
    (item,) = news_after(position, f"move g1 surface:{square}")
    assert (item.caption, item.importance >= Importance.CRITICAL) == (caption, bool(caption))


def test_ordinary_moves_are_counted_but_one_on_to_an_objective_is_told():
    units = "".join(f"unit g{row} rifle :h{row} order={row}\n" for row in range(1, 5))
    moves = [f"move g{row} surface:g{row}" for row in range(1, 5)]
    assert texts(news_after(f"objective mill :g4\n{units}unit s1 rifle :a1 order=5", *moves)) == [
        "German grenadier squad 4 moves to surface g4. It is on the objective “mill”.",
        "3 other units moved (surface).",
    ]
