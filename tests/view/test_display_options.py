"""Each comfort, judged by the pixels that it changes."""

import numpy as np
import pytest

from prince.content.levels.level import Floor
from prince.sim.events import Blast
from prince.sim.intent import TORCH, Intent
from prince.sim.physics.objects import Piece
from prince.sim.world import PageState
from prince.view.clips.sheets import Sheets
from prince.view.display_options import DisplayOptions
from prince.view.effects import outlines
from tests.scenario import slot
from tests.view.watched import SHRINK, Watched


def watch(stage, content, **display_options):
    stage.watch(content.clips).scene.display_options = DisplayOptions(**display_options)
    return stage


def blast(stage):
    """Run a tick in which a pot bursts beside him."""
    burst = Blast(x=stage.prince.x + 3, y=0.2)
    stage.scene.observe(stage.run, stage.driver.rules, [*stage.driver.advance(Intent()), burst])


def count(picture, colour):
    """Pixels of about this hue, and bright."""
    hue = picture / np.maximum(picture.max(axis=2, keepdims=True), 1) * 255
    return int(((np.abs(hue - colour).max(axis=2) < 30) & (picture.max(axis=2) > 130)).sum())


def test_brightness_lifts_the_road_and_shows_the_unlit_undercroft(content):
    for dark, gain in ((False, 1.3), (True, 5)):
        stage = watch(Watched(dark=dark), content).wait(0.2)
        corner = np.s_[: 500 // SHRINK, : 800 // SHRINK]
        before = stage.picture()[corner].mean()
        stage.scene.display_options = DisplayOptions(lift=1)
        assert stage.picture()[corner].mean() > max(gain * before, 3)


@pytest.mark.parametrize("flicker", [True, False])
def test_with_no_flicker_the_light_in_the_dark_holds_still(content, flicker):
    stage = watch(Watched(dark=True), content, flicker=flicker).wait(2)
    x, y = (round(at / SHRINK) for at in stage.scene.to_screen(-0.7, 0.0))
    patch = np.s_[x - 6 : x + 6, y : y + 8]
    levels = [stage.tick(5).picture()[patch].mean() for _ in range(8)]
    assert (np.ptp(levels) / np.mean(levels) > 0.02) == flicker


def test_with_no_flashes_a_blast_swells_instead(content):
    jumps = {}
    for flicker in (True, False):
        stage = watch(Watched(), content, flicker=flicker, shake=False).wait(0.2)
        levels = [stage.picture()[..., 0].mean()]
        blast(stage)
        levels += [stage.tick().picture()[..., 0].mean() for _ in range(12)]
        jumps[flicker] = np.diff(levels).max()
    assert jumps[False] < jumps[True] / 5


@pytest.mark.parametrize("shake", [True, False])
def test_with_no_shake_a_blast_leaves_a_far_figure_where_it_was(content, shake):
    calm, blasted = (watch(Watched(slot(-5.5)), content, shake=shake).wait(0.5) for _ in range(2))
    calm.tick()
    blast(blasted)
    far = np.s_[: 300 // SHRINK]
    assert (np.abs(calm.picture()[far] - blasted.picture()[far]).max() > 30) == shake


def test_outlines_ring_debris_only_where_it_can_hit_him(content):
    stage = watch(Watched(), content, outlines=True)
    ringed = []
    for lane in (0, 1):
        crate = {"radius_m": 0.3, "mass_kg": 5.0, "material": "wood", "kind": "crate", "drag": 0.0}
        stage.world.bodies[:] = [Piece(id=lane, x=3.0, y=1.0, key="", lane=lane, phase=0, **crate)]
        stage.scene.observe(stage.run, stage.driver.rules, [])
        ringed.append(count(stage.picture(), outlines.HAZARD) > 8)
    assert ringed == [True, False]


def test_outlines_ring_each_thing_in_its_own_colour(content):
    floors = (Floor("near", (-20.0, 4.0), (0.0, 0.0)), Floor("far", (5.5, 20.0), (0.0, 0.0)))
    stage = Watched.with_carrier(floors=floors)
    page = stage.world.pages[0]
    page.place, page.x, page.ticks = PageState.FALLEN, -2.0, 600
    before = watch(stage, content).tick().picture()
    stage.scene.display_options = DisplayOptions(outlines=True)
    after = stage.picture()
    for colour in (outlines.PRINCE, outlines.FIGURE, outlines.PAGE, outlines.HAZARD):
        assert count(after, colour) > count(before, colour) + 8, colour


def test_outlines_do_not_give_away_a_figure_in_the_dark(content):
    alone, watched = (Watched(*slots, dark=True) for slots in ((), (slot(5),)))
    pictures = [watch(stage, content, outlines=True).tick().picture() for stage in (alone, watched)]
    assert np.abs(pictures[0] - pictures[1]).max() == 0


def test_comforts_that_are_off_make_no_outline_and_no_extra_layer(content, monkeypatch):
    monkeypatch.delattr(Sheets, "outline")
    stage, layers = watch(Watched(slot(3)), content).wait(0.3, held=TORCH), []
    layer = stage.canvas.layer
    stage.canvas.layer = lambda *box, **look: layers.append(box) or layer(*box, **look)
    stage.picture()
    plain = len(layers)
    stage.scene.display_options = DisplayOptions(lift=0.5)
    stage.picture()
    assert len(layers) == 2 * plain + 1
