"""A designer at a running game, which was started as ``prince play`` starts it."""

import argparse
import time

import pygame

from prince.app.loop import App
from prince.app.run_config import RunConfig
from prince.app.screens.play import PlayScreen
from prince.app.window import open_window
from prince.cli import play
from prince.cli.options import content_of, driver_of
from prince.cli.workshop import workshop_of
from prince.tuning import values
from tests.app.sitting import Sitting
from tests.app.virtual_pad import allow_unfocused_input

PATIENCE_S = 20  # only so that a fault fails a test instead of hanging it


class Designer(Sitting):
    def __init__(self, words, content=None, canvas="cpu"):
        parser = argparse.ArgumentParser()
        play.add_arguments(parser)
        args = parser.parse_args(list(map(str, words)))
        content = content or content_of(args)
        driver = driver_of(args, content)
        allow_unfocused_input()  # SDL reads it once, and later tests plug in pads
        super().__init__(App(open_window((640, 480), canvas, hidden=True)))
        self.night = RunConfig(driver.rules, content.clips, driver.run.world.level, 7)
        self.app.stack.start(PlayScreen(self.app.stack, self.night))
        self.app.tool_host = self.workshop = workshop_of(args, content, self.app)
        pygame.event.clear()
        self.wait(ticks=1)

    def close(self):
        self.workshop.close()
        self.app.close()

    @property
    def rules(self):
        return self.play.driver.rules

    @property
    def problems(self):
        return " ".join(map(str, self.workshop.live.reloader.problems))

    def value(self, key):
        return values(self.rules.tuning)[key]

    def until(self, met):
        """Let the game run until something is so."""
        give_up = time.monotonic() + PATIENCE_S
        while not met():
            assert time.monotonic() < give_up, self.problems
            self.wait(ticks=1)
            time.sleep(0.005)

    def look(self):
        """Let a frame pass, and draw it: events go to the widgets as they were last drawn."""
        self.wait(ticks=1)
        self.app.draw()

    def place(self, key, share=0.5):
        box = next(spot.box for spot in self.workshop.widgets.focus.areas if spot.key == key)
        return box[0] + box[2] * share, box[1] + box[3] / 2

    def press(self, key):
        self.click(*self.place(key))
        self.look()

    def mouse(self, kind, x, y):
        self.post(kind, pos=(x / 3, y / 3 + 60), button=pygame.BUTTON_LEFT)

    def drag(self, key, *shares):
        self.mouse(pygame.MOUSEBUTTONDOWN, *self.place(key, shares[0]))
        for share in shares:
            self.point(*self.place(key, share))
        self.mouse(pygame.MOUSEBUTTONUP, *self.place(key, shares[-1]))
        self.look()

    def chord(self, letter):
        key, scancode = ord(letter), getattr(pygame, f"KSCAN_{letter.upper()}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, scancode=scancode, mod=pygame.KMOD_LCTRL)
        self.look()

    def type(self, text):
        """As SDL sends it: each letter's key, and then its text."""
        for letter in text:
            if letter.isalpha():
                self.key(letter.upper())
            self.post(pygame.TEXTINPUT, text=letter)
            if letter.isalpha():
                self.key(letter.upper(), down=False)
        self.look()

    def hit(self, *names):
        for name in names:
            self.tap(name)
            self.app.draw()

    def search(self, words):
        self.chord("f")
        self.type(words)

    def enter(self, key, text):
        """Find a tunable in the open panel, and type a value for it."""
        self.search(key)
        self.press((key, "value"))
        self.type(text)
        self.hit("RETURN")

    def restart(self):
        before = self.play
        before.navigation.restart(self.run.seed)
        self.wait(ticks=1)
        assert self.play is not before
