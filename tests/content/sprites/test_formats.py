"""Animations, folders of frames and atlases give the frames that were put into them."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prince.content.sprites.formats.readers import check_export, read_export
from prince.content.sprites.manifest import read_loose_clip
from tests.content.files import complaint, png, write
from tests.content.sprites import native
from tests.content.sprites.native import BLUE, CLEAR, GREEN, RED, save, shown
from tests.content.test_any_input import attempt, damaged, seeded, spoilt

FRAMES = [[[RED, CLEAR]], [[CLEAR, GREEN]], [[BLUE, BLUE]]]
SPARROW = """<!-- by a packer --><?xml version="1.0" encoding="UTF-16"?>
<TextureAtlas imagePath="stale.png">{}</TextureAtlas>"""


def packed(name, x, w=1, h=1, **more):
    return {"filename": name, "frame": {"x": x, "y": 0, "w": w, "h": h}, **more}


@pytest.mark.parametrize(
    ("name", "how", "loops"),
    [
        ("a.gif", {"disposal": 2, "loop": 0}, True),
        ("a.GIF", {"disposal": 2, "comment": "mine"}, False),
        ("a.png", {}, True),
        ("a.apng", {"loop": 1}, False),
    ],
)
def test_an_animation_keeps_its_frames_delays_and_looping(tmp_path, name, how, loops):
    path = save(tmp_path / name, *FRAMES, duration=[10, 0, 250], **how)
    clip = read_loose_clip("a", {}, path)
    assert ([frame.duration_ms for frame in clip.frames], clip.loop) == ([10, 100, 250], loops)
    assert shown(path) == FRAMES


def test_an_apngs_cover_picture_is_no_frame_and_a_grid_still_cuts_its_first(tmp_path):
    assert shown(save(tmp_path / "a.png", *FRAMES, default_image=True)) == FRAMES[1:]
    assert shown(save(tmp_path / "b.png", *FRAMES), count=2) == [[[RED]], [[CLEAR]]]


@pytest.mark.parametrize(
    ("depth", "key", "other", "colour"),
    [
        (16, (0x1234, 0x5678, 0x9ABC), (0xFFFF, 0, 0), RED),
        (8, (255, 0, 255), (255, 0, 0), RED),
        (16, (0x1234,), (0x8000,), (128, 128, 128, 255)),
        (8, (7,), (128,), (128, 128, 128, 255)),
        (4, (3,), (1,), (17, 17, 17, 255)),
        (2, (2,), (1,), (85, 85, 85, 255)),
        (1, (1,), (0,), (0, 0, 0, 255)),
    ],
)
def test_a_colour_key_is_clear_at_every_depth(tmp_path, depth, key, other, colour):
    path = write(tmp_path / "a.png", native.keyed_png(depth, [key, other], key))
    assert shown(path) == [[[CLEAR, colour]]]


@pytest.mark.parametrize(
    "pattern", ["run_{}.png", "{:03}.PNG", "Run ({}).png", "frame_{}_delay-0.1s.png", "run/{}.png"]
)
def test_a_folder_plays_by_number_however_its_frames_are_named(tmp_path, pattern):
    frames = [*FRAMES, [[RED], [GREEN]]]
    for number, frame in zip((1, 2, 10, 11), frames, strict=True):
        save(tmp_path / pattern.format(number), frame)
    write(tmp_path / "._run_1.png", "a Mac's")
    write(tmp_path / "Thumbs.db", "")
    assert shown(tmp_path) == frames


def test_a_folders_names_and_subfolders_are_its_tags(tmp_path):
    for name, frame in zip(("idle.png", "walk/hero_1.png", "walk/hero_0.png"), FRAMES, strict=True):
        save(tmp_path / name, frame)
    assert list(read_export(tmp_path).tags) == ["idle", "walk"]
    assert shown(tmp_path, tag="walk") == FRAMES[:0:-1]


def test_sparrow_trim_rotation_flips_pivots_and_empty_frames(tmp_path):
    save(tmp_path / "a.png", [[RED, GREEN]])
    frames = (
        'name="a0000" width="2" height="1" rotated="true" pivotX=".5" pivotY="2"',
        'name="a0001" width="2" height="1" flipX="true"',
        'name="a0003" width="0" height="0" frameWidth="1" frameHeight="1"',
        'name="a0002" width="1" height="1" frameX="-1" frameY="-0" frameWidth="2" frameHeight="1"',
    )
    text = SPARROW.format("".join(f'<SubTexture x="0" y="0" {one}/>' for one in frames))
    path = write(tmp_path / "a.xml", text)
    assert shown(path) == [[[GREEN], [RED]], [[GREEN, RED]], [[CLEAR, RED]], [[CLEAR]]]
    assert {frame.pivot for frame in read_export(path).frames} == {(0.5, 2)}


@pytest.mark.parametrize("phaser", [False, True])
def test_an_animation_runs_across_the_pages_of_an_atlas(tmp_path, phaser):
    save(tmp_path / "0.png", [[RED, BLUE]])
    save(tmp_path / "1.png", [[CLEAR, GREEN]])
    pages = [packed("run_1", 0), packed("run_3", 1)], [packed("run_2", 0, 1, 2, rotated=True)]
    for at, frames in enumerate(pages):
        meta = {"image": f"{at}.png", "related_multi_packs": [f"{1 - at}.json"]}
        write(tmp_path / f"{at}.json", {"frames": frames, "meta": meta})
    if phaser:
        textures = [{"image": f"{at}.png", "frames": frames} for at, frames in enumerate(pages)]
        write(tmp_path / "1.json", {"textures": textures})
    assert shown(tmp_path / "1.json") == [[[RED]], [[GREEN], [CLEAR]], [[BLUE]]]
    (tmp_path / "0.png").unlink()
    assert "no picture `0.png`" in complaint(check_export, tmp_path / "1.json")


def test_a_multi_pack_that_lacks_a_file_says_so(tmp_path):
    data = {"frames": [packed("a", 0)], "meta": {"related_multi_packs": ["b.json"]}}
    assert "`b.json`" in str(*read_export(write(tmp_path / "a.json", data)).notes)


def test_a_polygon_leaves_out_its_neighbour(tmp_path):
    below = np.tri(4, k=-1, dtype=bool)[..., None]
    save(tmp_path / "a.png", np.where(below, RED, np.where(below.swapaxes(0, 1), BLUE, CLEAR)))
    ramp = packed("a", 0, 4, 4, verticesUV=[[0, 0], [4, 4], [0, 4]], triangles=[[0, 1, 2]])
    (frame,) = shown(write(tmp_path / "a.json", {"frames": [ramp]}))
    assert np.array_equal(frame, np.where(below, RED, CLEAR))


@pytest.mark.parametrize(
    ("scale", "more"), [("1", {}), ("1", {"pivot": {"x": 0.5, "y": 0.5}}), ("0.5", {}), (0.33, {})]
)
def test_a_post_stands_alike_whatever_the_packers_pivot_and_scale(tmp_path, scale, more):
    write(tmp_path / "a.png", png(50, 200))
    post = packed("a", 0, 50 * float(scale), 200 * float(scale), **more)
    path = write(tmp_path / "a.json", {"frames": [post], "meta": {"scale": scale}})
    clip = read_loose_clip("a", {"pixels_per_metre": 100}, path)
    assert clip.metres(clip.frames[0], (0, 0)) == pytest.approx((-0.25, 2), abs=0.01)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.gif", b"GIF89a" + b"\xff" * 4 + bytes(3) + b";", "16,384 px"),
        (
            "a.gif",
            b"GIF89a\1\0\1\0\0\0\0" + b",\0\0\0\0\1\0\1\0\0\2\0" * 10_001 + b";",
            "10,001 fr",
        ),
        ("a.gif", b"GIF89a\0\x20\0\x20\0\0\0" + b",\0\0\0\0\1\0\1\0\0\2\0" * 2 + b";", "64 mega"),
        ("a.gif", b"GIF89a\1\0\1\0\0\0\0,\0", "cut short"),
        ("a.gif", png(1, 1), "is not a GIF"),
        ("a.xml", '<TextureAtlas><sprite n="a"/></TextureAtlas>', "as Sparrow / Starling"),
        ("a.xml", SPARROW.format('<SubTexture name="a" x="one"/>'), "frame `a`: expected"),
        ("a.xml", SPARROW.format("<SubTexture>"), "line 2, column"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a/>', "entities"),
        ("a.json", {"textures": [{}] * 65}, "65 pages"),
        ("a.json", {"frames": [packed("a", 0)], "meta": {"image": "data:image/png"}}, "Base64"),
        ("a/1.jpg", "", "save `1.jpg` and the rest as PNG"),
        ("a/sprites/1.png", png(1, 1), "--assets"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(tmp_path, name, data, said):
    write(tmp_path / name, data)
    assert said in complaint(check_export, tmp_path / name.partition("/")[0])


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A file of each format, beside the picture that the atlases need."""
    folder = tmp_path_factory.mktemp("sound")
    for name in ("a.gif", "a.apng", "frames/1.png"):
        save(folder / name, *FRAMES[: 1 if "/" in name else 3], duration=50)
    save(folder / "a.png", np.full((4, 4, 4), 255))
    layers = native.layer(kind=1), native.layer(level=1, mode=3), native.layer(kind=2)
    cels = native.cel(1, [[1, 0]]), native.tilemap(2, [[1]])
    marks = native.tags(("a", 0, 1, 2, 2)), native.nine_patch("pivot", 0, 0, (1, 1))
    first = [native.palette(RED, GREEN), native.tileset([[1]]), *layers, *cels, *marks]
    write(folder / "a.ase", native.ase((3, 3), first, [native.link(1, 0)], depth=8, flags=3))
    frame = '<SubTexture name="a1" x="0" y="1" width="2" height="3" rotated="true" flipY="true"/>'
    write(folder / "a.xml", SPARROW.format(frame))
    return folder


