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
        (b'{\n"volume": 0.5\n"text_size": 100}', "line 3"),
        (b"", "line 1"),
        (b"\x89PNG\xff", "does not hold settings"),
        (b"[" * 50_000, "does not hold settings"),
        (b" " * 200_000, "too large"),
        (b'{"version": 2}', "another version"),
        (b'{"text_size": 900}', "from 100 to 200"),
        (b'{"volume": NaN}', "from 0 to 1"),
        (b'{"volume": true}', "from 0 to 1"),
        (b'{"full_screen": "yes"}', "true or false"),
        (b'{"keys": {"undo": 3}}', "name of a key"),
        (b'{"keys": {"undo": "Hyper+Q"}}', "Hyper+Q"),
        (b'{"volme": 1}', "volme"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_falls_back_says_why_and_is_kept(path, content, cause):
    path.parent.mkdir()
    path.write_bytes(content)
    file = SettingsFile(path)
    assert file.settings == Settings()
    assert cause in file.problem
    assert "settings-broken-1.json" in file.problem
    assert path.with_name("settings-broken-1.json").read_bytes() == content
    assert SettingsFile(path).problem is None


def test_one_bad_value_does_not_cost_the_good_ones_or_an_earlier_broken_file(path):
    path.parent.mkdir()
    for _ in range(2):
        path.write_text('{"text_size": 150, "volume": 7}')
        assert SettingsFile(path).settings == Settings(text_size=150)
    assert len(list(path.parent.glob("settings-broken-*"))) == 2


def test_keys_may_be_typed_in_any_case_and_order(path):
    path.parent.mkdir()
    path.write_text('{"keys": {"undo": "shift + CTRL + pageup", "redo": ""}}')
    assert SettingsFile(path).settings.keys == {"undo": "Ctrl+Shift+PageUp", "redo": ""}
