import json
from pathlib import Path

from game.match import LocalMatch
from game.saves.envelope import SAVE
from tests.match.seating import CAMPAIGN, match_from


def listed(folder, data):
    path = folder.path_for("One")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    (info,) = folder.saves()
    return info


def test_a_save_of_the_first_release_is_listed_without_parsing_its_game(folder, monkeypatch):
    sample = Path(__file__).parent / "released/0.1.0-retreat.save"
    to_act = LocalMatch.load(sample).to_act
    monkeypatch.setattr(type(SAVE), "read", None)
    info = listed(folder, sample.read_bytes())
    assert (info.summary.title, info.summary.part, info.summary.played, info.to_act) == ("Sequel", 2, True, to_act)


def test_the_list_knows_whose_move_it_is_all_through_a_game(folder, tmp_path):
    match = match_from(CAMPAIGN, "random", "random")
    while True:
        match.save(tmp_path / "now.save")
        assert listed(folder, (tmp_path / "now.save").read_bytes()).to_act == match.to_act
        if match.result:
            break
        match.play_computer()


def test_a_save_that_was_laid_out_again_is_listed_the_same(folder, sample, document):
    assert (
        listed(folder, json.dumps(document, indent=2).encode()).summary == listed(folder, sample.read_bytes()).summary
    )


def test_a_save_that_is_cut_off_or_too_new_says_so_in_the_list(folder, sample):
    whole = sample.read_bytes()
    for length in (1, 200, whole.index(b"}}", 5000) + 2, len(whole) - 2):
        assert "cut off" in listed(folder, whole[:length]).summary.problem
    assert "newer release" in listed(folder, whole.replace(b'"version":2', b'"version":99', 1)).summary.problem


def test_a_copy_from_a_mac_is_listed_once_whatever_the_case_of_its_suffix(folder, sample):
    path = listed(folder, sample.read_bytes()).path
    path.with_name("._One.save").touch()
    path.rename(path.with_suffix(".SAVE"))
    assert [info.name for info in folder.saves()] == ["One"]
