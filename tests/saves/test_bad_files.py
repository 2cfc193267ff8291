import codecs
import copy
import json
import os
import random

import pytest

from game import Game, SaveError
from game.saves.envelope import SAVE


def refusal(path):
    with pytest.raises(SaveError) as caught:
        Game.load(path)
    assert str(path) in str(caught.value)
    return str(caught.value)


def state(path):
    return Game.load(path).view("soviet").to_dict()


@pytest.mark.parametrize(
    "rewritten",
    [
        lambda data: json.dumps(data, indent=4).encode(),
        lambda data: json.dumps(data, indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        lambda data: codecs.BOM_UTF8 + json.dumps(data, indent=2).replace("\n", "\r\n").encode(),
        lambda data: json.dumps(data).encode("utf-16"),
        lambda data: json.dumps(data).replace('"top": 0', '"top": 0.0').encode(),
    ],
    ids=["indented", "sorted", "BOM and CRLF", "UTF-16", "0.0 for 0"],
)
def test_a_save_that_was_only_laid_out_again_loads(sample, document, rewritten):
    before = state(sample)
    sample.write_bytes(rewritten(document))
    assert state(sample) == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a saved game"),
        (b'<?xml version="1.0"?><map/>', "not a saved game"),
        (b'{"type": "map", "version": "1.8"}', "not a saved game"),
        (b'{"format": "rattenkrieg-army", "version": 1}', "not a saved game"),
        (b"[1, 2]", "not a saved game"),
        (b"[" * 200_000, "nested too deeply"),
        (b'{"format": "rattenkrieg-save", "version": 3}', "newer release"),
        (b'{"format": "rattenkrieg-save", "version": "1"}', "version number"),
        (b'{"format": "rattenkrieg-save", "version": 1}', "edited"),
        (b'{"format": "rattenkrieg-save", "version": 1, "game": NaN}', "edited"),
        (b'{"format": "rattenkrieg-save", "version": 1, "game": 1e999}', "edited"),
        (b'{"format": "rattenkrieg-save", "version": ' + b"9" * 100_000 + b"}", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "bad.save").write_bytes(data)
    assert cause in refusal(tmp_path / "bad.save")


def test_a_file_cut_off_anywhere_is_called_that(sample):
    whole = sample.read_bytes()
    for length in (*range(1, 40), *range(40, len(whole) - 1, 499), len(whole) - 2):
        sample.write_bytes(whole[:length])
        assert "cut off" in refusal(sample)


def test_an_edited_file_is_refused(sample):
    sample.write_bytes(sample.read_bytes().replace(b'"steps":1', b'"steps":2'))
    assert "edited" in refusal(sample)


def test_an_oversized_file_is_refused_unread(sample):
    os.truncate(sample, SAVE.megabytes * 2**20 + 1)
    assert f"{SAVE.megabytes} MB" in refusal(sample)


def test_what_is_not_a_file_is_refused(tmp_path):
    assert "no such file" in refusal(tmp_path / "missing.save")
    assert "not a file" in refusal(tmp_path)
    assert "system says" in refusal(tmp_path / "a\0b")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_neither_waited_for_nor_replaced(sample, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a file" in refusal(tmp_path / "pipe")
    with pytest.raises(SaveError, match="not a file"):
        Game.load(sample).save(tmp_path / "pipe")


def test_no_change_of_bytes_loads_as_another_game(sample):
    whole, before, rng, refused = sample.read_bytes(), state(sample), random.Random(1), 0
    for _ in range(400):
        start = rng.randrange(len(whole))
        patch = rng.choice([b"", rng.randbytes(1), b"0", b" ", b'"', b"]", whole[start : start + 20] * 2])
        sample.write_bytes(whole[:start] + patch + whole[start + rng.choice([0, 1, 1, 20]) :])
        try:
            assert state(sample) == before
        except SaveError:
            refused += 1
    assert refused > 350


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places_in(data[key])


def test_nonsense_under_a_good_checksum_gives_a_save_error_or_a_game(document, reseal):
    rng, refused = random.Random(1), 0
    for _ in range(200):
        changed = copy.deepcopy(document)
        holder, key = rng.choice(list(places_in(changed["game"])))
        holder[key] = rng.choice([None, -1, 0, 10**15, 0.5, "", "x", True, [], [[]], {}, {"x": 1}])
        if rng.random() < 0.2:
            del holder[key]
        try:
            game = Game.load(reseal(changed))
        except SaveError:
            refused += 1
        else:
            assert game.view("soviet").to_dict()["units"]
    assert refused > 120
