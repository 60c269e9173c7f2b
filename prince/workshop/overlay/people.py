"""Draws the light, weapon and blast ranges of the prince, the figures and thrown objects.

The rules compare places on the ground, never outlines. So everyone has an upright line at their x,
and a blow lands when its bar reaches that line.
"""

from prince.render.canvas import Colour, Point
from prince.sim import drained, sword, torch
from prince.sim.arena import blast, grenade, warden
from prince.sim.context import TickContext
from prince.sim.ground.walking import BLADE_HEIGHT_M
from prince.sim.physics.objects import Body
from prince.sim.states import untouchable
from prince.sim.world import Attack, AttackPhase, DrainedState, Figure, PrinceState, Role, Walker
from prince.workshop.overlay import captions, inks
from prince.workshop.overlay.pen import Pen, arc
from prince.workshop.overlay.reach import cone_outline, horizon

OVERHEAD_M = 2.05
TOUCH_ROW_M = 0.45
SPEAR_ROW_M = 1.35
CAP_M = 0.09
FIGURE_MARGIN_PX = 900  # a charge can reach into the frame from this far outside it


def draw_prince(pen: Pen, ctx: TickContext) -> None:
    """The prince's torch cone, sword reach and caption."""
    prince, tuning = ctx.prince, ctx.tuning
    cone = torch.cone_of(prince, tuning.torch)
    outline = cone_outline(cone, torch.blockers(ctx.world, ctx.rules))
    pen.line(outline, inks.LIGHT, 3 if prince.torch_up else 2, dashed=not prince.torch_up)
    if not prince.torch_up:
        glow_m = torch.glow_m(ctx.level, tuning.torch)
        for from_deg in (0, 168):
            pen.line(arc((prince.x, prince.y), glow_m, from_deg, from_deg + 12), inks.LIGHT, 2)
    pen.line(_upright(prince), inks.SWORD, 2, dashed=untouchable(ctx))
    live = prince.act is PrinceState.SWING and sword.is_cutting(ctx)
    _bar(pen, prince, -sword.BEHIND_M, tuning.sword.reach_m, BLADE_HEIGHT_M, inks.SWORD, live)
    caption = captions.of_prince(ctx)
    pen.tag((prince.x, prince.y + OVERHEAD_M), inks.SWORD, *caption.lines, share=caption.share)


def draw_figures(pen: Pen, ctx: TickContext) -> None:
    """Each figure's lit point, reach and caption. Those near the prince are captioned first."""
    for figure in sorted(ctx.world.figures, key=lambda figure: abs(figure.x - ctx.prince.x)):
        dead = ctx.mode.harm == "health" and figure.state is DrainedState.DOWNED
        if dead or not pen.sees((figure.x, figure.y), FIGURE_MARGIN_PX):
            continue
        colour = inks.HARM if drained.hunting(figure) else inks.IDLE
        if drained.can_be_struck(figure, ctx.rules):
            pen.line(_upright(figure), colour, 2)
        _draw_reach(pen, ctx, figure)
        middle = figure.x, torch.middle_y(figure.y, figure.lane, ctx.tuning)
        if figure.state is DrainedState.WANDER:
            lit = torch.lights(ctx, *middle)
            pen.spot(middle, inks.LIGHT, 9 if lit else 7, solid=lit)
            colour = inks.LIGHT if lit else colour
        elif ctx.mode.waves and blast.is_exposed(figure):
            pen.spot(middle, inks.HARM, 5)
        caption = captions.of_figure(ctx, figure)
        high_m = warden.HEIGHT_M + 0.3 if figure.role is Role.BOSS else OVERHEAD_M
        at = figure.x, figure.y + (0.7 if figure.state is DrainedState.DOWNED else high_m)
        pen.tag(at, colour, *caption.lines, share=caption.share)


