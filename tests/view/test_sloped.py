"""A figure on stairs has its legs bent to the flight."""

from unittest.mock import patch

import numpy as np
import pytest

from prince.content.levels.level import Floor
from prince.render.canvas import Picture
from prince.render.shapes import coverage_of, white
from prince.view.actors.stair_poses import slope_under
from prince.view.clips.sloped import sloped
from tests.built import STAIRS, built_level
from tests.scenario import slot
from tests.view.watched import Watched

PX_PER_M = 100


def post():
    """A block 0.8 m wide and 1.8 m tall, which stands on its pivot and is paler toward its top."""
    coverage = np.linspace(130, 255, 180).astype(np.uint8)[:, None].repeat(80, axis=1)
    return Picture(
        (80, 180), (40, 180), lambda: white(coverage), white=True, coverage=lambda: coverage
    )


@pytest.mark.parametrize("slope", [0.75, -0.75, 0.25])
def test_each_column_ends_on_the_slope_and_nothing_above_the_hips_moves(slope):
    bent = sloped(post(), slope, PX_PER_M)
    coverage = bent.coverage()
    feet = np.count_nonzero(coverage, axis=0)
    assert feet == pytest.approx(180 - slope * (np.arange(80) - 40), abs=1)
    assert (coverage[:80] == post().coverage()[:80]).all()
    assert (coverage_of(bent.pixels()) == coverage).all()
    assert (bent.pivot, bent.size) == ((40, 180), coverage.shape[::-1])


@pytest.mark.parametrize("pivot_y", [-50, 40, 500])
def test_art_that_lies_wholly_above_or_below_the_hips_is_kept(pivot_y):
    block = post()
    bent = sloped(Picture(block.size, (40, pivot_y), block.pixels), 1.25, PX_PER_M)
    assert bent.pixels().size == bent.size
    assert np.count_nonzero(coverage_of(bent.pixels())[:, 40]) == 180


def test_a_crouching_figure_keeps_its_head():
    coverage = post().coverage()[:90]
    crouched = Picture((80, 90), (5, 90), lambda: white(coverage))
    assert (coverage_of(sloped(crouched, 0.75, PX_PER_M).pixels())[:25] == coverage[:25]).all()


def test_the_slope_eases_in_at_the_foot_of_a_flight():
    flight = Floor("stairs", (0.0, 4.0), (3.0, 0.0), stairs=True)
    assert [slope_under(flight, x_m) for x_m in (2.0, 3.95, 4.4)] == [-0.75, -0.5, 0.0]


@pytest.mark.parametrize("facing", [1, -1])
def test_a_figure_is_bent_to_its_flight_whichever_way_it_faces(content, facing):
    flight = built_level().floors[STAIRS]
    x_m = sum(flight.xs) / len(flight.xs)
    stage = Watched(level=built_level(slots=(slot(x_m, floor=STAIRS), slot(x_m - 2, floor=1))))
    stage.figure.facing = facing
    with patch("prince.view.brush.sloped", wraps=sloped) as bend:
        stage.stand(x_m - 4, floor=1).watch(content.clips).picture()
    rise = flight.height(x_m + 0.5) - flight.height(x_m - 0.5)
    assert [call.args[1] for call in bend.mock_calls] == [pytest.approx(rise * facing, abs=0.13)]
