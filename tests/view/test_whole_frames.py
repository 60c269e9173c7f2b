"""Whole frames of the shipped levels: alike on both canvases, and no heavier as a night goes on."""

import gc
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from prince.app.memory import keep_freed_memory
from prince.app.window import offscreen
from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.intent import TORCH
from prince.tuning import ticks
from prince.view.scene import Scene
from tests.view.watched import Watched

ROOT = Path(__file__).parents[2]
SOAK_MINUTES = float(os.environ.get("PRINCE_SOAK_MINUTES", "4"))


@pytest.mark.parametrize("place", ["road", "village", "house", "undercroft", "arena"])
def test_both_canvases_draw_it_alike(content, rules, place):
    stage = Watched()
    stage.driver = Driver(rules, "village" if place == "house" else place, 0)
    if place == "house":
        stage.go_in("bakehouse")
    stage.wait(6 if place == "arena" else 0).watch(content.clips).wait(0.3, held=TORCH)
    pictures = []
    for kind in ("cpu", "gpu"):
        window = offscreen((960, 540), kind)
        window.canvas.begin()
        stage.scene.draw(window.canvas, stage.run, rules, 1.0)
        pictures.append(pygame.surfarray.array3d(window.canvas.screenshot()).astype(int))
        window.close()
    # Squares are compared, since the two shrink fine detail differently.
    apart = np.abs((pictures[0] - pictures[1]).reshape(48, 20, 27, 20, 3).mean(axis=(1, 3)))
    assert pictures[0].std() > 10
    assert apart.mean() < 4
    assert np.percentile(apart, 99) < 15


def resident_mb():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


@pytest.mark.soak
@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
@pytest.mark.parametrize("level", ["village", "arena"])
def test_memory_stays_flat_while_the_monkey_plays(content, rules, level):
    """Every tick is watched, and one in thirty drawn at 1080p. A run that ends begins again."""
    keep_freed_memory()  # as the game does
    driver, monkey = Driver(rules, level, 0), BOTS["monkey"](0)
    scene, canvas = Scene(content.clips, driver.run, rules), offscreen((1920, 1080)).canvas
    quarters_mb = []
    for _ in range(4):
        for tick in range(ticks(SOAK_MINUTES * 15)):
            if driver.run.outcome:
                driver = Driver(rules, level, tick)
            events = driver.advance(monkey.intent(driver.run, rules))
            scene.observe(driver.run, rules, events)
            if tick % 30 == 0:
                canvas.begin()
                scene.draw(canvas, driver.run, rules, 0.5)
                canvas.present()
        quarters_mb.append(round(resident_mb()))
    print(level, quarters_mb)
    assert quarters_mb[3] - quarters_mb[1] < 40


@pytest.mark.soak
@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_the_whole_night_fits_in_600_megabytes():
    command = [sys.executable, "-m", "tools.night_memory", "brute"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "another night" in done.stdout
