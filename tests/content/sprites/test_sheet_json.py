import json

import pytest

from prince.content.sprites.formats.readers import image_of, read_export
from prince.content.sprites.sheet import MAX_FRAMES, check_fit, png_size
from tests.content.files import aseprite, complaint, frame, order, png, tag, write


@pytest.fixture
def read(tmp_path):
    return lambda data: read_export(write(tmp_path / "hero.json", data))


@pytest.mark.parametrize(
    ("count", "direction", "repeat", "steps"),
    [
        (3, "forward", None, [0, 1, 2]),
        (3, "reverse", None, [2, 1, 0]),
        (2, "forward", "2", [0, 1, 0, 1]),
        (4, "pingpong", None, [0, 1, 2, 3, 2, 1]),
        (2, "pingpong", None, [0, 1]),
        (1, "pingpong", None, [0]),
        (3, "pingpong_reverse", None, [2, 1, 0, 1]),
        (3, "pingpong", "1", [0, 1, 2]),
        (3, "pingpong", "3", [0, 1, 2, 1, 0, 1, 2]),
        (1, "pingpong_reverse", "2", [0, 0]),
    ],
)
def test_a_tag_plays_as_the_editor_plays_it(read, count, direction, repeat, steps):
    more = {"repeat": repeat} if repeat else {}
    take = read(aseprite(count, tag("a", 0, count - 1, direction=direction, **more))).takes["a"]
    assert order(take.frames) == steps
    assert take.loop == (repeat is None)


def test_a_hash_keeps_its_order_past_frame_ten(read):
    data = aseprite(12)
    data["frames"] = {entry.pop("filename"): entry for entry in data["frames"]}
    assert order(read(data).takes["*"].frames) == list(range(12))


def test_slices_give_pivots_and_points_from_their_key_on(read):
    def key(at, x, y, side, **more):
        return {"frame": at, "bounds": {"x": x, "y": y, "w": side, "h": side}, **more}

    slices = [
        {"name": "Pivot", "keys": [key(1, 2, 3, 4, pivot={"x": 1, "y": 9})]},
        {"name": "flame", "keys": [key(0, 6, 6, 2), key(2, 0, 0, 0)]},
    ]
    frames = read(aseprite(3, slices=slices)).takes["*"].frames
    assert [one.pivot for one in frames] == [(5, 20), (3, 12), (3, 12)]
    assert [one.points for one in frames] == [{"flame": (7, 7)}, {"flame": (7, 7)}, {}]


def test_stale_tags_follow_the_frames_named_after_them(read):
    names = [f"hero #{name} {at}.aseprite" for name in ("run", "sit") for at in range(2)]
    takes = read(aseprite(4, tag("run", 1, 2), tag("sit", 0, 1), names=names)).takes
    assert (order(takes["run"].frames), order(takes["sit"].frames)) == ([0, 1], [2, 3])


@pytest.mark.parametrize(
    "names",
    [
        ["hero 0.aseprite", "hero 2.aseprite", "hero 3.aseprite"],
        ["hero 4.aseprite", "hero 5.aseprite", "hero 6.aseprite"],
        ["hero (arm) 0.aseprite", "hero (arm) 1.aseprite", "hero (leg) 0.aseprite"],
        ["hero #run 0.aseprite", "hero #sit 0.aseprite", "hero #sit 1.aseprite"],
        ["only"],
    ],
)
def test_tags_that_would_play_the_wrong_frames_are_refused_with_advice(read, names):
    assert "Ignore Empty" in complaint(read, aseprite(len(names), tag("run", 0, 1), names=names))


def test_one_tag_that_has_moved_casts_doubt_on_the_rest(read):
    names = ["run:0", "sit:0", "sit:1"]
    data = aseprite(3, tag("run", 0, 1), tag("sit", 2, 3), names=names)
    assert "tag `run`: it does not match" in complaint(read, data)


@pytest.mark.parametrize("names", ["hero #run {}.aseprite", "run_{}"])
def test_one_tag_exported_alone_loads_though_all_are_listed(read, names):
    data = aseprite(3, tag("run", 0, 2), tag("sit", 3, 4), names=list(map(names.format, range(3))))
    assert {name: order(take.frames) for name, take in read(data).takes.items()} == {
        "run": [0, 1, 2]
    }


def test_a_tag_of_one_frame_may_end_in_a_number(read):
    names = ["hero #still_2.aseprite", "hero #still_1.aseprite"]
    takes = read(aseprite(2, tag("still_1", 0, 0), tag("still_2", 1, 1), names=names)).takes
    assert (order(takes["still_1"].frames), order(takes["still_2"].frames)) == ([1], [0])