def draw_thrown(pen: Pen, ctx: TickContext) -> None:
    """Physics bodies as circles, and the blast range that each grenade will have."""
    world = ctx.world
    for body in (*world.bodies, *(world.weather.pieces if world.weather else ())):
        _draw_body(pen, body, inks.IDLE if body.asleep else inks.WALL)
    for thrown in world.pots:
        _draw_body(pen, thrown, inks.HARM)
        draw_blast(pen, ctx, (thrown.x, thrown.y), made=False)
    if grenade.is_ready(world):
        forecast = grenade.forecast(ctx, ctx.prince.throw_deg)
        if forecast.bursts:
            draw_blast(pen, ctx, forecast.path[-1], made=False)


def draw_blast(pen: Pen, ctx: TickContext, at: Point, *, made: bool) -> None:
    """All that a blast here reaches. One that has not happened yet is dashed."""
    ring = horizon(at, ctx.tuning.grenade.blast_m, ctx.terrain.occluders)
    pen.line(ring, inks.HARM, 4 if made else 2, dashed=not made)
    pen.spot(at, inks.HARM, 7, 4, solid=made)


def _draw_body(pen: Pen, body: Body, colour: Colour) -> None:
    if pen.sees((body.x, body.y), 100):
        pen.line(arc((body.x, body.y), body.radius_m), colour, 2, cased=False)


def _draw_reach(pen: Pen, ctx: TickContext, figure: Figure) -> None:
    tuning = ctx.tuning
    live = figure.state is DrainedState.RUSH and figure.spear is AttackPhase.THRUST
    behaviour = ctx.rules.behaviour_of(figure)
    if behaviour == "guard" and figure.state in (DrainedState.WANDER, DrainedState.RUSH):
        stop_m = tuning.gatekeeper.stop_m
        _bar(pen, figure, -stop_m, stop_m, TOUCH_ROW_M, inks.WALL, False)
        if figure.state is DrainedState.RUSH:
            _bar(pen, figure, 0, tuning.gatekeeper.reach_m, SPEAR_ROW_M, inks.HARM, live)
    elif figure.role is Role.GATEKEEPER:
        if drained.can_be_struck(figure, ctx.rules):
            _bar(pen, figure, 0, tuning.gatekeeper.reach_m, SPEAR_ROW_M, inks.HARM, live)
            x = figure.x + figure.own_facing * tuning.gatekeeper.stop_m
            pen.line([(x, figure.y), (x, figure.y + TOUCH_ROW_M)], inks.WALL)
    elif figure.state is not DrainedState.RUSH or figure.held:
        return
    elif behaviour == "warden":
        reach_m = warden.BODY_M + (0 if live else tuning.castle.charge_m)
        _bar(pen, figure, 0, reach_m, SPEAR_ROW_M, inks.HARM, live)
    elif figure.role is not Role.BOSS:
        touch_m = tuning.drained.touch_m
        _bar(pen, figure, -touch_m, touch_m, TOUCH_ROW_M, inks.HARM, False)
    elif figure.attack is Attack.SWEEP:
        sweep_m, high_m = tuning.warden.sweep_m, tuning.warden.sweep_height_m
        _bar(pen, figure, -sweep_m, sweep_m, high_m, inks.HARM, live)
    else:
        charging = live and figure.attack is Attack.CHARGE
        reach_m = warden.BODY_M if charging else warden.reach_m(figure.attack, tuning.warden)
        _bar(pen, figure, 0, reach_m, SPEAR_ROW_M, inks.HARM, live)


def _upright(walker: Walker) -> list[Point]:
    return [(walker.x, walker.y), (walker.x, walker.y + SPEAR_ROW_M + 0.2)]


def _bar(
    pen: Pen, walker: Walker, from_m: float, to_m: float, high_m: float, colour: Colour, live: bool
) -> None:
    """A reach, in metres ahead of somebody. It is thick on the ticks when a blow is live."""
    y = walker.y + high_m
    ends = [(walker.x + walker.facing * ahead_m, y) for ahead_m in (from_m, to_m)]
    pen.line(ends, colour, 10 if live else 2)
    for x, _ in ends:
        pen.line([(x, y - CAP_M), (x, y + CAP_M)], colour, 2)
