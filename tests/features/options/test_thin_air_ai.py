import pytest

from tests.ai.positions import at, chosen

HIDING = """
    level surface r~~~~. ~~~~~. ###### ......
    objective depot :a1 command=2 points=3 held_by=soviet
    unit s1 mortar :a1
    unit g1 hmg :f{}
    unit g2 hmg :{}
    map rules=command,thin_air initiative=german turns=6"""


@pytest.mark.parametrize(("guns", "verb"), [((1, "f2"), "vanish"), ((4, "e4"), "draw")])
def test_a_holder_vanishes_only_under_heavy_fire(thinker, guns, verb):
    assert chosen(thinker, at(HIDING.format(*guns), turn=2)).startswith(verb)