@pytest.mark.parametrize(
    ("names", "tags", "listed"),
    [
        ("hero_cape_0 hero_cape_1 hero_body_0 hero_body_1", [tag("run", 0, 1)], False),
        ("cape/run/0 cape/run/1 body/run/0 body/run/1", [tag("run", 0, 1)], False),
        ("hero_cape_1 hero_body_0 hero_body_1", [], True),
    ],
)
def test_split_layers_is_named_whatever_the_frames_are_called(read, names, tags, listed):
    layers = [{"name": "cape"}, {"name": "body"}] * listed
    data = aseprite(len(names.split()), *tags, names=names.split(), layers=layers)
    assert "as Split Layers writes them" in complaint(read, data)


@pytest.mark.parametrize("names", ["run_0 run_1 sit_0 sit_1", "body_0 body_1 body_cape_2 body_3"])
def test_frames_named_by_tag_or_title_are_not_taken_for_layers(read, names):
    layers = [{"name": name} for name in ("run", "sit", "body", "cape")]
    data = aseprite(4, tag("run", 0, 1), names=names.split(), layers=layers)
    assert order(read(data).takes["run"].frames) == [0, 1]


def test_two_sprites_of_one_length_are_not_taken_for_layers(read):
    names = [f"{title} {at}" for title in ("a #run", "b #sit") for at in range(2)]
    takes = read(aseprite(4, tag("run", 0, 1), tag("sit", 0, 1), names=names)).takes
    assert order(takes["sit"].frames) == [2, 3]


def test_inner_padding_is_no_part_of_a_frame(read):
    data = aseprite(1)
    data["frames"][0]["frame"] |= {"w": 14, "h": 24}
    (only,) = read(data).frames
    assert (only.box, only.size, only.pivot) == ((2, 2, 10, 20), (10, 20), (5, 20))


def test_a_packer_gives_trim_rotation_and_pivot_but_no_timing(read, tmp_path):
    packed = frame(0, "run.png", rotated=True, anchor={"x": 0.25, "y": 0.5})
    packed |= {"spriteSourceSize": {"x": 3, "y": 4}, "sourceSize": {"w": 40, "h": 60}}
    export = read({"frames": [packed]})
    (only,) = export.frames
    assert (only.box, only.offset, only.size) == ((0, 0, 10, 20), (3, 4), (40, 60))
    assert (only.pivot, only.rotated, export.takes["*"].total_ms) == ((10, 30), True, None)
    check_fit(tmp_path, export.frames, write(tmp_path / "a.png", png(20, 10)))
    upright = write(tmp_path / "b.png", png(10, 20))
    assert "lies outside" in complaint(check_fit, tmp_path, export.frames, upright)


def test_a_packers_frames_play_by_their_numbers_or_their_animation(read):
    names = ["run_10.png", "sit.png", "run_2.png"]
    data = {"frames": [frame(at, name) for at, name in enumerate(names)]}
    assert order(read(data).groups["run"].frames) == [2, 0]
    assert order(read(data | {"animations": {"a": names[::-1]}}).takes["a"].frames) == [2, 1, 0]
    assert "Multipack" in complaint(read, data | {"animations": {"a": ["elsewhere.png"]}})


@pytest.mark.parametrize("written", [r"C:\art\Hero.PNG", "stale.png", "data:image/png;base64,A"])
def test_the_picture_is_found_whatever_the_export_calls_it(read, tmp_path, written):
    picture = write(tmp_path / "hero.png", png(10, 20))
    assert image_of(tmp_path / "hero.json", read(aseprite(1, image=written))).samefile(picture)


def test_other_programs_and_broken_exports_are_refused_by_name(read):
    entry = json.dumps(frame(0))
    assert "lists no frames" in complaint(read, {"textures": []})
    assert "Pixelorama" in complaint(read, {"pixelorama_version": "v1", "frames": [{}]})
    assert "{frame}" in complaint(read, f'{{"frames": {{"a": {entry}, "a": {entry}}}}}')
    assert "frames[1].duration" in complaint(read, {"frames": [frame(0), frame(1, duration=-1)]})
    assert "10,001 frames" in complaint(read, {"frames": [0] * (MAX_FRAMES + 1)})
    assert "too many frames" in complaint(read, aseprite(2, tag("a", 0, 1, repeat="9000")))


@pytest.mark.parametrize(
    ("picture", "said"),
    [
        (png(16_385, 1), "16,384 px"),
        (png(9000, 9000), "64 megapixels"),
        (png(8, 8)[:-12], "cut short"),
        (b"", "is empty"),
        (b"GIF89a", "not a PNG"),
    ],
)
def test_a_picture_is_judged_by_its_header(tmp_path, picture, said):
    assert said in complaint(png_size, write(tmp_path / "a.png", picture))
