"""Draws a Drained: a tinted mask, its colours or a warm rim, a scrap at the belt and an eye.

A wave's figures have no scrap, and a wounded one shows its health as pips. Those that arrive
walking take only one colour.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct, structs

from prince.content.levels.kind import Behaviour
from prince.render import shapes
from prince.render.canvas import ADD, WHITE, Colour, Picture, Point, Sprite
from prince.sim.context import TickContext
from prince.sim.world import DOWNED, WAVE, Figure, World
from prince.view import palette
from prince.view.actors.crowd import EYE_GLOW, Crowd, eye_of, halo_of, pips_of
from prince.view.actors.drained_colour import Colouring
from prince.view.actors.drained_painting import draw_colour
from prince.view.actors.drained_props import UNMARKED_EYE, blindfold_of, lantern_of, worn_of
from prince.view.actors.drained_shading import Lit, light_on
from prince.view.actors.dyes import wash_of
from prince.view.brush import SHAPE_SCALE, Brush, Cutout, Placed
from prince.view.clips.figure_clips import WORN
from prince.view.clips.player import at_half_rate
from prince.view.easing import ease, mix_colour
from prince.view.effects import outlines
from prince.view.lighting.beam import Fire

UNMARKED_PAGE: Final = (-0.24, 1.0)
GAP: Final[Colour] = (96, 134, 150)
GAP_M: Final = 0.03
EDGE_M: Final = 0.025
WAVE_RIM_M: Final = 0.016
RIM_ALPHA: Final = 0.9
PIPS_ABOVE_EYE_M: Final = 0.55
PAPER_SCALE: Final = 1.5
KNOWN_PAPER: Final = 0.5  # the ``paper`` of a known carrier, out of the light
UNLIT_ART: Final[Colour] = (88, 100, 118)  # multiplies full-colour art, away from the torch
UNLIT_WORN: Final[Colour] = (44, 48, 60)
RAG: Final[Colour] = (96, 68, 50)  # far from paper's colour, whatever its owner wears
WASH_STAGES: Final = 4
SOCKET_SCALE: Final = 0.4
EYE_GLARE: Final = ((shapes.SOFT, 1.2, 0.3), (shapes.STAR, 0.7, 0.9))  # shape, scale and alpha
FIRE_IN_EYE: Final = ((0.36, palette.FIRE), (0.16, palette.PAGE))  # scale and colour


class FigureLook(Struct, frozen=True, gc=False):
    """How one figure appears in one frame. Its shares run from 0 to 1."""

    poses: list[tuple[Placed, float]]  # with their alphas: any that is fading out, then the current
    ink: Colour
    presence: float = 1.0
    warmth: float = 0.0
    eye: float = 0.0
    paper: float = 0.0
    width: float = 1.0
    colour: Colouring | None = None  # with none, art that has its own colours is not darkened
    fire_x_m: float | None = None  # where its ``warmth`` comes from, if not from the torch
    behaviour: Behaviour = "hunter"
    in_crowd: bool = False  # it gets a broad edge, to cut it from those behind it
    entranced: bool = False  # a fire has drawn it, and shows in its eye

    @property
    def coloured(self) -> float:
        """The share of its colour that shows, taken over the whole figure."""
        colour = self.colour
        return colour.alpha * colour.spread * (1 - colour.drained) if colour else 0.0

    @property
    def body(self) -> Placed:
        """The current pose."""
        return self.poses[-1][0]

    @property
    def foremost(self) -> Placed:
        """The pose that shows most."""
        (first, first_alpha), (last, last_alpha) = self.poses[0], self.poses[-1]
        return first if first_alpha >= last_alpha else last


class Lane:
    """Draws the figures of one lane, lit by the torch and by any blasts.

    Wave figures are added to the ``crowd``, whose eyes and pips go over them all.
    """

    def __init__(
        self,
        brush: Brush,
        ctx: TickContext,
        flame: Point,
        fires: Sequence[Fire] = (),
        crowd: Crowd | None = None,
    ) -> None:
        self._brush, self._ctx, self._crowd = brush, ctx, crowd
        self._flame, self._fires = flame, fires
        self._shadow = brush.playing("contact_shadow")
        self._eyes_show = not ctx.level.dark  # in the dark they go over the light map

    def draw(self, figure: Figure, look: FigureLook) -> None:
        """Draw a figure over those drawn before it."""
        coloured = look.coloured
        if self._crowd and figure.role is WAVE and not (figure.standing and coloured):
            self._add_to(self._crowd, figure, look)
            return
        if self._crowd:
            self._crowd.draw_bodies()
        self._draw_body(figure, look, coloured)
        if figure.health is None and (figure.carries or not (figure.kind or look.in_crowd)):
            _draw_scrap(self._brush, figure, look, self._ctx.world)
        if figure.person and self._brush.art.has(worn := WORN + figure.person):
            lit, fallen = round(coloured * WASH_STAGES) / WASH_STAGES, figure.state is DOWNED
            placed = worn_of(self._brush, worn, look.foremost, look.width, fallen=fallen)
            self._brush.put(placed, tint=mix_colour(UNLIT_WORN, WHITE, lit), alpha=look.presence)
        if look.behaviour == "lamplighter":
            lamp = lantern_of(self._brush, look.foremost, look.width, figure.lantern, look.presence)
            if self._crowd and figure.lantern:  # those who gather round it must not hide it
                self._crowd.over += lamp
            else:
                self._brush.stamp(lamp)
        # An opening eye would not show on a pale face.
        if look.behaviour != "warden" and (socket := look.eye * coloured):
            at, alpha = look.foremost.point("eye", UNMARKED_EYE, look.width), min(1, 2 * socket)
            self._brush.shape(shapes.SOFT, at, palette.INK, scale=SOCKET_SCALE, alpha=alpha)
        if look.eye > 0 and self._eyes_show:
            body, eye = look.foremost, self._brush.cutout("eye")
            at = body.point("eye", UNMARKED_EYE, look.width)
            self._brush.stamp(_eye(self._brush, eye, at, body, look))

    def _draw_body(self, figure: Figure, look: FigureLook, coloured: float) -> None:
        brush, body, width = self._brush, look.body, look.width
        lit, poses, batch = self._light(figure, body, look), look.poses, []
        if figure.state is not DOWNED:
            shadow = Placed(self._shadow, body.x_m, body.y_m, 1, 0.8)
            batch.append(brush.stamp_of(self._shadow, shadow, WHITE, 0.6 * look.presence))
        edged = look.in_crowd and body.pose.clip.mask
        rim = 0.0 if edged or coloured >= 1 else lit.warmth * RIM_ALPHA
        if width != 1:
            poses = [(structs.replace(one, scale=one.scale * width), share) for one, share in poses]
        elif edged:
            batch.append(_edge(brush, look, lit))
        for placed, share in poses:
            alpha, tint = share * look.presence, look.ink if placed.pose.clip.mask else WHITE
            if not placed.pose.clip.mask and look.colour and figure.health is None:
                tint = mix_colour(UNLIT_ART, WHITE, round(lit.glow * WASH_STAGES) / WASH_STAGES)
            batch.append(brush.sprite(placed, tint, alpha, 1 / width))
            if rim:
                batch.append(
                    brush.rim_of(placed, lit.from_x_m, palette.RIM, rim * alpha, 1 / width)
                )
        brush.stamp(batch)
        for placed, share in poses:
            if look.colour and look.colour.alpha:
                draw_colour(brush, placed, look.colour, share * look.presence, 1 / width)
            brush.outline(placed, outlines.FIGURE, share * look.presence)

    def _add_to(self, crowd: Crowd, figure: Figure, look: FigureLook) -> None:
        brush = self._brush
        if fine := crowd.fineness(figure.id):
            self._add_finely(crowd, figure, look, fine)
            body = look.foremost
            pose = body.pose
        else:
            body = look.body
            pose = at_half_rate(body.pose)
            crowd.bodies.append(brush.stamp_of(pose, body, _washed(look), look.presence))
        if brush.display_options.outlines:
            crowd.draw_bodies()
            brush.outline(structs.replace(body, pose=pose), outlines.FIGURE, look.presence)
        if self._eyes_show:
            if look.eye > 0.0:
                crowd.add_eye(body.point("eye", UNMARKED_EYE), body.facing, look.eye, fine)
            if figure.health and figure.health < figure.full_health:
                crowd.over += _pips(body, figure.health, self._ctx)

    def _add_finely(self, crowd: Crowd, figure: Figure, look: FigureLook, fine: float) -> None:
        """Add a figure in full detail: with an edge, and cross-fading from its last clip.

        A mask's edge is the same picture again, a little aside, so a crowd needs no others.
        """
        brush, body, lit = self._brush, look.foremost, self._light(figure, look.body, look)
        warmth, edges, ink = lit.warmth * fine, [], _washed(look)
        if body.pose.clip.mask:
            if parted := lit.glow * fine * (figure.state is not DOWNED):
                # A margin of fog down its back, in place of a rim, cuts it from those behind it.
                edges.append((-body.facing * GAP_M, GAP, min(1.0, 4 * parted)))
                warmth = max(0.0, (warmth - lit.glow) / max(1 - lit.glow, 0.01))
            if ink != look.ink:
                edges = [(side * WAVE_RIM_M, look.ink, 1.0) for side in (-1, 1)]
            elif warmth:
                aside_m = math.copysign(WAVE_RIM_M, lit.from_x_m - body.x_m)
                edges.append((aside_m, palette.RIM, warmth * RIM_ALPHA))
        for aside_m, colour, alpha in edges:
            behind = structs.replace(body, x_m=body.x_m + aside_m, y_m=body.y_m + abs(aside_m) / 2)
            crowd.bodies.append(brush.stamp_of(body.pose, behind, colour, alpha * look.presence**4))
        for placed, alpha in look.poses:
            crowd.bodies.append(brush.stamp_of(placed.pose, body, ink, alpha * look.presence))
        if warmth and not body.pose.clip.mask:
            crowd.draw_bodies()
            brush.rim(body, lit.from_x_m, palette.RIM, warmth * look.presence * RIM_ALPHA)

    def _light(self, figure: Figure, body: Placed, look: FigureLook) -> Lit:
        lit = light_on(
            body, figure, look.warmth, self._flame, self._ctx.prince.torch_up, self._fires
        )
        if look.fire_x_m is not None and lit.warmth == look.warmth:
            return Lit(lit.glow, lit.warmth, look.fire_x_m)
        return lit


def draw_eyes_in_dark(
    brush: Brush, looks: Iterable[tuple[Figure, FigureLook]], ctx: TickContext
) -> None:
    """Draw only what the dark does not hide: eyes, and the health of a wave's wounded."""
    eye, batch = brush.cutout("eye"), []
    for figure, look in looks:
        body = look.body
        at = body.point("eye", UNMARKED_EYE, look.width)
        sprites = _eye(brush, eye, at, body, look)
        if not (look.entranced or look.behaviour == "warden"):
            batch.append(sprites.pop(0))  # its halo, which a GPU draws together with the soft glare
            for shape, scale, alpha in EYE_GLARE[look.in_crowd :]:
                batch.append(_glow(shape, at, scale, EYE_GLOW, alpha * look.eye))
        batch += sprites
        if figure.health and figure.health < figure.full_health and figure.role is WAVE:
            batch += _pips(look.foremost, figure.health, ctx)
    brush.stamp(batch)


