"""Where the insets hang."""

from prince.sim.events import GateOpens
from prince.view.effects.picture_in_picture import Inset, Insets, viewport
from tests.scenario import Scenario


def test_an_inset_left_alone_slides_into_the_corner(rules):
    world, insets = Scenario.shipped(rules, "village").world, Insets()
    view = viewport(0, 0, 0)
    insets.open.append(Inset(x_m=50, y_m=0, place=0, life_s=1))
    insets.observe(world, rules, [GateOpens(100)], view)
    assert [inset.place for inset in insets.open] == [0, 1]
    for _ in range(90):
        insets.observe(world, rules, [], view)
    (gate,) = insets.open
    assert (gate.x_m, gate.place) == (rules.levels["village"].gate.x, 0)
