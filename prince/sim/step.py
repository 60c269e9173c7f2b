"""The one door into the rules."""

from collections.abc import Collection

from prince.sim import drained, prince
from prince.sim.arena import corpses, grenade, waves
from prince.sim.context import Moment
from prince.sim.events import Event, LevelBegins
from prince.sim.ground import probes
from prince.sim.intent import Intent
from prince.sim.physics import bodies
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.storm import weather
from prince.sim.story import checkpoint, deal, houses, pages
from prince.sim.things import gate
from prince.sim.world import Run


def new_run(
    rules: Rules, level_name: str, seed: int, wave: int = 1, *, onward: bool = False
) -> Run:
    """A fresh attempt. A restart is another call to this, so nothing can survive one."""
    world = deal.new_world(rules, level_name, seed)
    if rules.levels[level_name].waves:
        waves.open_arena(world, rules.tuning, seed, wave)
    return Run(seed=seed, world=world, checkpoint=copy_of(world), onward=onward)


def step(run: Run, intent: Intent, rules: Rules, probing: Collection[str] = ()) -> list[Event]:
    """Advance one tick and return what happened. A run with an outcome stands still.

    The prince goes before the Drained, so a cut and a touch on the same tick go his way.
    """
    if run.outcome is not None:
        return []
    run.tick += 1
    run.world.ticks += 1
    now = Moment(run, rules, probing)
    stood_on = now.prince.floor if now.prince.grounded else None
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
    if now.prince.inside:
        houses.update(now)
    gate.update(now)
    checkpoint.update(now)
    if probing:
        probes.feet(now, stood_on)
    if run.outcome == "finished" and run.onward and now.level.next in rules.levels:
        _walk_on(now, now.level.next)
    return now.events


def _walk_on(now: Moment, level_name: str) -> None:
    run = now.run
    run.outcome, run.world = None, deal.new_world(now.rules, level_name, run.seed)
    run.checkpoint = copy_of(run.world)
    now.tell(LevelBegins(level_name))
    now.events += deal.opening(run.world, now.rules.levels[level_name])
