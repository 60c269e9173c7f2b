"""An artist makes a mod with ``import``, ``clips --template``, ``new`` and ``pack``."""

import hashlib
import tomllib
import zipfile

import numpy as np
import pygame
import pytest

from prince.content.mods.assets import asset_roots, shipped_root
from prince.content.sprites.manifest import read_clips
from prince.view.clips.autofit import shown_pixels
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets
from tests.cli.command import prince
from tests.cli.runner import GROUND, drawn, save_run
from tests.content.files import png, spr, strictly, write


def clip_in(folder, name):
    return strictly(lambda report: read_clips(asset_roots(folder), report, [name]))[name]


def outline_m(clip):
    """The lowest and highest that any frame reaches."""
    sheets, heights = Sheets(), []
    for step, frame in enumerate(clip.frames):
        rows = shown_pixels(sheets, Pose(clip, step))[:, 1]
        heights += [clip.metres(frame, (0, y))[1] for y in (rows.min() - 0.5, rows.max() + 0.5)]
    return min(heights), max(heights)


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "my mod"


@pytest.fixture
def bring(tmp_path, mine):
    export = save_run(tmp_path / "art", trimmed=True)
    return lambda *more, file=export: prince("import", file, "--into", mine, *more)


@pytest.mark.parametrize("as_grid", [False, True])
def test_one_command_puts_a_48_px_run_in_the_princes_place(tmp_path, bring, mine, content, as_grid):
    if as_grid:
        save_run(tmp_path / "art").unlink()
    assert bring("--as", "prince_run", file=tmp_path / "art/run.png").status == 0
    new, old = clip_in(mine, "prince_run"), content.clips["prince_run"]
    assert new.pixel_art and new.frames[0].pivot[1] == GROUND
    assert outline_m(new) == pytest.approx((0, outline_m(old)[1]), abs=0.08)
    stride_px = new.ground_speed_mps * new.total_ms / 1000 * new.pixels_per_metre
    assert stride_px == pytest.approx(40, rel=0.1)  # each foot goes back 20 px while it is down
    assert [step for step, frame in enumerate(new.frames) if frame.cues] == [0, 4]
    for step, frame in enumerate(new.frames):
        assert drawn(step).get_at([int(side) for side in frame.points["shoulder"]]).a == 255
        assert (
            0.4 < np.hypot(*np.subtract(*map(Pose(new, step).point, ("flame", "shoulder")))) < 0.9
        )


def test_a_gait_with_no_foot_to_measure_keeps_the_old_stride_and_each_says_which(
    tmp_path, bring, mine, content
):
    assert "measured from its planted feet; the old was 2.27 m" in bring("--as", "prince_run").out
    strip = pygame.Surface((4 * 48, 48), pygame.SRCALPHA)
    strip.blits([(drawn(0), (48 * step, 0)) for step in range(4)])
    pygame.image.save(strip, tmp_path / "glide.png")
    ran = bring("--as", "prince_walk", file=tmp_path / "glide.png")
    assert "no planted foot was found to measure, so the stride is the old clip's 1.40 m" in ran.out
    old = content.clips["prince_walk"]
    assert clip_in(mine, "prince_walk").ground_speed_mps == old.ground_speed_mps


def test_a_replaced_loop_has_the_paper_on_its_body_in_every_build(bring, mine, content):
    assert bring("--as", "drained_sweep", "--tag", "run").status == 0
    new = clip_in(mine, "drained_sweep")
    assert ClipLibrary(content.clips | {new.name: new}).clip("drained_sweep", 2) is new
    for step, frame in enumerate(new.frames):
        assert drawn(step).get_at([int(side) for side in frame.points["page"]]).a == 255


def test_each_source_is_recorded_and_nothing_shipped_is_replaced_unasked(tmp_path, bring, mine):
    assert bring(file=save_run(tmp_path / "art", name="prince")).status == 0
    assert list(prince("clips", mine / "clips/prince.toml", "--json").json) == [
        "my_prince_run",
        "my_prince_idle",
    ]
    record = tomllib.loads((mine / "sprites/sources.toml").read_text())["files"]
    for name in ("prince.json", "prince.png"):
        assert (
            record[name]["sha256"]
            == hashlib.sha256((tmp_path / "art" / name).read_bytes()).hexdigest()
        )


def test_importing_again_updates_only_what_nobody_has_touched(tmp_path, bring, mine):
    bring("--as", "prince_run")
    assert "nothing has changed" in bring("--as", "prince_run").out
    save_run(tmp_path / "art")
    assert "updated" in bring("--as", "prince_run").out


