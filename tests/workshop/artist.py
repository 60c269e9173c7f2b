"""An artist at the studio. Every input goes through the real event queue."""

import time

import pygame
from msgspec import structs

from prince.app.window import offscreen
from prince.content.mods.assets import asset_roots
from prince.content.problems import Report
from prince.content.sprites.manifest import read_clips
from prince.workshop.studio.handles import handles_of
from prince.workshop.studio.studio import Studio

SIZE = 480, 270
CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
MANIFEST = """\
# My walker.
[walker]
sheet = "walker.png"  # drawn on Sunday
count = 4
pivot = [16, 31]
pixels_per_metre = 20
"""


class Artist:
    def __init__(self, folder, clip, shipped):
        window = offscreen(SIZE)
        pygame.event.clear()
        self.folder = folder
        own = read_clips(asset_roots(folder), Report(), ["walker"])
        content = structs.replace(shipped, clips=shipped.clips | own)
        self.studio = Studio(window, content, folder, clip)
        self.model, self.viewport = self.studio.model, self.studio.viewport
        self.model.showing.scenery = False
        self.wait()

    def wait(self, seconds=0.0):
        self.studio.update(seconds)
        self.studio.draw()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def press(self, *keys, mod=0):
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=getattr(pygame, f"K_{key}"), mod=mod)
        self.wait()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.press("RETURN")

    def middle(self, key):
        x, y, width, height = next(s.box for s in self.studio.widgets.focus.areas if s.key == key)
        return x + width / 2, y + height / 2

    def drag(self, key, right=0, down=0):
        x, y = self.middle(key)
        self.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
        for share in (0.5, 1):
            self.post(pygame.MOUSEMOTION, pos=(x + right * share, y + down * share))
        self.post(pygame.MOUSEBUTTONUP, pos=(x + right, y + down), button=1)
        self.wait()

    click = drag

    def handle(self, label):
        return next(one for one in handles_of(self.model.clip) if one.label == label)

    def until(self, seen):
        give_up = time.monotonic() + 10
        while not seen():
            assert time.monotonic() < give_up
            time.sleep(0.02)
            self.wait()

    def colour_at(self, place):
        shot = self.studio.window.canvas.screenshot()
        return tuple(shot.get_at([round(side * SIZE[0] / 1920) for side in place]))[:3]


def furnish(folder):
    (folder / "clips").mkdir(parents=True)
    (folder / "sprites").mkdir()
    sheet = pygame.Surface((128, 32))
    sheet.fill((200, 0, 0))
    pygame.image.save(sheet, folder / "sprites/walker.png")
    (folder / "clips/mine.toml").write_text(MANIFEST)
