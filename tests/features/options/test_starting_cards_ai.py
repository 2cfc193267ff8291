from tests.ai.positions import at, played


def test_it_takes_its_free_cards(level):
    game = at("""
        level surface ....#....
        map turns=3 rules=command,starting_cards initiative=german
        objective primary :a1 command=1
        unit s1 rifle :a1
        unit g1 rifle :i1""")
    assert sum(action.startswith("draw") for action in played(level, game, 1)) == 3