def _pips(body: Placed, health: float, ctx: TickContext) -> list[Sprite]:
    x_m, y_m = body.point("eye", UNMARKED_EYE)
    cuts = health / ctx.tuning.arena.sword_damage
    return pips_of((body.x_m + x_m) / 2, y_m + PIPS_ABOVE_EYE_M, cuts)


def _edge(brush: Brush, look: FigureLook, lit: Lit) -> Sprite:
    """The same picture again, a little aside: warm toward a light, or else fog down its back."""
    body, warmth = look.foremost, round(lit.warmth * WASH_STAGES) / WASH_STAGES
    side = math.copysign(1, lit.from_x_m - body.x_m) if warmth else -body.facing
    behind = structs.replace(body, x_m=body.x_m + side * EDGE_M, y_m=body.y_m + EDGE_M / 2)
    alpha = max(warmth, 0.6) * RIM_ALPHA * look.presence**4
    return brush.stamp_of(body.pose, behind, palette.RIM if warmth else GAP, alpha)


def _washed(look: FigureLook) -> Colour:
    """A wave figure's ink, which the light turns to one dye."""
    if not (look.colour and look.colour.alpha):
        return look.ink
    share = round(look.coloured * WASH_STAGES) / WASH_STAGES
    return mix_colour(look.ink, wash_of(look.colour.outfit), share)