@pytest.mark.parametrize(
    ("edited", "added"),
    [("clips/run.toml", b"frames = [99] # mine\n"), ("sprites/run.png", b"mine")],
)
def test_work_done_by_hand_is_never_lost(bring, mine, edited, added):
    bring("--as", "prince_run")
    work = write(mine / edited, (mine / edited).read_bytes() + added).read_bytes()
    before = files_of(mine)
    ran = bring("--as", "prince_run")
    assert (ran.status, ran.out, files_of(mine)) == (1, "", before)
    assert "by hand" in ran.err and "--force" in ran.err
    assert bring("--as", "prince_run", "--force").status == 0
    assert (mine / f"{edited}.bak").read_bytes() == work


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["--as", "prince_rnu"], 2, "did you mean `prince_run`?"),
        (["--as", "prince_roll"], 1, "several tags (Run, idle); choose one with --tag"),
        (["--tag", "rnu"], 1, "did you mean `Run`?"),
        (["--cell", "48x48"], 1, "this sheet is an export"),
        (["--into", shipped_root()], 1, "part of the installed game"),
    ],
)
def test_a_refused_import_writes_nothing(bring, mine, words, status, said):
    ran = bring(*words)
    assert (ran.status, said in ran.err, mine.exists()) == (status, True, False)


def test_a_half_life_fireball_keeps_its_colours_and_is_added(tmp_path, bring, mine):
    source = write(tmp_path / "Boom.SPR", spr(*[(-1, 1, [[0, 200], [90, 9]])] * 15))
    assert prince("clips", source, "--json").json == {"*": {"frames": 15, "total_ms": None}}
    assert bring("--as", "fireball", file=source).status == 0
    clip = clip_in(mine, "fireball")
    assert (clip.blend, clip.pixel_art, len(clip.frames)) == ("add", False, 15)
    assert Sheets().picture(Pose(clip, 14)).pixels().get_at((1, 0)) == (200, 100, 55, 255)


def test_a_grid_with_gutters_loses_its_empty_last_cells(tmp_path, bring, mine):
    atlas = pygame.Surface((340, 204))
    atlas.fill((255, 120, 0), (0, 0, 340, 136))
    atlas.fill((255, 120, 0), (0, 136, 136, 68))
    pygame.image.save(atlas, tmp_path / "fire.png")
    grid = "--cell", "64x64", "--gutter", 4, "--margin", 2
    assert bring("--as", "fireball", *grid, file=tmp_path / "fire.png").status == 0
    frames = clip_in(mine, "fireball").frames
    assert (len(frames), frames[6].box) == (12, (70, 70, 64, 64))


@pytest.mark.parametrize("name", ["prince_run", "drained_downed", "fireball"])
@pytest.mark.parametrize("in_place", [False, True])
def test_a_template_loads_as_the_clip_it_came_from(tmp_path, bring, mine, content, name, in_place):
    picture = mine / "sprites/t.png" if in_place else tmp_path / "t.png"
    assert prince("clips", "--template", name, "-o", picture, "--pixels-per-metre", 50).status == 0
    assert in_place or bring("--as", name, file=picture).status == 0
    new, old = clip_in(mine, name), content.clips[name]
    assert (len(new.frames), new.loop, new.mask) == (len(old.frames), old.loop, old.mask)
    assert new.total_ms == pytest.approx(old.total_ms, abs=0.1)
    assert outline_m(new) == pytest.approx(outline_m(old), abs=0.06)
    for point in old.point_names:
        assert Pose(new).point(point) == pytest.approx(Pose(old).point(point), abs=0.001)


def test_a_template_is_not_written_over_a_drawing(tmp_path):
    drawing = write(tmp_path / "t.png", b"mine")
    assert prince("clips", "--template", "torch", "-o", drawing).status == 1
    assert files_of(tmp_path) == {drawing: b"mine"}


@pytest.mark.soak
def test_new_then_import_then_pack_shares_only_what_changed(tmp_path, bring, mine):
    assert prince("new", mine).status == 0
    assert "something is here already" in prince("new", mine).err
    assert bring("--as", "drained_rush", "--tag", "run").status == 0
    assert (mine / "clips/drained.toml").read_text().count("#") == (
        (shipped_root() / "clips/drained.toml").read_text().count("#")
    )
    write(mine / "sprites/run.aseprite", "the artist's own")
    assert prince("pack", mine).status == 0
    packed = tmp_path / "my mod.zip"
    names = zipfile.ZipFile(packed).namelist()
    assert [name for name in names if not name.startswith("clips/")] == [
        *("sprites/run.json", "sprites/run.png", "tuning.toml")
    ]
    both = ["drained_rush", "drained_rush_hat"]
    art = ClipLibrary(strictly(lambda report: read_clips(asset_roots(packed), report, both)))
    assert art.clip("drained_rush", 1).frames[0].size == (48, 48)


def test_a_mod_that_leans_on_a_file_outside_it_is_not_packed(tmp_path, mine):
    write(tmp_path / "a.png", png(4, 4))
    write(mine / "clips/a.toml", '[a]\nsheet = "../a.png"')
    ran = prince("pack", mine)
    assert ran.status == 1 and "no sheet `../a.png`" in ran.err
    assert not (tmp_path / "my mod.zip").exists()
