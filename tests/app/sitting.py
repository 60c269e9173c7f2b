"""Somebody at the controls, for tests: every input goes through the real event queue."""

from unittest.mock import patch

import pygame
from msgspec import structs

from prince.app.screens.play import PlayScreen
from prince.render.draw_list import DrawList, DrawListCache
from prince.render.text import Lettering
from prince.sim.world import PageState
from prince.tuning import TICK_S, ticks


def laid_out_afresh():
    """Have every hint written again, on a tracing that knows where it is ``at``."""

    def draw(_, canvas, key, at, lay_out):
        tracing = DrawList(canvas.density)
        tracing.at = at
        lay_out(tracing)

    return patch.object(DrawListCache, "draw", draw)


class Sitting:
    def __init__(self, app):
        self.app = app

    @property
    def top(self):
        return self.app.stack.top

    @property
    def play(self):
        return self.app.stack.screens[0]

    @property
    def playing(self):
        return isinstance(self.top, PlayScreen)

    @property
    def run(self):
        return self.play.driver.run

    @property
    def prince(self):
        return self.run.world.prince

    @property
    def intent(self):
        """The last intent that the rules were sent."""
        recording = self.play.driver.recording
        return recording.intent_at(recording.last_tick - 1)

    def begin(self, night, level):
        self.app.stack.start(PlayScreen(self.app.stack, night._replace(level=level)))

    def choose(self, **settings):
        self.app.stack.change_settings(structs.replace(self.app.stack.settings, **settings))

    def stand(self, floor, x):
        terrain = self.play.driver.rules.terrain(self.run.world)
        self.prince.floor, self.prince.x, self.prince.y = floor, x, terrain.height(floor, x)

    def wait(self, seconds=0.0, **count):
        for _ in range(count.get("ticks") or ticks(seconds)):
            self.app.update(TICK_S)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key(self, name, down=True, letter=None):
        code = getattr(pygame, f"K_{letter or name}", 0) or getattr(pygame, f"K_{name.lower()}")
        scancode = getattr(pygame, f"KSCAN_{name}")
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=code, mod=0)

    def tap(self, *names):
        """Each key goes down and up between two ticks."""
        for name in names:
            self.key(name)
            self.key(name, down=False)
            self.wait(ticks=1)

    def point(self, x, y):
        """Move the pointer to a logical position of the 640 x 480 window, which has 60 px bars."""
        self.post(pygame.MOUSEMOTION, pos=(x / 3, y / 3 + 60))

    def click(self, x, y, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=(x / 3, y / 3 + 60), button=button)
        self.wait(ticks=1)

    def pick(self, *labels):
        """Click the first choice that begins with each of these words in turn."""
        for label in labels:
            self.wait(0.3)
            choice = next(one for one in self.top.choices if one.words.startswith(label))
            self.click(*choice.box.center)

    def stand_at(self, house, holding=()):
        """Put him at a door with some pages in his hand, as if he had fought for them."""
        door = self.play.driver.rules.levels["village"].door(house)
        self.stand(door.floor, door.x)
        for page in holding:
            self.run.world.page(page).place = PageState.HELD
            self.prince.pages.append(page)
            self.run.account.pages_read[page] = self.run.world.texts[page]
        self.wait(0.5)

    def drop_page(self, house):
        """Lay a page at his feet."""
        page, prince = self.run.world.page(house), self.prince
        page.place, page.floor, page.x, page.y = PageState.FALLEN, prince.floor, prince.x, prince.y
        self.wait(1.0)

    def words(self):
        """Everything written on the next frame."""
        write, written = Lettering.write, []

        def noting(lettering, canvas, text, *args, **style):
            if style.get("alpha", 1) > 0:
                written.append(text)
            write(lettering, canvas, text, *args, **style)

        with patch.object(Lettering, "write", noting), laid_out_afresh():
            self.app.draw()
        return " ".join(written)