def _eye(brush: Brush, eye: Cutout, at: Point, body: Placed, look: FigureLook) -> list[Sprite]:
    if look.behaviour == "warden":
        return blindfold_of(brush, body, look.width, look.eye * (1 - look.coloured))
    if look.entranced:
        return [_glow(shapes.SOFT, at, scale, colour, look.eye) for scale, colour in FIRE_IN_EYE]
    return [halo_of(at, look.eye), eye_of(eye, at, body.facing, look.eye)]


def _glow(shape: Picture, at: Point, scale: float, colour: Colour, alpha: float) -> Sprite:
    return shape, at[0], at[1], scale * SHAPE_SCALE, 1.0, 0.0, False, colour, alpha, ADD


def _draw_scrap(brush: Brush, figure: Figure, look: FigureLook, world: World) -> None:
    """A corner of paper on a carrier. The others have a rag, so that it is no giveaway."""
    carrying = world.has_its_page(figure)
    if figure.carries and not carrying:
        return
    body = look.foremost
    x_m, y_m = body.point("page", UNMARKED_PAGE, look.width)
    scrap = structs.replace(body, x_m=x_m, y_m=y_m, slope=0.0)
    if not (carrying and look.paper >= KNOWN_PAPER):
        name = "page_corner" if carrying else "rag"
        ink = mix_colour(look.ink, RAG, look.coloured)
        brush.silhouette(structs.replace(scrap, pose=brush.playing(name)), ink, look.presence)
    if carrying and (plain := look.paper * look.presence):
        at = x_m, y_m + 0.06
        brush.shape(shapes.SOFT, at, palette.PAGE, scale=1.6, alpha=0.22 * plain, blend=ADD)
        paper, scale = brush.playing("page_lit"), body.scale * PAPER_SCALE
        tint = mix_colour(palette.UNLIT_PAGE, WHITE, ease(KNOWN_PAPER, 1, look.paper))
        alpha = min(1.0, look.paper / KNOWN_PAPER) * look.presence
        brush.put(structs.replace(scrap, pose=paper, scale=scale), tint=tint, alpha=alpha)
