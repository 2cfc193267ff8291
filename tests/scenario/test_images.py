"""The formats and limits of the images that a scenario carries."""

import os
import random
from io import BytesIO

import pytest
from PIL import Image

from game.scenario import images
from game.scenario.images import ImageError, ImageStore, decode_images, read_image_file

RED = (255, 0, 0, 255)


def encoded(image, file_format="PNG"):
    file = BytesIO()
    image.save(file, file_format)
    return file.getvalue()


def noise(side):
    return encoded(Image.frombytes("RGB", (side, side), random.Random(side).randbytes(side * side * 3)))


def carried(source):
    store = ImageStore()
    store.add(source)
    return store.images[0]


@pytest.mark.parametrize("file_format", images.SOURCE_FORMATS)
def test_every_format_that_a_map_may_use_is_carried_in_one_that_is_decoded(file_format):
    data = carried(encoded(Image.new("RGB", (16, 16), RED), file_format))
    assert decode_images([data], {0})[0].getpixel((8, 8)) == pytest.approx(RED, abs=3)


def test_a_small_png_is_carried_unchanged_and_once():
    store = ImageStore()
    assert [store.add(noise(side)) for side in (8, 9, 8)] == [0, 1, 0]
    assert store.images == (noise(8), noise(9))


def test_a_large_image_is_compressed_and_keeps_its_size():
    data = carried(source := noise(640))
    assert len(data) < len(source) / 2
    assert decode_images([data], {0})[0].size == (640, 640)


def test_sixteen_bit_grey_keeps_its_shade():
    assert decode_images([encoded(Image.new("I;16", (2, 2), 128 * 257))], {0})[0].getpixel((0, 0))[0] == 128


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (b"", "unreadable"),
        (noise(16)[:200], "unreadable"),
        (encoded(Image.new("RGB", (2, 2)), "EPS"), "unreadable"),
        (encoded(Image.new("1", (images.LONGEST_SIDE + 1, 1))), "too_large"),
        (b"P4 9000 9000 ", "too_large"),
        (b"P4 90000 90000 ", "too_large"),
    ],
    ids=["empty", "cut off", "a program", "too long", "too many pixels", "far too many"],
)
def test_a_bad_image_is_refused(source, reason):
    with pytest.raises(ImageError, match=reason):
        ImageStore().add(source)


@pytest.mark.parametrize(("limit", "most"), [("MAP_MEGABYTES", 0.005), ("MAP_MEGAPIXELS", 0.0015)])
def test_a_maps_images_are_limited_in_all(monkeypatch, limit, most):
    monkeypatch.setattr(images, limit, most)
    store = ImageStore()
    store.add(noise(32))
    with pytest.raises(ImageError, match="over_limit"):
        store.add(noise(33))
    assert store.images == (noise(32),)


def test_decoding_stops_at_the_limit_whoever_made_the_scenario(monkeypatch):
    monkeypatch.setattr(images, "MAP_MEGAPIXELS", 0.0025)
    assert list(decode_images([noise(32)] * 4, {0, 1, 2, 3})) == [0, 1]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_pipe_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ImageError, match="missing"):
        read_image_file(tmp_path / "pipe")
