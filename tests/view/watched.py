"""A small level with a scene watching it, so that a test can ask what was drawn, and where."""

from unittest.mock import patch

import numpy as np
import pygame

from prince.app.window import offscreen
from prince.content.sprites.clip import Clip, Frame
from prince.sim.intent import Intent
from prince.view.brush import Brush, Placed
from prince.view.clips.sheets import Sheets
from prince.view.scene import Scene
from prince.view.things.sketch import Sketch
from tests.scenario import Scenario

SHRINK = 4


class Watched(Scenario):
    """Call ``watch`` once the stage is set. From then on the scene sees every tick."""

    scene = None

    def watch(self, clips):
        self.scene = Scene(clips, self.run, self.driver.rules, preload=False)
        self.scene.prewarms = False
        self.canvas = offscreen((1920 // SHRINK, 1080 // SHRINK), "cpu").canvas
        return self

    def tick(self, count=1, **intent):
        for _ in range(count):
            events = self.driver.advance(Intent(**intent))
            self.events += events
            if self.scene:
                self.scene.observe(self.run, self.driver.rules, events)
        return self

    def picture(self, between=1.0):
        """The frame, indexed by x, y and channel."""
        self.canvas.begin()
        self.scene.draw(self.canvas, self.run, self.driver.rules, between)
        return pygame.surfarray.array3d(self.canvas.screenshot()).astype(int)

    def pixel(self, picture, x_m, y_m):
        x, y = self.scene.to_screen(x_m, y_m)
        return picture[int(x / SHRINK), int(y / SHRINK)]

    def drawn(self, between=1.0):
        """Where each clip was put in this frame, by name."""
        return {placed.pose.clip.name: placed for placed in self.everything_drawn(between)}

    def everything_drawn(self, between=1.0):
        """Each pose that was put or stamped in this frame, in order."""
        drawn, put, stamp, picture = [], Brush.put, Brush.stamp, Sheets.picture
        poses, putting = {}, []

        def note_pose(sheets, pose):
            poses[picture(sheets, pose)] = pose
            return picture(sheets, pose)

        def note(brush, placed, **look):
            if look.get("alpha", 1) > 0:
                drawn.append(placed)
            putting.append(placed)
            put(brush, placed, **look)
            putting.pop()

        def note_all(brush, stamps):
            stamps = list(stamps)
            for shown, x_m, y_m, scale, _, angle_deg, flip, _, alpha, _ in stamps:
                if alpha > 0 and shown in poses and not putting:
                    clip = poses[shown].clip
                    facing = -1 if flip != (clip.facing == "left") else 1
                    scale *= clip.pixels_per_metre
                    drawn.append(Placed(poses[shown], x_m, y_m, facing, scale, angle_deg))
            stamp(brush, stamps)

        with (
            patch.multiple(Brush, put=note, stamp=note_all),
            patch.object(Sheets, "picture", note_pose),
            patch.object(Sketch, "add", lambda sketch, draw, *inputs: draw(sketch, *inputs)),
        ):
            self.picture(between)
        return drawn

    def shown(self, prefix):
        """The one clip with this prefix that is on screen."""
        (name,) = (name for name in self.drawn() if name.startswith(prefix) and "_arm_" not in name)
        return name


def warm(pixel):
    return pixel[0] > pixel[2]


def clip_of(image="none.png", count=1, frames=None, **more):
    frames = frames or [Frame((0, 0, 1, 1), (0, 0), (1, 1), (0, 0), 100)] * count
    return Clip(more.pop("name", "clip"), image, tuple(frames), **more)


def alpha_of(picture):
    return np.asarray(pygame.surfarray.array_alpha(picture.pixels())).T.tolist()
