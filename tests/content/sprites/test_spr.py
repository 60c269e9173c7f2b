import pytest

from prince.content.sprites.formats.spr import read_spr, spr_pixels
from tests.content.files import complaint, spr, write

ONE = (-1, 1, [[0, 200], [255, 9]])


@pytest.mark.parametrize(
    ("texture", "colours"),
    [
        (0, [(0, 0, 255, 255), (200, 100, 55, 255), (255, 127, 0, 255)]),
        (1, [(0, 0, 255, 255), (200, 100, 55, 255), (255, 127, 0, 255)]),
        (2, [(255, 127, 0, 0), (255, 127, 0, 200), (255, 127, 0, 255)]),
        (3, [(0, 0, 255, 255), (200, 100, 55, 255), (0, 0, 0, 0)]),
    ],
    ids=["normal", "additive", "index alpha", "alpha test"],
)
def test_each_texture_format_gives_its_colours(tmp_path, texture, colours):
    path = write(tmp_path / "a.spr", spr(ONE, texture=texture))
    pixels, size = spr_pixels(path)
    assert (size, [tuple(pixels[at : at + 4]) for at in (0, 4, 8)]) == ((2, 2), colours)
    assert read_spr(path).additive == (texture == 1)


@pytest.mark.parametrize("grouped", [False, True])
def test_frames_of_different_sizes_share_their_origin(tmp_path, grouped):
    path = write(tmp_path / "a.spr", spr(ONE, (-3, 4, [[7]]), grouped=grouped))
    frames = read_spr(path).takes["*"].frames
    assert [(one.offset, one.pivot, one.size) for one in frames] == [
        ((2, 3), (3, 4), (4, 5)),
        ((0, 0), (3, 4), (4, 5)),
    ]
    pixels, (width, _) = spr_pixels(path)
    assert pixels[4 * (frames[1].box[1] * width + frames[1].box[0])] == 7


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a Half-Life sprite"),
        (spr(ONE, version=1), "version 1"),
        (spr(ONE, texture=9), "texture format, 9,"),
        (spr(ONE)[:-1], "cut short"),
        (spr(ONE, count=2), "cut short"),
        (spr(ONE, count=10_001), "10,001 frames"),
        (spr(ONE, (2**30, 0, [[1]])), "16,384 px a side"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_sprite_is_refused(tmp_path, content, said):
    assert said in complaint(read_spr, write(tmp_path / "a.spr", content))
