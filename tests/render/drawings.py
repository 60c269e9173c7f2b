"""Pictures and drawings for trying a canvas with."""

import numpy as np
import pygame

from prince.app.window import offscreen
from prince.render.canvas import FRAME, WHITE, Blend, Picture
from prince.render.text import CENTRE, Face, Lettering, Style

SIZE = (960, 540)
GREY = (100, 100, 100)
KINDS = ("cpu", "gpu")
AWKWARD = (
    "a\0b",
    "\ud800 \udcff",
    "\u200b\ufeff\xad",
    "\u200b" * 1000,
    "\U0001f56f\U0010ffff\uffff",
    "e" + "\u0301" * 500,
    "\r\n\t\x1b\u202e",
    "W" * 200_000,
    "a " * 100_000,
)


def picture_of(surface, pivot=(0, 0)):
    return Picture(surface.size, pivot, lambda: surface)


def plain(colour, size=(200, 200)):
    surface = pygame.Surface(size, pygame.SRCALPHA if len(colour) == 4 else 0, 32)
    surface.fill(colour)
    return picture_of(surface)


def lopsided(width, height):
    """Colour and alpha that change across and down, so any flip or turn shows."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA, 32)
    across, down = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height), indexing="ij")
    pygame.surfarray.pixels3d(surface)[:] = np.dstack([across, down, 1 - across]) * 255
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(2.2 * across + down - 0.5, 0, 1) * 255
    return picture_of(surface, (width * 0.3, height * 0.8))


SMALL, BIG = lopsided(400, 260), lopsided(1400, 700)


def drawn(kind, draw, size=SIZE):
    window = offscreen(size, kind)
    try:
        window.canvas.begin()
        with window.canvas.layer(FRAME, clear=GREY):
            pass
        draw(window.canvas)
        return pygame.surfarray.array3d(window.canvas.screenshot()).astype(int)
    finally:
        window.close()


def image(picture=SMALL, **how):
    return lambda canvas: canvas.image(picture, 800, 760, **how)


def layer(**how):
    def draw(canvas):
        with canvas.layer((300, 200, 1200, 700), clear=(40, 90, 160), **how):
            canvas.image(BIG, 500, 760)
            with canvas.layer((900, 100, 400, 500), clear=(90, 20, 0), blend=Blend.ADD):
                canvas.image(SMALL, 1000, 500)

    return draw


def enlarged(canvas):
    with canvas.enlarged((200, 100, 1600, 900), FRAME):
        canvas.polygon([(0, 0), (1920, 0), (1920, 1080), (0, 1080)], GREY)
        layer()(canvas)


def hillside(canvas):
    for left in range(0, 1400, 20):
        canvas.columns(
            [(BIG, left, left + 20, 500, 700 + left / 9)], tint=(255, 200, 90), alpha=0.8
        )


def words(canvas):
    Lettering().write(canvas, "The Drained", 960, 600, Style(200, Face.SEMIBOLD), align=CENTRE)


DRAWINGS = {
    "placed": image(),
    "scaled": image(scale=1.7),
    "stretched": image(stretch=1.8),
    "flipped": image(flip=True),
    "turned": image(angle_deg=35),
    "flipped and turned": image(flip=True, angle_deg=-110, stretch=1.3),
    "opaque and turned": image(plain((200, 40, 40)), angle_deg=30, scale=2),
    "enlarged": enlarged,
    "columns": hillside,
    "wide columns": lambda canvas: canvas.columns([(BIG, 100, 1200, 500, 700)], scale=1.2),
    "triangle": lambda canvas: canvas.polygon([(100, 90), (1500, 300), (700, 990)], WHITE),
    "faint polygon": lambda canvas: canvas.polygon(
        [(100, 90), (1500, 300), (1600, 800), (700, 990)], (250, 30, 0), 0.5
    ),
    "faint box": lambda canvas: canvas.polygon(
        [(100, 90), (1500, 90), (1500, 800), (100, 800)], (250, 30, 0), 0.4
    ),
    "words": words,
}
for blend in Blend:
    how = {"blend": blend, "tint": (255, 150, 60), "alpha": 0.7}
    DRAWINGS |= {
        f"{blend} small": image(**how),
        f"{blend} big": image(BIG, blend=blend),
        f"{blend} big and faint": image(BIG, **how),
        f"{blend} turned": image(angle_deg=50, scale=1.5, **how),
        f"{blend} layer": layer(blend=blend),
        f"{blend} faint coarse layer": layer(blend=blend, alpha=0.6, detail=0.5),
    }
