"""The one door into the rules."""

from prince.sim import checkpoint, deal, drained, gate, pages, prince
from prince.sim.events import Event
from prince.sim.intent import Intent
from prince.sim.moment import Moment
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.world import Run


def new_run(rules: Rules, level_name: str, seed: int) -> Run:
    """A fresh attempt. A restart is another call to this, so nothing can survive one."""
    world = deal.new_world(rules, level_name, seed)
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
    pages.update(now)
    gate.update(now)
    checkpoint.update(now)
    return now.events
