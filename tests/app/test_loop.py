"""Time, the window, and starting with no screen."""

import os
import subprocess
import sys

import pygame
import pytest

from prince.app import loop
from prince.app.window import comfortable_size, has_real_gpu
from prince.sim.snapshot import run_hash
from prince.tuning import TICK_S


def test_a_five_second_frame_runs_three_ticks_and_owes_no_more(game):
    game.app.update(5.0)
    assert game.run.tick == 3
    game.app.update(TICK_S)
    assert game.run.tick == 4


def test_five_second_frames_carry_him_no_further_than_the_arenas_edge(game, night):
    ends = []
    for frames, frame_s in ((120, 5.0), (360, TICK_S)):
        game.begin(night, "arena")
        game.key("A")
        for _ in range(frames):
            game.app.update(frame_s)
        game.key("A", down=False)
        ends.append(run_hash(game.run))
        assert (game.prince.vx, game.prince.walked_m > 10) == (0, True)
    assert ends[0] == ends[1]


@pytest.mark.parametrize("frames_per_s", [30, 60, 75, 144])
def test_a_second_is_sixty_ticks_at_any_frame_rate(game, frames_per_s):
    for _ in range(frames_per_s):
        game.app.update(1 / frames_per_s)
    assert game.run.tick == 60


def test_a_frame_between_two_ticks_is_told_how_far(game):
    told = []
    game.play.draw = lambda canvas, between: told.append(between)
    game.app.update(1.25 * TICK_S)
    game.app.draw()
    assert told == [pytest.approx(0.25)]


def test_the_loop_sleeps_out_each_frame_until_the_window_is_closed(game, monkeypatch):
    slept = []

    class Clock:
        def perf_counter(self):
            return sum(slept)

        def sleep(self, seconds):
            slept.append(seconds)
            if len(slept) == 10:
                game.post(pygame.WINDOWCLOSE)

    monkeypatch.setattr(loop, "time", Clock())
    run, game.play.draw = game.run, lambda canvas, between: None
    game.app.run()
    assert slept == pytest.approx([TICK_S] * 11)
    assert run.tick == 9


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1600, 900)), ((1366, 768), (1120, 630)), ((3440, 1440), (2080, 1170))],
)
def test_the_first_window_is_wide_screen_and_fits_the_desktop(desktop, size):
    assert comfortable_size(desktop) == size


def test_sdls_software_driver_is_no_gpu(game, monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    assert not has_real_gpu()


def test_with_no_screen_play_says_so_and_names_shot():
    played = subprocess.run(
        [sys.executable, "-m", "prince", "play"],
        env=os.environ | {"SDL_VIDEODRIVER": "dummy"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert played.returncode == 1
    assert "no screen" in played.stderr
    assert "prince shot" in played.stderr
    assert "Traceback" not in played.stderr
