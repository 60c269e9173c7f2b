"""Where the insets hang."""

from prince.sim.events import GateOpens
from prince.view.inset import MOUNT_PX, PLACES, Inset, Insets, viewport
from prince.view.viewport import Viewport
from tests.stage import Stage


def test_an_inset_left_alone_slides_into_the_corner(rules):
    world, insets = Stage.shipped(rules, "village").world, Insets()
    view = viewport(0, 0, 0)
    insets.open.append(Inset(x_m=50, y_m=0, place=0, life_s=1))
    insets.observe(world, rules, [GateOpens(100)], view)
    assert [inset.place for inset in insets.open] == [0, 1]
    for _ in range(90):
        insets.observe(world, rules, [], view)
    (gate,) = insets.open
    assert (gate.x_m, gate.place) == (rules.levels["village"].gate.x, 0)


def test_insets_keep_clear_of_the_moon_and_of_heads_on_the_road(rules):
    moon_ends_px = 1192
    frame = Viewport.whole_frame(0, 0, rules.levels["village"].view_width_m)
    for place in range(PLACES):
        left, top, _, height = viewport(0, 0, place).box
        assert left - MOUNT_PX > moon_ends_px
        assert top + height + MOUNT_PX < frame.to_screen(0, 1.75)[1]
