from game.match import LocalMatch, Players


def brief(app, scenario):
    app.play(LocalMatch.new(scenario, Players(), seed=1))


def test_part_one_says_what_each_objective_earns_and_keeps_part_two_secret(ui, app):
    brief(app, "rattenkrieg")
    assert ui.texts().count("Earns 50 more points for your next army.") == 1
    assert ui.texts().count("Earns a further place to deploy in the next battle.") == 2
    assert not ui.clipped()
    assert [word for word in ("Engineers", "great hall", "detonator", "cellar") if ui.shows(word)] == []


def test_a_single_battle_without_tanks_says_so_and_promises_nothing(ui, app):
    brief(app, "outfall")
    assert ui.shows("No heavy vehicles.")
    assert not ui.shows("At most")
    assert not ui.shows("arns")
