"""One file becomes a whole figure; and what else ``import`` has to work out for itself."""

import tomllib
import zipfile
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from prince.content.mods.assets import asset_roots
from prince.content.sprites.manifest import read_clips
from prince.view.actors.interpolation import Interpolator
from prince.view.brush import Placed
from prince.view.clips.figure_tags import Character, matched
from prince.view.clips.player import Pose
from prince.view.clips.unplayed import unplayed
from tests.cli.command import prince
from tests.cli.runner import GROUND, drawn
from tests.cli.test_mods import clip_in, outline_m
from tests.content.files import strictly, write
from tests.content.sprites import native
from tests.content.sprites.native import BLUE, CLEAR, GREEN, RED, canvases, save


def rows(surface):
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return pixels.reshape(surface.height, surface.width, 4)


def figure(path, stand="Idle", stoop="Run", lie="dead", extra="pray"):
    """He stands 40 px tall, runs 34 px tall, and lies with an arm below the ground."""
    stooped = [pygame.transform.scale(drawn(step), (48, 41)) for step in (0, 4)]
    cels = [native.cel(0, rows(one), y=7) for one in stooped]
    cels += [native.cel(0, np.full((10, 40, 4), 255), 4, GROUND - 8), native.link(0, 0)]
    tags = native.tags((stand, 0, 0), (stoop, 1, 2), (lie, 3, 3), (extra, 4, 4))
    first = [native.layer(), tags, native.cel(0, rows(drawn(0)))]
    return write(path, native.ase((48, 48), first, *([one] for one in cels)))


def tables_in(folder):
    return tomllib.loads("\n".join(path.read_text() for path in folder.glob("clips/*.toml")))


def test_a_villager_is_replaced_at_one_scale_with_its_feet_on_the_ground(tmp_path, content):
    mine = tmp_path / "m"
    ran = prince("import", figure(tmp_path / "a.ase"), "--into", mine, "--character", "hat")
    tables = tables_in(mine)
    grounded = [table for name, table in tables.items() if name != "drained_blown_hat"]
    assert len({(one["pixels_per_metre"], *one["pivot"]) for one in grounded}) == 1
    clips = strictly(lambda report: read_clips(asset_roots(mine), report, tables))
    still = "drained_still_1_hat"
    assert outline_m(clips[still]) == pytest.approx(
        (0, outline_m(content.clips[still])[1]), abs=0.03
    )
    assert tables["drained_rush_hat"]["tag"] == "Run" and tables["drained_pray"]["tag"] == "pray"
    assert (
        tables["drained_knead_hat"]["tag"] == "Idle" and "cues" not in tables["drained_knead_hat"]
    )
    assert all({"eye", "page"} <= clip.point_names for clip in clips.values())
    missing = ran.out.partition("the nearest of yours: ")[2].splitlines()[0].split(", ")
    assert set(missing) == {name for name, table in tables.items() if "borrowed" in table}
    lent = {"walk": "Run", "stir": "Idle", "stagger": "Idle", "fall": "dead", "blown": "dead"}
    assert {act: tables[f"drained_{act}_hat"]["tag"] for act in lent} == lent
    assert tables["drained_walk_hat"]["ground_speed_mps"] > 0
    assert prince("pack", mine).err == prince("check", "--assets", tmp_path / "m.zip").err == ""


@pytest.mark.parametrize(("character", "prefix"), [("hat", "drained_"), ("prince", "prince_")])
def test_none_of_the_old_figure_is_left_to_be_drawn(tmp_path, character, prefix):
    path = figure(tmp_path / "a.ase", lie="death")
    prince("import", path, "--into", tmp_path / "m", "--character", character)
    clips = strictly(lambda report: read_clips(asset_roots(tmp_path / "m"), report))
    ending = "_hat" * (character == "hat")
    drawn = (name for name in clips.keys() - unplayed(clips) if "_arm_" not in name)
    theirs = [name for name in drawn if name.startswith(prefix) and name.endswith(ending)]
    assert {clips[name].image.name for name in theirs} == {"a.ase"}


def test_a_borrowed_clip_gives_way_to_the_artists_own_and_takes_the_place_of_none(tmp_path):
    mine, first = tmp_path / "m", figure(tmp_path / "a.ase")
    bring = "--into", mine, "--character", "hat"
    prince("import", first, *bring)
    with (mine / "clips/a.toml").open("a") as manifest:
        manifest.write('\n[drained_bow_hat]\nsheet = "a.ase"\ntag = "Run"\n')
    ran = prince("import", figure(tmp_path / "b.ase", "hurt", "x", "y", "z"), *bring)
    assert "drained_knead_hat" in ran.out and "drained_bow_hat" not in ran.out
    assert prince("import", first, *bring).status == 0
    assert len(clip_in(mine, "drained_bow_hat").frames) == 2
    sheets = {act: clip_in(mine, f"drained_{act}_hat").image.name for act in ("stagger", "stir")}
    assert sheets == {"stagger": "b.ase", "stir": "a.ase"}
    assert "drained_stagger_hat" not in (mine / "clips/a_borrowed.toml").read_text()


