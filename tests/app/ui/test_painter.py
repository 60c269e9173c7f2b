"""A hint is laid out once, and yet never shows a control that is out of date."""

import pygame
import pytest

from prince.app.input.bindings import STORY, Action, Control, Source
from prince.app.input.button_labels import ButtonLabels, Device
from prince.app.ui.painter import Painter
from prince.app.window import offscreen

REBOUND = {**STORY, Action.SWORD: (Control(Source.KEY, pygame.KSCAN_SPACE),)}
CHANGES = {
    "device": lambda painter: setattr(painter.legend, "device", Device.PAD),
    "binding": lambda painter: setattr(painter.legend, "bindings", REBOUND),
    "layout": lambda painter: painter.legend.learn(pygame.KSCAN_J, ord("ж")),
    "text size": lambda painter: painter.enlarge(1.3),
}


def footer_of(painter, size=(960, 540)):
    canvas = offscreen(size).canvas
    painter.footer(canvas, [((Action.SWORD,), "Sword"), ((Action.ROLL,), "Roll")], [1.0, 1.0])
    return pygame.image.tobytes(canvas.screenshot(), "RGB")


def fresh_kit():
    offscreen((16, 9))  # a legend asks the video driver about the keyboard
    return Painter(ButtonLabels())


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_hint_follows_a_change(change):
    used, fresh = fresh_kit(), fresh_kit()
    before = footer_of(used)
    change(used)
    change(fresh)
    assert before != footer_of(used) == footer_of(fresh)


def test_a_hint_is_set_again_for_another_window():
    used = fresh_kit()
    footer_of(used)
    assert footer_of(used, (1280, 720)) == footer_of(fresh_kit(), (1280, 720))
