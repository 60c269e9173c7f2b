"""The one door into the rules."""

from prince.sim import (
    bodies,
    checkpoint,
    corpses,
    deal,
    drained,
    gate,
    grenade,
    pages,
    prince,
    waves,
    weather,
)
from prince.sim.events import Event
from prince.sim.intent import Intent
from prince.sim.moment import Moment
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.world import Run


def new_run(rules: Rules, level_name: str, seed: int, wave: int = 1) -> Run:
    """A fresh attempt. A restart is another call to this, so nothing can survive one."""
    world = deal.new_world(rules, level_name, seed)
    if rules.levels[level_name].waves:
        waves.open_arena(world, rules.tuning, seed, wave)
    return Run(seed=seed, world=world, checkpoint=copy_of(world))


def step(run: Run, intent: Intent, rules: Rules) -> list[Event]:
    """Advance one tick and return what happened. A run with an outcome stands still.

    The prince goes before the Drained, so a cut and a touch on the same tick go his way.
    """
    if run.outcome is not None:
        return []
    run.tick += 1
    run.world.ticks += 1
    now = Moment(run, rules)
    prince.update(now, intent)
    drained.update(now)
    if now.world.pots:
        grenade.update(now)
    if now.world.bodies:
        bodies.step(now.world.bodies, now.terrain.solids, now.prince.x)
    if now.world.arena:
        corpses.update(now)
        waves.update(now, now.world.arena)
    if now.level.storm:
        weather.update(now)
    pages.update(now)
    gate.update(now)
    checkpoint.update(now)
    return now.events