def assert_drawable(path):
    if (export := attempt(check_export, path)) and export.paint:
        height, width, _ = export.paint().shape
        for take in export.takes.values():
            assert take.frames
            for x, y, across, down in (frame.box for frame in take.frames):
                assert 0 <= x < x + across <= width and 0 <= y < y + down <= height


@pytest.mark.parametrize("name", ["a.ase", "a.gif", "a.apng", "a.xml", "frames/1.png"])
@settings(seeded, max_examples=50)
@given(data=st.data())
def test_any_damage_gives_a_message_or_frames_on_the_sheet(sound, name, data):
    path = write(sound / name.replace("a.", "a.b.").replace("frames", "spoilt"), b"")
    write(path, data.draw(damaged((sound / name).read_bytes().replace(b"stale", b"a"))))
    assert_drawable(path.parent if "/" in name else path)


POLYGON = packed("b", 0, 3, 2, verticesUV=[[0, 0], [3, 2], [0, 2]], triangles=[[0, 1, 2]])
PAGES = [{"image": "a.png", "scale": 1, "frames": [one]} for one in (packed("a", 1), POLYGON)]


@settings(seeded, max_examples=50)
@given(saved=spoilt({"textures": PAGES, "meta": {"related_multi_packs": ["a.json"]}}, json.dumps))
def test_any_atlas(sound, saved):
    assert_drawable(write(sound / "a.json", saved))
