from game.commands import COMMANDS, USUAL_KEYS, bindings, rebound
from game.text import has_text
from game.ui.kit.keys import key_codes, key_name


def test_every_command_has_a_name_and_a_real_key_of_its_own():
    assert len(set(USUAL_KEYS.values())) == len(USUAL_KEYS)
    for command, key in USUAL_KEYS.items():
        assert has_text(f"commands.{command}")
        assert key_name(*key_codes(key)) == key
    assert all(has_text(f"commands.groups.{group}") for group in COMMANDS)


def test_taking_a_key_that_is_in_use_swaps_the_two():
    changed = rebound({}, "undo", "F1")
    assert changed == {"undo": "F1", "rules": "Ctrl+Z"}
    assert rebound(changed, "undo", "Ctrl+Z") == {}


def test_a_key_written_in_the_file_is_taken_from_its_usual_command():
    keys = bindings({"undo": "F1", "no_such_command": "F11"})
    assert (keys["undo"], keys["rules"], keys["full_screen"]) == ("F1", "", "F11")
