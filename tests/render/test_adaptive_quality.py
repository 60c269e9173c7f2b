"""A slow machine gets a coarser picture, and gets the fine one back. The clock is a fake."""

import pygame
import pytest

from prince.render.canvas import FRAME, Blend
from prince.render.cpu.adaptive_quality import BATCH_FRAMES, FINEST, QUALITIES, AdaptiveQuality
from prince.render.cpu.canvas import CpuCanvas

MINUTE = 3600


class Machine:
    """Takes so many milliseconds over a frame at each quality."""

    def __init__(self):
        self.now_s = 0.0
        self.governor = AdaptiveQuality(lambda: self.now_s)

    def play(self, frames, *costs_ms, rows=1080):
        steps = []
        for _ in range(frames):
            steps.append(QUALITIES.index(self.governor.begin(rows)))
            self.now_s += costs_ms[min(steps[-1], len(costs_ms) - 1)] / 1000
            self.governor.end()
        return steps


def test_a_fast_machine_keeps_the_finest_picture_through_a_hitch():
    machine = Machine()
    assert set(machine.play(100, 9) + machine.play(5, 300) + machine.play(100, 9)) == {0}


def test_a_slow_machine_gives_up_light_first_and_then_only_the_pixels_it_must():
    steps = Machine().play(MINUTE, 26, 23, 13, 9)
    assert list(dict.fromkeys(steps)) == [0, 1, 2]
    assert set(steps[2 * BATCH_FRAMES :]) == {2}


def test_it_recovers_when_the_load_passes():
    machine = Machine()
    machine.play(600, 40, 36, 22, 15)
    assert machine.play(900, 9, 8, 5, 4)[-1] == 0


def test_a_machine_on_the_edge_tries_ever_more_rarely():
    steps = Machine().play(10 * MINUTE, 19, 11)
    assert steps.count(0) <= 6 * BATCH_FRAMES
    assert steps[5 * MINUTE :].count(0) <= BATCH_FRAMES


def test_a_small_window_is_never_shrunk_past_reading():
    assert QUALITIES[max(Machine().play(600, 99, rows=540))].shrink == 1


def test_a_resized_window_starts_afresh():
    machine = Machine()
    machine.play(600, 99)
    assert machine.governor.begin(720) == FINEST


def test_a_coarse_frame_still_fills_the_window():
    machine, screen = Machine(), pygame.Surface((1280, 800), 0, 32)
    canvas = CpuCanvas(lambda: screen, lambda: None, machine.governor)
    machine.play(600, 99, rows=720)
    canvas.begin()
    with canvas.layer(FRAME, clear=(200, 100, 50)):
        pass
    canvas.present()
    assert canvas.density == 640 / 1920
    assert pygame.mask.from_threshold(screen, (200, 100, 50), (3, 3, 3)).count() == 1280 * 720


def test_light_in_a_coarse_frame_has_no_larger_steps_than_the_frame():
    machine, screen = Machine(), pygame.Surface((1280, 720), 0, 32)
    canvas = CpuCanvas(lambda: screen, lambda: None, machine.governor)
    machine.play(600, 99, rows=720)
    canvas.begin()
    with canvas.layer(FRAME, blend=Blend.ADD, detail=0.5):
        canvas.polygon([(0, 0), (960, 0), (960, 1080), (0, 1080)], (255, 255, 255))
    canvas.present()
    edge = [red for x in range(1280) if 5 < (red := screen.get_at((x, 360)).r) < 250]
    assert max(map(edge.count, edge)) == 2


def test_held_for_a_tool_it_stays_sharp_and_then_goes_back_to_what_the_game_needed():
    machine = Machine()
    machine.play(600, 26, 23, 13)
    machine.governor.held = True
    assert set(machine.play(600, 60)) == {0}
    machine.governor.held = False
    assert set(machine.play(100, 26, 23, 13)) == {2}


@pytest.mark.parametrize(("rows", "sharp"), [(720, True), (2160, False)])
def test_words_over_a_coarse_frame_are_fine_unless_it_is_very_large(rows, sharp):
    machine, screen = Machine(), pygame.Surface((rows * 16 // 9, rows), 0, 32)
    canvas, pixel = CpuCanvas(lambda: screen, lambda: None, machine.governor), 1080 / rows
    machine.play(600, 99, rows=rows)
    for _ in range(2):
        canvas.begin()
        coarse = canvas.density
        with canvas.layer(FRAME, clear=(200, 100, 50)):
            canvas.begin_ui()  # inside a layer it is too soon
        canvas.begin_ui()
        canvas.polygon([(0, 0), (9 * pixel, 0), (9 * pixel, 1080), (0, 1080)], (0, 0, 255))
        canvas.present()
        assert coarse < 1 / pixel
        assert canvas.density == pytest.approx(1 / pixel if sharp else coarse)
        row = [tuple(screen.get_at((x, 100)))[:3] for x in range(20)]
        assert (row.count((0, 0, 255)), row[-1]) == (9 if sharp else 8, (200, 100, 50))
