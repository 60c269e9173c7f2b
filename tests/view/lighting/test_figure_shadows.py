import pytest

from prince.sim.intent import TORCH, aim_steps
from prince.sim.torch import cone_of
from prince.sim.world import DrainedState
from prince.view.lighting import figure_shadows
from tests.scenario import slot
from tests.view.watched import Watched


def reds(content, xs_m, places, way=1, **parts):
    """The red at each place, with figures standing in the beam at these distances."""
    stage = Watched(*(slot(way * x) for x in xs_m), tune={"stare.vignette": 0}, **parts)
    stage.watch(content.clips).wait(0.25, held=TORCH, aim=aim_steps(90 - way * 100))
    picture = stage.picture()
    return [stage.pixel(picture, way * x_m, y_m)[0] for x_m, y_m in places]


@pytest.mark.parametrize(("way", "dark"), [(1, False), (-1, False), (1, True)])
def test_a_figure_shades_the_beam_behind_it_and_nowhere_else(content, way, dark):
    places = (3.3, 0.7), (1.6, 1.3), (3.3, 2.0)
    behind, before, above = reds(content, [2.5], places, way, dark=dark)
    clear = reds(content, [], places, way, dark=dark)
    assert behind < 0.75 * clear[0]
    assert [before, above] == pytest.approx(clear[1:], rel=0.06)


def test_the_light_still_reaches_a_figure_in_the_shadow_of_another(content):
    beside = [(3.4, 0.7)]
    (shaded,), (reached,) = reds(content, [2.2], beside), reds(content, [2.2, 3.9], beside)
    assert reached > 1.2 * shaded


def test_only_the_nearest_three_standing_ahead_cast_shadows():
    stage = Watched(*(slot(x) for x in (-1.0, 1.0, 1.5, 2.0, 2.5, 3.0, 9.0)))
    figures = sorted(stage.world.figures, key=lambda figure: figure.x)
    figures[2].state = DrainedState.DOWNED
    cone = cone_of(stage.prince, stage.driver.rules.tuning.torch)
    assert [figure.x for figure in figure_shadows.casters(figures[::-1], cone)] == [1.0, 2.0, 2.5]
