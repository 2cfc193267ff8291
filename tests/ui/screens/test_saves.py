from game.ui.kit import Dialog
from tests.ui.screens.games import hot_seat


def test_a_damaged_autosave_gives_its_cause_and_offers_the_one_before(ui, app):
    match = hot_seat()
    app.play(match)
    for item in ("militia", "storm_group"):
        match.play(f"buy {item}")
        newest = match.flush()
    app.end_game()
    newest.write_bytes(newest.read_bytes()[:-200])
    app.show_menu()
    ui.click("continue")
    assert isinstance(ui.screen, Dialog)
    assert ui.shows("cut")
    ui.click("Open the earlier one")
    assert app.flow.match.view(match.to_act).army.items == ("militia",)


def test_a_foreign_file_is_listed_with_its_fault_and_can_be_deleted(ui, app):
    path = app.folder.path_for("letter")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("Dear mother")
    ui.click("load")
    assert ui.shows(app.folder.saves()[0].summary.problem)
    ui.click("letter")
    assert (app.flow, ui.find("Open the earlier one")) == (None, None)
    for target in ("OK", "delete.letter", "Delete"):
        ui.click(target)
    assert not path.exists()


def test_saving_under_a_name_in_use_says_that_it_replaces(ui, app):
    app.play(hot_seat())
    ui.press("Ctrl+S", "Enter", "Ctrl+S")
    assert ui.shows("will replace")
    ui.click("Replace")
    assert len(app.folder.saves()) == 1


def test_a_save_that_fails_says_so_and_keeps_the_prompt_open(ui, app, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    app.play(hot_seat())
    ui.press("Ctrl+S", "Enter")
    assert ui.find("name")
    assert ui.shows(str(tmp_path / "saves"))
    app.flow.match.flush()
    app.flow.check_autosave()
    assert [toast.warning for toast in ui.window.toasts] == [True]
