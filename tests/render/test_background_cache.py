"""Scenery that is kept from frame to frame looks just as if it had been painted afresh."""

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.render.cpu.background_cache import BackgroundCache
from prince.sim.driver import Driver
from prince.sim.intent import USE
from prince.view.easing import since_s
from tests.soaking import soaked
from tests.view.watched import Watched

SIZE = (640, 360)


@pytest.mark.parametrize(
    "place",
    ["village", *soaked("road", "house", "arena")],
)
def test_standing_then_running_then_standing_every_frame_is_true(
    content, rules, place, monkeypatch
):
    stage = Watched()
    stage.driver = Driver(rules, "village" if place == "house" else place, 0)
    if place == "house":
        stage.go_in("bakehouse")
    stage.watch(content.clips)
    keeping, afresh = (offscreen(SIZE, "cpu").canvas for _ in range(2))
    calm, is_calm = [], BackgroundCache.is_calm

    def noted(background, scenery):
        calm.append(is_calm(background, scenery))
        return calm[-1]

    monkeypatch.setattr(BackgroundCache, "is_calm", noted)
    monkeypatch.setattr(afresh._queue, "_paint_background", lambda _: 0)
    for move in [0] * 25 + [1] * 14 + [0] * 25:
        stage.tick(3, move=move)
        frames = []
        for canvas in (keeping, afresh):
            canvas.begin()
            stage.scene.draw(canvas, stage.run, rules, 1.0)
            frames.append(pygame.surfarray.array3d(canvas.screenshot()).astype(np.int16))
        assert np.abs(frames[0] - frames[1]).max() <= 3  # a fade that holds is rounded anew
    assert 10 < sum(calm) < len(calm)


def test_the_fog_stands_still_while_he_is_indoors_and_moves_on_from_there(content, rules):
    stage = Watched()
    stage.driver = Driver(rules, "village", 0)
    stage.watch(content.clips).go_in("bakehouse").wait(1)
    clock_s = stage.scene._world._interiors.outdoors_s

    def read_s():
        return [clock_s(since_s(stage.run.tick, between), between) for between in (0.2, 1.0)]

    stopped_s = read_s()[0]
    stage.wait(2)
    assert read_s() == [stopped_s] * 2
    stage.tick(pressed=USE).wait(1)
    assert not stage.run.world.prince.inside
    assert read_s()[1] - stopped_s == pytest.approx(1, abs=0.05)
