"""A gust is seen coming, and a shelter is seen to be calm."""

from unittest.mock import Mock

import pytest

from prince.content.levels.level import Area
from prince.sim.storm import weather
from prince.view.effects.gusts import Gusts, exposure
from tests.scenario import Scenario


def test_a_gust_shows_upwind_a_second_before_it_reaches_a_sheltered_prince(rules):
    stage, gusts = Scenario.shipped(rules, "road"), Gusts()
    stage.stand(124.5, floor=stage.floor("heath")).wait(2.5)
    gusts.observe(stage.ctx)
    assert gusts.strength(130) == 0
    stage.until(lambda: weather.gust_mps(stage.ctx, 1.0))
    gusts.observe(stage.ctx)
    assert gusts.strength(132) > 0.9 and gusts.strength(124.5) == 0
    gusts.observe(stage.wait(1.7).ctx)
    assert gusts.strength(123) == gusts.strength(126) == 1


def test_nothing_flies_in_a_shelter(rules):
    shelters = rules.levels["road"].shelters
    lee = shelters[0]
    places = [(lee.left + 1, lee.bottom + 1), (lee.right + 1, lee.bottom), (lee.left, lee.top + 1)]
    assert [exposure(shelters, *place) for place in places] == [0, 1, 1]


@pytest.mark.parametrize("up_m", [0, 4])
def test_a_gust_is_seen_in_a_shelter_only_from_a_perch(rules, up_m):
    stage, gusts = Scenario.shipped(rules, "road"), Gusts()
    stage.stand(124.5, floor=stage.floor("heath")).until(lambda: weather.gust_mps(stage.ctx, 0.0))
    stage.prince.y += up_m
    gusts.observe(stage.ctx)
    gusts.shelters = (Area("lee", 0, -50, 300, 50),)
    gusts.draw_fog(brush := Mock(view=Mock(x_m=124.5, half_width_m=6.4), time_s=0.0))
    assert any(call.kwargs["alpha"] for call in brush.put.call_args_list) == bool(up_m)
