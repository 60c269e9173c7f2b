"""The entry points of the rules: ``new_run``, and ``step`` for one fixed timestep."""

from collections.abc import Collection

from prince.sim import drained, prince
from prince.sim.arena import corpses, grenade, waves
from prince.sim.context import TickContext
from prince.sim.events import Event, LevelBegins
from prince.sim.ground import probes
from prince.sim.intent import LET_LOOSE, RESTART, Intent
from prince.sim.physics import bodies
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.storm import crates, weather
from prince.sim.story import checkpoint, deal, houses, pages
from prince.sim.things import table
from prince.sim.world import Run


def new_run(
    rules: Rules,
    level_name: str,
    seed: int,
    wave: int = 1,
    *,
    onward: bool = False,
    room: str | None = None,
) -> Run:
    """A fresh attempt. A restart is another call to this, so nothing can survive one.

    With a ``room``, the prince starts at its entrance.
    """
    world = deal.new_world(rules, level_name, seed, room)
    if rules.mode_of(world).waves:
        waves.open_arena(world, rules, seed, wave)
    return Run(seed=seed, world=world, checkpoint=copy_of(world), onward=onward)


def step(run: Run, intent: Intent, rules: Rules, probing: Collection[str] = ()) -> list[Event]:
    """Advance one tick and return what happened. A run with an outcome stands still.

    The prince goes before the Drained, so a cut and a touch on the same tick favour him.
    """
    if run.outcome is not None:
        return []
    run.tick += 1
    run.world.ticks += 1
    ctx = TickContext(run, rules, probing)
    stood_on = ctx.prince.floor if ctx.prince.grounded else None
    prince.update(ctx, intent)
    drained.update(ctx)
    if ctx.world.pots:
        grenade.update(ctx)
    if intent.pressed & LET_LOOSE:
        crates.let_loose(ctx)
    if ctx.world.bodies:
        crates.push(ctx)
        bodies.step(ctx.world.bodies, ctx.terrain.solids, ctx.prince.x)
    if ctx.world.arena:
        corpses.update(ctx)
        waves.update(ctx, ctx.world.arena)
    if ctx.level.storm:
        weather.update(ctx)
    pages.update(ctx)
    if ctx.prince.inside:
        houses.update(ctx)
    table.update(ctx)
    checkpoint.update(ctx, bool(intent.pressed & RESTART))
    if probing:
        probes.feet(ctx, stood_on)
    if run.outcome == "finished" and run.onward and ctx.level.next in rules.levels:
        _enter_next_level(ctx, ctx.level.next)
    return ctx.events


def _enter_next_level(ctx: TickContext, level_name: str) -> None:
    run = ctx.run
    run.outcome, run.world = None, deal.new_world(ctx.rules, level_name, run.seed)
    run.checkpoint = copy_of(run.world)
    ctx.emit(LevelBegins(level_name))
    ctx.events += deal.opening(run.world, ctx.rules.levels[level_name])