def test_a_view_from_above_is_no_clip_for_stairs(content):
    tags = ["run-up", "walk-down", "run-side", "walk-side", "prince_idle_up", "juggle"]
    wanted = {"run": "run-side", "walk": "walk-side", "idle_up": "prince_idle_up"}
    found = matched(Character("prince"), tags, content.clips)
    assert found == {f"prince_{act}": tag for act, tag in wanted.items()}


@pytest.mark.parametrize("durations_ms", [[], [20, 20], [20, 60], [4000, 4000]])
def test_a_gait_of_any_timing_keeps_the_old_stride_and_pace(tmp_path, content, durations_ms):
    frames = [[CLEAR, RED, CLEAR]] * 3, [[CLEAR, BLUE, CLEAR]] * 3
    if durations_ms:
        path = save(tmp_path / "a.gif", *frames, duration=durations_ms)
    else:
        path = save(tmp_path / "a.png", frames[0])
    ran = prince("import", path, "--into", tmp_path / "m", "--as", "prince_walk")
    clip, old = clip_in(tmp_path / "m", "prince_walk"), content.clips["prince_walk"]
    assert "the old clip's 1.40 m" in ran.out
    assert clip.total_ms == pytest.approx(old.total_ms, abs=1)
    assert clip.ground_speed_mps == old.ground_speed_mps
    shares = [ms / sum(durations_ms) for ms in durations_ms] or [1]
    assert [one.duration_ms / clip.total_ms for one in clip.frames] == pytest.approx(shares)


def test_a_slip_in_a_figures_name_makes_no_new_kind(tmp_path):
    bring = "import", figure(tmp_path / "a.ase"), "--into", tmp_path / "m", "--character"
    for slip, meant in (("hta", "hat"), ("prnce", "prince")):
        assert f"did you mean `{meant}`?" in prince(*bring, slip).err
    assert not (tmp_path / "m").exists()
    assert [prince(*bring, *name).status for name in (["cat"], ["hta", "--force"])] == [0, 0]


def test_a_new_figure_gets_a_kind_and_replaces_nothing(tmp_path, content):
    mine = tmp_path / "m"
    write(mine / "levels/figures.toml", "# mine\n[imp]\nspeed = 2\n")
    for _ in range(2):
        ran = prince("import", figure(tmp_path / "a.ase"), "--into", mine, "--character", "Bee Man")
    assert "nothing has changed" in ran.out and "bee_man_fall" in ran.out
    assert {"bee_man_still", "bee_man_rush"} <= tables_in(mine).keys() - content.clips.keys()
    kinds = tomllib.loads((mine / "levels/figures.toml").read_text())
    assert kinds == {"imp": {"speed": 2}, "bee_man": {"clips": "bee_man"}}


def test_tags_that_are_clip_names_replace_those_clips_and_a_lost_tag_is_named(tmp_path):
    tags = "drained_still_1_hood", "drained_rush_hood", "drained_downed_hood"
    prince("import", figure(tmp_path / "a.ase", *tags), "--into", tmp_path / "m")
    tables = tables_in(tmp_path / "m")
    assert list(tables) == [*tags, "a_pray"]
    assert len({tables[tag]["pixels_per_metre"] for tag in tags}) == 1
    ran = prince("import", figure(tmp_path / "a.ase", *tags, "bow"), "--into", tmp_path / "m")
    assert "no longer has the tag `pray`, which the clip `a_pray` plays" in ran.err


@pytest.mark.parametrize("tags", [("Idle", "Run"), ("one", "two")])
def test_clips_taken_one_by_one_from_a_sheet_have_one_scale(tmp_path, tags):
    path, mine = figure(tmp_path / "a.ase", *tags), tmp_path / "m"
    for clip, tag in zip(("drained_rush", "drained_still_1"), tags[::-1], strict=True):
        assert prince("import", path, "--into", mine, "--as", clip, "--tag", tag).status == 0
    assert len({table["pixels_per_metre"] for table in tables_in(mine).values()}) == 1


@pytest.mark.parametrize(
    ("character", "wanted"),
    [
        ("prince", {"idle": "Stand", "run": "hero_run", "swing": "Attack 1", "guard": "guard"}),
        ("guard", {"still": "Idle", "thrust": "attack", "rising": "getUp"}),
        ("drained", {"still_2": "idle2", "walk": "walk-side", "walk_up": "walk-up"}),
    ],
)
def test_tags_are_matched_as_artists_name_them(content, character, wanted):
    found = matched(Character(character), list(wanted.values())[::-1], content.clips)
    assert found == {f"{character}_{act}": tag for act, tag in wanted.items()}


def test_a_file_with_no_acts_is_refused_with_the_acts_to_tag(tmp_path):
    path = save(tmp_path / "a.gif", [[RED]], [[BLUE]])
    ran = prince("import", path, "--into", tmp_path / "m", "--character", "porter")
    assert "none of its tags is an act of `heavy`; tag its frames as still, walk" in ran.err
    assert not (tmp_path / "m").exists()


