"""An artist's own frames, from the files to the pixels on the canvas."""

import numpy as np
import pygame
import pytest
from msgspec import structs

from prince.app.window import offscreen
from prince.content.mods.assets import asset_roots
from prince.content.problems import Report
from prince.content.sprites.manifest import read_clips, read_loose_clip
from prince.sim.intent import TORCH
from prince.sim.world import DrainedState, Role
from prince.view.brush import Placed
from prince.view.clips.player import Pose, at_share
from prince.view.clips.sheets import Sheets
from tests.cli.command import prince
from tests.cli.runner import drawn, save_run
from tests.content.files import png, write
from tests.scenario import FORGE, HOME, slot
from tests.view.watched import SHRINK, Watched

COARSE = {"tag": "run", "pivot": [21, 45], "pixels_per_metre": 24}


def shot(clip, canvas, flip=False):
    window = offscreen((480, 270), canvas)
    try:
        window.canvas.begin()
        window.canvas.polygon([(0, 0), (1920, 0), (1920, 1080), (0, 1080)], (0, 255, 0))
        window.canvas.image(Sheets().picture(Pose(clip, 1)), 960, 1000, scale=20, flip=flip)
        return pygame.surfarray.array3d(window.canvas.screenshot())
    finally:
        window.close()


def colours(pixels):
    return set(np.unique(pixels.astype(int) @ (65536, 256, 1)))


def mod(folder, manifest, *names):
    write(folder / "clips/mine.toml", manifest)
    report = Report()
    clips = read_clips(asset_roots(folder), report, names)
    report.raise_errors()
    return clips, report.warnings


@pytest.mark.parametrize("canvas", ["cpu", "gpu"])
@pytest.mark.parametrize("flip", [False, True])
def test_trimmed_rotated_and_plain_copies_draw_alike(tmp_path, canvas, flip):
    exports = [
        save_run(tmp_path / f"{trimmed} {rotated}", trimmed=trimmed, rotated=rotated)
        for trimmed in (False, True)
        for rotated in (False, True)
    ]
    grid = {"cell": [48, 48]} | COARSE | {"tag": ""}
    plain = shot(read_loose_clip("a", grid, exports[0].with_suffix(".png")), canvas, flip)
    assert len(colours(plain)) > 5
    for export in exports:
        assert (shot(read_loose_clip("a", COARSE, export), canvas, flip) == plain).all()
    assert (shot(read_loose_clip("a", COARSE, exports[0]), canvas, not flip)[::-1] == plain).all()


@pytest.mark.parametrize("canvas", ["cpu", "gpu"])
def test_small_pixel_art_gains_no_colours_as_it_grows(tmp_path, canvas):
    export, own = save_run(tmp_path), colours(pygame.surfarray.array3d(drawn(1))) - {0} | {0xFF00}
    assert colours(shot(read_loose_clip("a", COARSE, export), canvas)) == own
    smooth = read_loose_clip("a", COARSE | {"pixel_art": False}, export)
    assert len(colours(shot(smooth, canvas))) > 5 * len(own)


def test_no_shipped_clip_is_taken_for_pixel_art(content):
    assert not [name for name, clip in content.clips.items() if clip.pixel_art]


@pytest.mark.parametrize("facing", ["left", "right"])
def test_lacking_points_come_from_the_old_clip_in_metres_and_by_phase(tmp_path, content, facing):
    write(tmp_path / "sprites/a.png", png(192, 48))
    manifest = (
        f'[prince_run]\nsheet = "a.png"\ncount = 4\npixels_per_metre = 24\nfacing = "{facing}"'
    )
    clips, (warning,) = mod(tmp_path, manifest + "\npoints.flame = [24, 24]", "prince_run")
    assert warning.harmless and "takes `shoulder` from" in warning.cause
    for step in range(4):
        pose, old = Pose(clips["prince_run"], step), at_share(content.clips["prince_run"], step / 4)
        assert pose.point("shoulder") == pytest.approx(old.point("shoulder"))
        assert Placed(pose, 0, 0).point("flame", None) == (0, 1)


@pytest.mark.parametrize("drawn_in", [False, True])
def test_a_torch_arm_that_is_drawn_in_is_not_drawn_twice(tmp_path, content, drawn_in):
    save_run(tmp_path / "sprites")
    manifest = '[prince_idle]\nsheet = "run.json"\ntag = "idle"\npixels_per_metre = 24\n'
    manifest += f'points.flame = [36, 24]\ntorch_arm_drawn = "{drawn_in}"'
    clips, _ = mod(tmp_path, manifest, "prince_idle")
    placed = Watched().watch(content.clips | clips).tick(2).drawn()
    assert ("torch" in placed) != drawn_in
    flame, body = placed["flame"], placed["prince_idle"]
    assert (flame.x_m - body.x_m, flame.y_m - body.y_m) == pytest.approx((0.5, 1))


def sweeper(clips, *doors):
    """One worker with a broom, who carries a page if a house needs a writer."""
    stage = Watched(slot(3, None), doors=doors)
    figure = stage.world.figures[0]
    figure.role, figure.loop = Role.WORKER, "sweep"
    return stage.watch(clips).wait(0.5)


def around(stage, clip):
    """The pixels at the place where this clip is drawn."""
    placed = stage.drawn()[clip]
    x, y = (int(side / SHRINK) for side in stage.scene.to_screen(placed.x_m, placed.y_m))
    return stage.picture()[x - 8 : x + 8, y - 8 : y + 8]


def test_a_replaced_loop_still_shows_a_carriers_paper(tmp_path, content):
    export, mine = save_run(tmp_path / "art"), tmp_path / "mine"
    prince("import", export, "--into", mine, "--as", "drained_sweep", "--tag", "run")
    clips = content.clips | read_clips(asset_roots(mine), Report(), ["drained_sweep"])
    carrier, other = sweeper(clips, FORGE), sweeper(clips, HOME)
    body, corner = (carrier.drawn()[name] for name in ("drained_sweep", "page_corner"))
    assert body.pose.clip.pixel_art and (corner.x_m, corner.y_m) == body.point("page", None)
    ragged = sweeper(clips | {"page_corner": clips["rag"]}, FORGE)
    assert (carrier.picture() != ragged.picture()).any()
    lit = around(carrier.wait(0.4, held=TORCH), "page_lit")
    assert (lit.min(axis=2) > 170).sum() > 5
    assert around(other.wait(0.4, held=TORCH), "rag").min(axis=2).max() < 170


def test_a_wave_figure_with_colours_of_its_own_takes_the_torchs_rim(content):
    own = {
        name: structs.replace(clip, mask=False)
        for name, clip in content.clips.items()
        if name.startswith("drained_")
    }

    def warm_pixels(apart_m):
        stage = Watched.empty_arena(view_width_m=24.0)
        figure = stage.hunter(stage.prince.x - apart_m, state=DrainedState.STAGGER)
        picture = stage.watch(content.clips | own).tick().picture()
        x, y = (int(side / SHRINK) for side in stage.scene.to_screen(figure.x, figure.y))
        body = picture[x - 12 : x + 10, y - 40 : y - 4]
        return (body[..., 0] > body[..., 2] + 8).sum()

    assert warm_pixels(1.2) > 10
    assert warm_pixels(6.0) == 0
