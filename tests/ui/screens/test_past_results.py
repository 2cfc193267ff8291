from game.content.sides import Side
from game.match import LocalMatch, Players


def begin(app, players=None):
    app.play(LocalMatch.new("outfall", players or Players(german="conscript"), seed=1))


def test_a_result_is_counted_once_however_often_its_game_is_loaded_and_ended(ui, app, tmp_path):
    assert ui.find("results") is None
    begin(app)
    app.flow.match.save(tmp_path / "before.save")
    app.flow.concede(Side.SOVIET)
    app.flow.match.save(tmp_path / "after.save")
    app.load(tmp_path / "after.save")
    app.load(tmp_path / "before.save")
    app.flow.concede(Side.SOVIET)
    begin(app)
    app.flow.concede(Side.SOVIET)
    app.show_menu()
    ui.click("results")
    assert ui.shows("Won 0, lost 2, drawn 0")
    assert ui.shows("Conscript")
    assert ui.clipped() == []


def test_a_finished_game_from_elsewhere_is_not_counted(app):
    match = LocalMatch.new("outfall", Players(), seed=1)
    match.concede(Side.SOVIET)
    app.play(match)
    app.show_menu()
    assert app.results.is_empty


def test_play_from_here_begins_another_game_and_leaves_the_old_one(ui, app):
    begin(app, Players(soviet_name="Ann", german_name="Bo"))
    app.flow.concede(Side.SOVIET)
    assert ui.shows("German victory for Bo")
    app.flow.autosaver.flush()
    before = {path: path.read_bytes() for path in app.folder.root.rglob("*.save")}
    for button in ("replay", "play_from_here", "Play"):
        ui.click(button)
    assert app.flow.match.result is None
    assert app.flow.player_name(Side.SOVIET) == "Ann"
    app.flow.concede(Side.GERMAN)
    app.flow.autosaver.flush()
    assert len(app.folder.finished()) == 2
    assert before == {path: path.read_bytes() for path in before}
    assert [result.winner for result in app.results.read_all()[0]] == [Side.GERMAN]