def test_pixel_art_cuts_and_the_list_leaves_out_what_is_dropped(tmp_path, content):
    mine = tmp_path / "m"
    prince("import", figure(tmp_path / "a.ase"), "--into", mine, "--as", "drained_rush")
    gone = content.clips.keys() - prince("clips", "--assets", mine, "--json").json.keys()
    acts = "rush_hat", "stir_into_rush", "stir_into_rush_hood", "grab", "lunge_scarf"
    assert {f"drained_{act}" for act in acts} <= gone
    assert all(name.startswith("drained_") and "walk" not in name for name in gone)
    assert unplayed(content.clips) == set()
    for clip, count in ((content.clips["drained_rush"], 2), (clip_in(mine, "drained_rush"), 1)):
        motion = Interpolator(SimpleNamespace(x=0, y=0, walked_m=0, facing=1))
        for pose in (Pose(content.clips["drained_stir"]), Pose(clip)):
            motion.show(pose, 0.2)
        assert len(motion.dissolve(Placed(pose, 0, 0), 0.5)) == count


@pytest.mark.parametrize(
    ("row", "frames", "opaque"),
    [
        ([RED] * 8, 1, True),
        ([CLEAR, RED, RED, RED, RED, RED, CLEAR, CLEAR], 1, False),
        ([CLEAR, RED, RED, CLEAR] * 2, 2, False),
        ([BLUE, RED, RED, BLUE] * 2, 2, True),
    ],
)
def test_only_a_picture_with_gaps_is_cut_up_and_a_background_is_named(
    tmp_path, row, frames, opaque
):
    ran = prince("import", save(tmp_path / "a.png", [row] * 4), "--into", tmp_path / "m")
    assert f"a: {frames} frame" in ran.out and f"add --count {3 - frames}" in ran.out
    assert ("no transparency" in ran.err) == opaque


def test_frames_of_several_sizes_each_stand_on_the_ground(tmp_path):
    for at, (tall, spare) in enumerate(((40, 3), (44, 3))):
        save(
            tmp_path / f"walk/{at}.png",
            [[RED] * (9 + 4 * at)] * tall + [[CLEAR] * (9 + 4 * at)] * spare,
        )
    prince("import", tmp_path / "walk", "--into", tmp_path / "m", "--as", "drained_walk")
    assert [frame.pivot[1] for frame in clip_in(tmp_path / "m", "drained_walk").frames] == [40, 44]


def test_a_repainted_folder_keeps_its_old_frames_aside(tmp_path):
    art, mine = tmp_path / "v1.2", tmp_path / "m"
    files = [save(art / f"{at}.png", [[colour, CLEAR]]) for at, colour in enumerate((RED, GREEN))]
    prince("import", art, "--into", mine)
    old = [file.read_bytes() for file in files]
    files[1].unlink()
    save(files[0], [[BLUE, CLEAR]])
    assert prince("import", art, "--into", mine).status == 0
    assert np.array_equal(canvases(clip_in(mine, "v1.2")), [[[BLUE, CLEAR]]])
    assert [path.read_bytes() for path in sorted(mine.glob("sprites/v1.2/*.bak"))] == old


def test_every_format_is_imported_and_packed_whole_without_local_paths(tmp_path):
    art, mine, home = tmp_path / "art", tmp_path / "m", "/home/ann/art"
    frames = [[RED, CLEAR]], [[CLEAR, GREEN]]
    for at, frame in enumerate(frames):
        save(art / f"folder/{at}.png", frame)
        save(art / f"page{at}.png", frame)
    cut = [[{"filename": f"{at}", "frame": {"x": 0, "y": 0, "w": 2, "h": 1}}] for at in range(2)]
    pages = [{"image": f"{home}/page{at}.png", "frames": cut[at]} for at in range(2)]
    xml = [f'<SubTexture name="{at}" x="0" y="{at}" width="2" height="1"/>' for at in range(2)]
    save(art / "xml.png", [frame[0] for frame in frames])
    cels = [native.layer(), native.cel(0, frames[0])], [native.cel(0, frames[1])]
    sheets = [
        art / "folder",
        save(art / "gif.gif", *frames, disposal=2, comment=home),
        save(art / "apng.png", *frames),
        write(art / "ase.aseprite", native.ase((2, 1), *cels)),
        write(art / "phaser.json", {"textures": pages}),
        write(
            art / "xml.xml",
            f'<TextureAtlas imagePath="{home}/xml.png">{"".join(xml)}</TextureAtlas>',
        ),
    ]
    assert [prince("import", sheet, "--into", mine).err for sheet in sheets] == [""] * 6
    assert prince("pack", mine).status == 0
    with zipfile.ZipFile(tmp_path / "m.zip") as packed:
        assert not any(b"/ann/" in packed.read(name) for name in packed.namelist())
    names = [sheet.stem for sheet in sheets]
    clips = strictly(lambda report: read_clips(asset_roots(tmp_path / "m.zip"), report, names))
    assert [np.array_equal(canvases(clips[name]), frames) for name in names] == [True] * 6
