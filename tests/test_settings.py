import json
from dataclasses import replace

import pytest

from game.settings import Settings, SettingsFile

CHANGED = Settings(text_size=150, reduced_motion=True, volume=0.3, keys={"undo": "U"})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "settings.json"


def test_a_first_run_has_the_usual_settings_and_no_complaint(path):
    file = SettingsFile(path)
    assert (file.settings, file.problem) == (Settings(), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_come_back_after_a_windows_editor_has_saved_them(path, encoding):
    SettingsFile(path).save(CHANGED)
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    file = SettingsFile(path)
    assert (file.settings, file.problem) == (CHANGED, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"volume": 0.5\n"text_size": 100}', "line 3, column 1"),
        (b"", "empty"),
        (b"// mine\n{}", "Line 1 has a comment"),
        (b"\x89PNG\xff", "not UTF-8"),
        (b"[" * 50_000, "does not hold settings"),
        (b" " * 200_000, "too large"),
        (b'{"version": 2}', "“version” is “2”"),
        (b'{"text_size": 900}', "from 100 to 200"),
        (b'{"volume": NaN}', "from 0 to 1"),
        (b'{"volume": true}', "from 0 to 1"),
        (b'{"full_screen": "maybe"}', "true or false"),
        (b'{"keys": ["undo"]}', "name of a key"),
        (b'{"keys": {"undoo": "F9"}}', "no command called “undoo”. Did you mean “undo”?"),
        (b'{"volume": 0.5,\n}', "comma too many on line 1, at column 15"),
        ("{“volume”: 0.5}".encode(), "quotation mark"),
        (b'{"volume": "1,000"}', "from 0 to 1"),
        (b'{"volume": 1e999}', "from 0 to 1"),
        (b'{"keys": {"undo": "Hyper+Q"}}', "Hyper+Q"),
        (b'{"volme": 1}', "“volme”. Did you mean “volume”?"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_falls_back_says_why_and_is_kept(path, content, cause):
    path.parent.mkdir()
    path.write_bytes(content)
    file = SettingsFile(path)
    assert file.settings == Settings()
    assert cause in file.problem
    assert "twice" not in file.problem
    assert "settings-broken-1.json" in file.problem
    file.save(CHANGED)
    assert path.with_name("settings-broken-1.json").read_bytes() == content
    assert SettingsFile(path).problem is None


def test_one_bad_value_does_not_cost_the_good_ones_or_an_earlier_broken_file(path):
    path.parent.mkdir()
    for _ in range(2):
        path.write_text('{"text_size": 150, "volume": 7}')
        assert SettingsFile(path).settings == Settings(text_size=150)
    assert len(list(path.parent.glob("settings-broken-*"))) == 2


def typed(path, document):
    path.parent.mkdir(exist_ok=True)
    path.write_text(document if isinstance(document, str) else json.dumps(document))
    return SettingsFile(path)


@pytest.mark.parametrize(
    "changes",
    [
        {"version": "1"},
        {"version": 1.0},
        {"text_size": "150", "volume": "0,3"},
        {"text_size": "150 %", "volume": "30%"},
        {"reduced_motion": "Yes", "full_screen": 0},
        {"Text Size": 150, "FULL-SCREEN": "false"},
        {"keys": {"Undo": " u "}},
    ],
    ids=str,
)
def test_settings_as_people_type_them_are_read_like_clean_ones(path, changes):
    file = typed(path, {"text_size": 150, "reduced_motion": True, "volume": 0.3, "keys": {"undo": "U"}} | changes)
    assert (file.settings, file.problem) == (CHANGED, None)


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("shift + CTRL + pageup", "Ctrl+Shift+PageUp"),
        ("Control-Page Up", "Ctrl+PageUp"),
        ("cmd z", "Ctrl+Z"),
        ("Ctrl+-", "Ctrl+-"),
        ("Ctrl++", "Ctrl+="),
        ("Escape", "Esc"),
        (5, "5"),
        ("", ""),
        (None, ""),
    ],
)
def test_a_key_may_be_typed_in_any_usual_way(path, key, name):
    file = typed(path, {"keys": {"End phase": key}})
    assert (file.settings.keys, file.problem) == ({"end_phase": name}, None)


@pytest.mark.parametrize(
    "bad", [{"peek": 55}, {"peek": ["P"]}, {"peek": "Ctrl+"}, {"peek": "f9"}, {"peeek": "P"}], ids=str
)
def test_one_bad_key_is_named_and_costs_no_other(path, bad):
    assert "“peek”" in typed(path, {"keys": {"undo": "F9", **bad, "redo": "F10"}}).problem
    assert SettingsFile(path).settings.keys == {"undo": "F9", "redo": "F10"}


def test_another_version_or_a_name_given_twice_is_reported_and_the_rest_is_used(path):
    file = typed(path, '{"version": 2, "volume": 0.1, "volume": 0.3}')
    assert file.settings == Settings(volume=0.3)
    assert "“version”" in file.problem
    assert "twice" in file.problem


def test_a_file_with_a_stray_comma_stays_where_it_can_be_mended(path):
    assert typed(path, '{"volume": 0.3,}').problem
    assert path.read_text() == '{"volume": 0.3,}'


def test_two_windows_keep_each_others_changes(path):
    first, second = SettingsFile(path), SettingsFile(path)
    first.save(replace(first.settings, keys={"undo": "U"}))
    second.save(replace(second.settings, volume=0.3))
    assert SettingsFile(path).settings == Settings(volume=0.3, keys={"undo": "U"})


def test_a_file_that_cannot_be_read_for_a_moment_loses_nothing(path, monkeypatch):
    def denied(_):
        raise PermissionError(13, "Access is denied")

    SettingsFile(path).save(CHANGED)
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "read_bytes", denied)
        file = SettingsFile(path)
    assert "Access is denied" in file.problem
    file.save(replace(file.settings, full_screen=True))
    assert SettingsFile(path).settings == replace(CHANGED, full_screen=True)


@pytest.mark.parametrize(
    ("stored", "music", "ambience"),
    [
        ({"battle_volume": 0, "interface_volume": 0}, 0, 0),
        ({"battle_volume": 0, "interface_volume": 0, "music_volume": 0.5}, 0.5, 0),
        ({"battle_volume": 0, "interface_volume": 0.6}, Settings.music_volume, Settings.ambience_volume),
    ],
)
def test_a_player_who_had_muted_every_sound_gets_no_music_or_ambience(path, stored, music, ambience):
    file = typed(path, {"version": 1, "volume": 0.8} | stored)
    assert (file.settings.music_volume, file.settings.ambience_volume, file.problem) == (music, ambience, None)
