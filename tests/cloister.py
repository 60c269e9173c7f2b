"""The shipped vigil as a stage, on which a test stands its own figures."""

from prince.sim.arena import crowd, relics
from prince.sim.world import Breed, DrainedState, Figure, Role
from tests.scenario import Scenario


class Cloister(Scenario):
    """The prince is on the ground at x = 20, facing right, and the wave has been dealt."""

    @classmethod
    def dealt(cls, rules, wave=2, seed=0, holding=()):
        stage = cls.shipped(rules, "vigil", seed, wave=wave)
        for name in holding:
            relics.take(stage.ctx, stage.arena, name)
        stage.until(lambda: not stage.arena.resting)
        return stage

    @classmethod
    def bare(cls, rules, wave=2, holding=()):
        """With only one sleeper, far off on a gallery, who keeps the wave from ending."""
        stage = cls.dealt(rules, wave, holding=holding)
        stage.world.figures.clear()
        stage.arena.arrived = 0
        stage.add(11, floor=stage.floor("west gallery"))
        return stage

    @property
    def arena(self):
        return self.world.arena

    def add(self, x, state=DrainedState.WANDER, kind="", health=None, floor=0):
        breed = Breed(self.driver.rules.kinds[kind].breed) if kind else Breed.PLAIN
        y = self.ctx.terrain.height(floor, x)
        figure = Figure(id=self.arena.next_id, role=Role.WAVE, floor=floor, x=float(x), y=y)
        figure.kind, figure.breed, figure.state, figure.standing = kind, breed, state, True
        figure.health = health or crowd.full_health(breed, self.ctx.tuning.breed)
        figure.lane = float(state is DrainedState.WANDER and kind != "guard")
        figure.afoot_ticks = 100
        self.arena.next_id += 1
        self.arena.arrived += 1
        self.world.figures.append(figure)
        return figure

    def rushing(self, x, **more):
        return self.add(x, DrainedState.RUSH, **more)

    def clear_wave(self):
        self.world.figures.clear()
        return self.tick()

    def brazier(self, name):
        return self.ctx.level.place(name)
