"""Aseprite's own files are flattened as the editor shows them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from prince.content.sprites.formats.aseprite_file import AseFile
from prince.content.sprites.formats.readers import check_export, read_export
from tests.content.files import complaint, write
from tests.content.sprites import native
from tests.content.sprites.native import BLUE, CLEAR, GREEN, RED, ase, cel, layer, link, shown
from tests.content.test_any_input import seeded

GROUP = {"kind": 1}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder, count = tmp_path_factory.mktemp("ase"), iter(range(10**6))
    return lambda *how, **more: write(folder / f"{next(count)}.aseprite", ase(*how, **more))


def test_hidden_layers_hidden_groups_and_references_are_not_drawn_or_packed(saved):
    layers = [layer(), layer(flags=0), layer(flags=0, **GROUP), layer(level=1), layer(flags=65)]
    cels = [cel(0, [[RED]]), *(cel(at, [[GREEN, BLUE]], raw=True) for at in (1, 3, 4))]
    notes = native.chunk(0x2020, "I", 1, tail=native.text("C:/Users/ann"))
    path = saved((2, 1), [*layers, *cels, notes])
    assert shown(path) == [[[RED, CLEAR]]]
    packed = AseFile(path).without_extras()
    assert b"ann" not in packed and bytes(GREEN + BLUE) not in packed
    assert shown(write(path.with_suffix(".ase"), packed)) == [[[RED, CLEAR]]]


def test_linked_cels_empty_frames_and_cels_off_the_canvas(saved):
    first = [layer(), cel(0, [[GREEN, RED]], x=-1)]
    path = saved((2, 1), first, [], [link(0, 0, x=1)], [cel(0, [[RED]], y=5)], [link(0, 0, x=-1)])
    rows = [frame[0] for frame in shown(path)]
    assert rows == [[RED, CLEAR], [CLEAR] * 2, [CLEAR, GREEN], [CLEAR] * 2, [RED, CLEAR]]
    frames = read_export(path).frames
    assert frames[0].box == frames[4].box
    assert [frame.duration_ms for frame in frames] == [100, 101, 102, 103, 104]


@pytest.mark.parametrize(("z", "top"), [(0, BLUE), (1, BLUE), (2, RED)])
def test_a_z_index_lifts_a_cel(saved, z, top):
    cels = cel(0, [[RED]], z=z), cel(1, [[GREEN]]), cel(2, [[BLUE]])
    assert shown(saved((1, 1), [layer(), layer(), layer(), *cels])) == [[[top]]]


@pytest.mark.parametrize(("flags", "colour"), [(1, GREEN), (3, (0, 255, 0, 128))])
def test_a_groups_opacity_counts_once_and_only_if_the_file_says_so(saved, flags, colour):
    layers = layer(opacity=128, **GROUP), layer(level=1), layer(level=1)
    path = saved((1, 1), [*layers, cel(1, [[RED]]), cel(2, [[GREEN]])], flags=flags)
    assert shown(path) == [[[colour]]]


def test_indexed_colour_with_a_background_and_a_palette_that_changes(saved):
    first = [
        native.palette(RED, GREEN),
        layer(flags=9),
        layer(),
        cel(0, [[1]]),
        cel(1, [[1, 1, 0]]),
    ]
    second = [native.palette(BLUE), link(1, 0)]
    frames = shown(saved((3, 1), first, second, depth=8, clear=1))
    assert frames == [[[GREEN, CLEAR, RED]], [[CLEAR, CLEAR, BLUE]]]


def test_a_save_that_changes_only_a_layer_or_a_tile_is_drawn_afresh(saved):
    for colour, opacity in ((RED, 255), (BLUE, 255), (BLUE, 9)):
        chunks = (
            native.tileset([[colour]]),
            layer(kind=2, opacity=opacity),
            native.tilemap(0, [[1]]),
        )
        assert shown(saved((1, 1), chunks)) == [[[(*colour[:3], opacity)]]]


def test_an_old_palette_and_grey(saved):
    old = native.chunk(4, "HBB", 1, 0, 2, tail=bytes((0, 0, 0, 9, 8, 7)))
    assert shown(saved((1, 1), [old, layer(), cel(0, [[1]])], depth=8)) == [[[(9, 8, 7, 255)]]]
    assert shown(saved((1, 1), [layer(), cel(0, [[(9, 80)]])], depth=16)) == [[[(9, 9, 9, 80)]]]


@pytest.mark.parametrize(
    ("tile", "rows"),
    [
        (1, [[RED, GREEN], [BLUE, CLEAR]]),
        (1 | native.FLIP_X, [[GREEN, RED], [CLEAR, BLUE]]),
        (1 | native.FLIP_Y, [[BLUE, CLEAR], [RED, GREEN]]),
        (1 | native.DIAGONAL | native.FLIP_X, [[BLUE, RED], [CLEAR, GREEN]]),
        (7, [[CLEAR] * 2] * 2),
    ],
)
def test_a_tilemap_with_its_flips(saved, tile, rows):
    tiles = native.tileset([[RED, GREEN], [BLUE, CLEAR]])
    (frame,) = shown(saved((4, 2), [tiles, layer(kind=2), native.tilemap(0, [[0, tile]])]))
    assert frame == [[CLEAR, CLEAR, *row] for row in rows]


# (200, 100, 50) under (60, 120, 240). Modes up to 16 are Skia's results, and the rest arithmetic.
BLENDED = [
    *((60, 120, 240), (47, 47, 47), (213, 173, 243), (171, 94, 94), (60, 100, 50)),
    *((200, 120, 240), (255, 189, 255), (21, 0, 37), (94, 94, 230), (177, 96, 106)),
    *((140, 20, 190), (166, 126, 196), (79, 129, 229), (215, 95, 35), (69, 129, 249)),
    *((191, 91, 41), (255, 220, 255), (140, 0, 0), (255, 213, 53)),
]


@pytest.mark.parametrize("mode", range(19))
def test_each_blend_mode_and_none_over_nothing(saved, mode):
    back, front = (200, 100, 50, 255), (60, 120, 240, 255)
    chunks = [layer(), layer(mode=mode), cel(0, [[back]]), cel(1, [[front, front]])]
    (((over, alone),),) = shown(saved((2, 1), chunks))
    assert over == pytest.approx((*BLENDED[mode], 255), abs=1) and alone == front


@seeded
@given(
    pictures=arrays(np.uint8, (2, 3, 4, 4), elements=st.sampled_from([0, 60, 200, 255])),
    x=st.integers(-5, 5),
    y=st.integers(-4, 4),
)
def test_normal_layers_agree_with_pillow(saved, pictures, x, y):
    path = saved((4, 3), [layer(), layer(), cel(0, pictures[0]), cel(1, pictures[1], x, y)])
    front = Image.new("RGBA", (4, 3))
    front.paste(Image.fromarray(pictures[1]), (x, y))
    wanted = np.array(Image.alpha_composite(Image.fromarray(pictures[0]), front), int)
    assert np.abs(shown(path)[0] - wanted * (wanted[..., 3:] > 0)).max() <= 2


def test_tags_and_slices_play_as_they_do_from_an_export(saved):
    tags = native.tags(("sway", 0, 2, 2), ("back", 1, 9, 1, 1), ("sway", 0, 0))
    slices = native.nine_patch("Pivot", 1, 2, (1, 1)), native.nine_patch("eye", 0, 0, (2, 0))
    export = read_export(saved((4, 4), [tags, *slices], [], [], ratio=(2, 1)))
    steps = {name: [f.duration_ms for f in take.frames] for name, take in export.takes.items()}
    assert steps == {"sway": [100, 101, 102, 101], "back": [102, 101]}
    frame = export.takes["back"].frames[0]
    assert (frame.pivot, frame.points, export.takes["back"].loop) == (
        (2, 3),
        {"eye": (2, 0)},
        False,
    )
    twice, wide = map(str, export.notes)
    assert "named `sway`" in twice and "2:1" in wide


def huge(index):
    """A cel's header with no pixels after it, so a refusal cannot have come from decoding."""
    return native.chunk(0x2005, "HhhBHh5xHH", index, 0, 0, 255, 2, 0, 8000, 8000)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (b"ASEF\0\1\0\0", "Adobe swatch"),
        (ase((1, 1), [layer(), cel(0, [[RED]])])[:-3], "cut short"),
        (ase((1, 1), [layer(), cel(0, [[RED]])])[:-8] + bytes(8), "damaged"),
        (ase((20_000, 1), []), "16,384 px"),
        (ase((1, 1), *[[]] * 10_001), "10,001 frames"),
        (ase((1, 1), [layer()] * 1001), "1,000 layers"),
        (ase((1, 1), [layer("glow", mode=19)]), "`glow` has a type or a blend mode"),
        (ase((8000, 8000), [layer(), huge(0)], [huge(0)]), "64 megapixels"),
        (ase((9, 9), [*[layer()] * 5, *map(huge, range(5))]), "306 megapixels"),
        (
            ase(
                (1, 1), [native.tileset([[RED]], flags=1), layer(kind=2), native.tilemap(0, [[1]])]
            ),
            "tiles of the layer `a` are not in this file",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_drawn_is_named(tmp_path, data, said):
    assert said in complaint(check_export, write(tmp_path / "a.ase", data))
