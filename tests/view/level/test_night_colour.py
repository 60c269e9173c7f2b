import numpy as np
import pygame
import pytest

from prince.render.canvas import WHITE, Picture
from prince.view.level.night import Night

NIGHT = (128, 64, 192)


def picture_of(colour):
    surface = pygame.Surface((8, 100), pygame.SRCALPHA)
    surface.fill(colour)
    return Picture(surface.size, (0, 0), lambda: surface, part=surface.subsurface)


def test_a_prop_is_darkened_once_and_keeps_its_alpha_and_its_source():
    night, prop = Night(NIGHT), picture_of((200, 200, 200, 90))
    darker, tint = night.over(prop, WHITE)
    assert tuple(darker.pixels().get_at((0, 0))) == pytest.approx((100, 50, 150, 90), abs=1)
    assert (night.over(prop, WHITE)[0], tint) == (darker, WHITE)
    assert prop.pixels().get_at((0, 0)) == (200, 200, 200, 90)


def test_what_is_bright_stays_bright_only_above_the_horizon():
    sky = Night(NIGHT).over_sky(picture_of((240, 240, 240, 255))).pixels()
    assert tuple(sky.get_at((0, 20))) == pytest.approx((240, 240, 240, 255), abs=2)
    assert tuple(sky.get_at((0, 60))) == pytest.approx((120, 60, 181, 255), abs=1)


def test_a_sky_read_in_bands_is_the_same_as_one_read_whole():
    sky, band = Night(NIGHT).over_sky(picture_of((180, 200, 200, 255))), pygame.Rect(2, 37, 4, 30)
    whole, part = map(pygame.surfarray.array3d, (sky.pixels().subsurface(band), sky.part(band)))
    assert np.array_equal(whole, part)
