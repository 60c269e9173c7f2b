"""The GPU canvas uploads a big picture over several frames, and never draws half of one."""

import pytest

from prince.render.canvas import Blend, Picture
from prince.render.gpu.canvas import SPARE_PX
from prince.render.gpu.texture_cache import BAND_PX
from tests.render.drawings import BIG, drawn, image, layer


def rehearse(canvas, picture, blend=Blend.OVER):
    with canvas.prewarm():
        canvas.image(picture, 0, 0, blend=blend)
    canvas.present()
    canvas.begin()


def test_a_rehearsed_picture_goes_up_a_little_in_each_frame_and_only_once():
    frames = []

    def part(area):
        frames[-1] += area.w * area.h
        return BIG.pixels().subsurface(area)

    def draw(canvas):
        watched = Picture(BIG.size, BIG.pivot, BIG.pixels, part=part)
        for _ in range(8):
            frames.append(0)
            rehearse(canvas, watched)
        frames.append(0)
        canvas.image(watched, 800, 760)

    drawn("gpu", draw)
    assert sum(frames) == BIG.size[0] * BIG.size[1]
    assert max(frames) < SPARE_PX + BAND_PX
    assert frames[-1] == 0


@pytest.mark.parametrize("blend", Blend)
def test_one_that_is_needed_halfway_is_drawn_whole(blend):
    def after(rehearsed):
        def draw(canvas):
            rehearse(canvas, rehearsed, blend)
            layer()(canvas)
            image(fresh, blend=blend)(canvas)

        return drawn("gpu", draw)

    fresh = Picture(BIG.size, BIG.pivot, BIG.pixels)
    assert (after(fresh) == after(BIG)).all()
