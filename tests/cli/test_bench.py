"""What the benchmark reports, and that its scenes hold what they claim. Never how fast they are."""

import subprocess
import sys

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.cli.bench import scenes
from prince.cli.bench.frame_timer import FrameTimer
from prince.cli.bench.recording_canvas import RecordingCanvas
from prince.cli.bench.trial import peak_mb
from prince.content.load import load_content
from prince.sim.drained import hunting
from prince.sim.lights import fires
from prince.view.clips.library import ClipLibrary
from tests.cli.command import prince


@pytest.fixture(scope="module")
def content():
    return load_content()


@pytest.fixture(autouse=True)
def no_preload(monkeypatch):
    monkeypatch.setattr(ClipLibrary, "preload", lambda self, *needs: None)


def test_json_has_the_scenes_asked_for_and_a_baseline_only_where_they_are_drawn():
    found = prince("bench", "village_720", "bodies_200", "--samples", 2, "--json").json
    assert list(found) == ["village_720", "bodies_200"]
    assert all(0 < one["median_ms"] <= one["p99_ms"] for one in found.values())
    assert found["village_720"]["baseline_ms"] > 0
    assert found["bodies_200"]["baseline_ms"] is None
    assert found["bodies_200"]["memory_mb"] > 0


def test_the_table_has_a_line_for_each_scene_with_its_load():
    heading, crowd = prince("bench", "crowd_100", "--samples", 3).out.splitlines()
    assert "median ms" in heading
    assert crowd.startswith("crowd_100") and "figures 100" in crowd


def test_an_unknown_scene_is_wrong_usage():
    ran = prince("bench", "arena_108")
    assert ran.status == 2
    assert "did you mean `arena_1080`?" in ran.err


def test_all_the_bodies_stay_awake(content):
    trial = scenes.tumbling(content, 200)
    for _ in range(10):
        trial.skip(10)
        assert sum(not body.asleep for body in trial.driver.run.world.bodies) == 200


def test_the_house_scene_is_played_indoors(content):
    trial = scenes.house(content, (64, 36))
    trial.skip(420)
    assert trial.driver.run.world.prince.inside


def test_the_hall_has_its_court_awake_and_its_fires_lit_to_the_end(content):
    trial = scenes.hall(content, (64, 36))
    trial.timer = None
    trial.skip(540)
    run, rules = trial.driver.run, trial.driver.rules
    near = [one for one in run.world.figures if abs(one.x - run.world.prince.x) < 12]
    assert sum(map(hunting, near)) >= 18
    assert {fire.bearer is None for fire in fires(run.world, rules)} == {True, False}
    assert run.world.room == "hall"


def test_the_vigil_keeps_its_wave_awake_round_the_prince(content):
    trial = scenes.vigil(content, (64, 36))
    world = trial.driver.run.world
    near = [one for one in world.figures if abs(one.x - world.prince.x) < 9]
    assert sum(map(hunting, near)) >= 20
    assert all(brazier.lit for brazier in world.braziers)


@pytest.mark.soak
def test_the_house_tour_walks_in_and_aims_the_torch_every_way(content):
    trial, pitches = scenes.house_tour(content), set()
    assert not trial.driver.run.world.prince.inside
    for _ in range(840):
        trial.skip(1)
        pitches.add(round(trial.driver.run.world.prince.pitch_deg))
    assert trial.driver.run.world.prince.inside
    assert len(pitches) > 80


@pytest.mark.soak
def test_a_tour_says_what_its_first_sights_cost():
    found = prince("bench", "house_tour_1080", "--samples", 2, "--json").json["house_tour_1080"]
    assert 0 < found["making_worst_ms"] < found["worst_ms"]


@pytest.mark.soak
def test_the_title_is_timed_in_a_process_of_its_own():
    (title,) = prince("bench", "title_start", "--samples", 1, "--json").json.values()
    assert title["median_ms"] > 0
    assert title["baseline_ms"] is None


def test_the_baseline_draws_the_same_picture(content):
    trial = scenes.among_corpses(content, 20, drawn=False)
    timer = FrameTimer(content.clips, trial.driver, (640, 360))
    pictures = []
    for canvas in (timer.canvas, timer.plain):
        timer.draw_ms(canvas)
        pictures.append(pygame.surfarray.array3d(canvas.screenshot()).astype(int))
    assert pictures[0].std() > 20
    assert np.abs(pictures[0] - pictures[1]).mean() < 5


def test_a_canvas_timed_alone_draws_the_same_frame(content):
    trial = scenes.house(content, (320, 180))
    pictures = []
    for canvas in (trial.timer.canvas, RecordingCanvas(offscreen((320, 180)).canvas)):
        trial.timer.draw_ms(canvas)
        pictures.append(pygame.surfarray.array3d(canvas.screenshot()))
    assert pictures[0].std() > 10
    assert np.array_equal(*pictures)


@pytest.mark.soak
def test_every_scene_runs_and_the_late_wave_has_its_corpses_and_a_blast():
    found = prince("bench", "--samples", 200, "--json").json
    assert tuple(found) == scenes.SCENES
    assert found["arena_1080"]["corpses"] >= 1000
    assert found["arena_1080"]["blasts"] >= 1
    assert found["night_step"]["times_real_time"] > 0


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a peak inherited")
def test_a_peak_of_memory_leaves_out_that_of_the_parent_process():
    held = b"x" * (300 * 2**20)
    code = "from prince.cli.bench.trial import peak_mb; print(peak_mb())"
    child_mb = int(subprocess.check_output([sys.executable, "-c", code]).split()[-1])
    assert 10 < child_mb < len(held) / 2**20 < peak_mb()
