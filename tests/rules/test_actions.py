from random import Random

import pytest

from game import IllegalAction
from game.rules.actions import NOTATIONS, Verb, read_action
from game.rules.refusals import UnreadableAction
from tests.support import Table

POSITION = "level surface ..c.. .....\nunit s1 smg :a1 order=1 grenades=1\nunit g1 rifle :e2\nhand soviet smoke"


@pytest.mark.parametrize(
    "text",
    [
        "done",
        "move s1 sewer:c4~ via sewer:a1 sewer:b2 conceal face n",
        "deploy s1 surface:aa10 conceal",
        "assault s1 g1 from surface:b2",
        "cast s1 dread g1",
        "card change_of_plan s1 s2",
    ],
)
def test_an_action_is_written_as_it_is_read_whatever_the_case_and_spacing(text):
    assert str(read_action(text)) == text
    assert read_action(f" \t{text.upper().replace(' ', '   ')}\n") == read_action(text)


@pytest.mark.parametrize(
    "text", ["", "  ", "fly s1", "move s1", "done now", "move s1 a:a1 via", "move s1 a:a1 face up", "x" * 9999, None, 7]
)
def test_what_is_no_action_is_refused_as_unreadable(text):
    with pytest.raises(UnreadableAction):
        read_action(text)


def test_jumbled_words_are_played_or_refused_and_never_crash():
    table, rng = Table(POSITION), Random(1)
    words = ["s1", "g1", "smoke", "via", "from", "conceal", "face n", "{unit}", "ß", ":", "~", "surface:", "sewer:a1"]
    words += [f"surface:{place}" for place in ("a1", "b1", "b1~", "b1se", "e2", "a0", "zzzz9", "f1nw", "a99999")]
    answered = 0
    for _ in range(3000):
        text = " ".join(
            [rng.choice(sorted(NOTATIONS)), *rng.choices(["s1", "smoke"]), *rng.choices(words, k=rng.randrange(4))]
        )
        try:
            table.game.copy().play(text)
        except IllegalAction as error:
            answered += str(error).endswith((".", ")"))
        else:
            answered += 1
    assert answered == 3000


def test_the_action_list_is_a_true_sequence():
    actions = Table(POSITION).game.actions()
    listed = list(actions)
    assert [actions[index] for index in range(-len(listed), len(listed))] == listed * 2
    assert actions[3:9] == listed[3:9]
    assert list(actions.where(Verb.GRENADE)) == [action for action in listed if action.verb == "grenade"]
    with pytest.raises(IndexError):
        actions[len(listed)]
