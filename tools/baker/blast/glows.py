"""Soft things: a blast's light and its mark, the Warden's flare, and a wisp of wind."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, Ink, blur, flat, grid, noise, ramp, rgb, smooth, turn, warp, wave
from tools.baker.light.torchlight import opaque
from tools.baker.scenery.plate import still

GLOW_PX = 320
FLARE_FRAMES, FLARE_FPS = 40, 20
FLARE_SIZE, FLARE_FOOT = (220, 400), 110 + 368j
SIGIL = -170j
COLD = ((0, "#000000"), (0.25, "#06202c"), (0.5, "#1c6470"), (0.75, "#7cd0c8"), (1, "#eefff8"))


def _from_centre() -> Array:
    x, y = grid(GLOW_PX, GLOW_PX)
    return np.asarray((x + 1j * y + 0.5 + 0.5j) / GLOW_PX * 2 - 1 - 1j)


def blast_glow() -> Sheet:
    """The flash's added pass, shot through with faint rays."""
    z = _from_centre()
    r = np.abs(z)
    rays = np.interp(np.angle(z), np.linspace(-np.pi, np.pi, 400), wave(400, 14, 3, 1.8))
    light = np.exp(-r * 2.8) * smooth(1, 0.4, r) * (1 + 0.14 * rays * smooth(0.05, 0.5, r))
    return opaque(light[..., None] * rgb("#ff7a24"), GLOW_PX * (0.5 + 0.5j))


def blast_warm() -> Sheet:
    """The flash's multiply pass, which takes the blue out of the fog."""
    warmth = smooth(1, 0.2, np.abs(_from_centre()))[..., None]
    return opaque(1 - warmth * (1 - rgb("#ff9068")), GLOW_PX * (0.5 + 0.5j))


def scorch() -> Sheet:
    """Soot splashed over the cobbles, and a low heap of char. Pivoted on the ground's edge."""
    k, rng = Ink(320, 90, 160 + 24j), np.random.default_rng(5)
    for ray in turn(rng.uniform(0, 180, 70)) * rng.uniform(60, 150, 70):
        k.stroke([2j, ray.real + 0.36j * ray.imag + 2j], [13, 0.5], alpha=0.6, blur=1.6)
    for x in rng.normal(0, 30, 46):
        k.poly(x + 1j + turn(np.arange(5) * 72) * rng.uniform(1, 9 * np.exp(-abs(x) / 60) + 1, 5))
    for x in rng.normal(0, 24, 7):
        k.stroke([x + 2j, x * 1.3 - 1j * rng.uniform(8, 18)], [3.5, 0.4])
    return still(Frame(k.image(), 160 + 24j))


def _sigil(t: float) -> Array:
    """Rings that close in on the ground, and over them the house's eye, opening."""
    k = Ink(*FLARE_SIZE, FLARE_FOOT)
    ring = turn(np.linspace(0, 360, 60))
    for r in (92, 76, 92 * (1 - t * 3 % 1)):
        k.stroke(r * (ring.real + 0.15j * ring.imag), 2.2, n=1, alpha=smooth(0, 0.15, t))
    for i, ray in enumerate(turn(np.arange(18) * 20 + 130 * t * t)):
        foot = 84 * (ray.real + 0.15j * ray.imag)
        k.stroke([foot, foot - 1j * (8 + 34 * t) * (1 + i % 2)], [2.6, 0], alpha=smooth(0, 0.3, t))
    across = np.linspace(-1, 1, 21)
    opened, shown = smooth(0.4, 0.75, t), smooth(0.15, 0.4, t)
    lower = SIGIL + 52 * across + 22j * (1 - across**2)
    upper = SIGIL + 52 * across + 1j * (22 - 48 * opened) * (1 - across**2)
    for lid in (lower, upper):
        k.stroke(lid, [0.5, 4.5, 0.5], n=1, alpha=shown)
    for z, u in zip(lower[4:-3:3], across[4:-3:3], strict=True):
        k.stroke([z, z + 20 * turn(90 - 50 * u)], [3.4, 0.3], alpha=shown)
    k.ring(SIGIL - 1j, 15, 8, b=366, alpha=smooth(0.55, 0.75, t))
    k.stroke([SIGIL - 13j, SIGIL, SIGIL + 11j], [0, 5, 0], alpha=smooth(0.6, 0.8, t))
    return k.image()[..., 3]


def _flare(frame: int) -> Frame:
    t = (frame + 1) / FLARE_FRAMES
    x, y = grid(*FLARE_SIZE)
    aside, up = x - FLARE_FOOT.real, FLARE_FOOT.imag - y
    risen = y + 300 * t + 500 * t * t
    bend = warp(noise(*FLARE_SIZE, 120, 130, 2, 2.3), x, risen * 0.6) * up * 0.03
    licks = warp(noise(*FLARE_SIZE, 18, 190, 1, 1.7), x + bend, risen)
    burst = smooth(0.82, 0.97, t)
    column = smooth(100, 10, np.abs(aside + bend) * (1 + np.maximum(up, 0) / 500))
    column *= smooth(60 + 330 * t**0.7, -40, up) * smooth(-12, 2, up)
    light = column * (0.2 + 0.3 * t + 0.3 * smooth(-0.4, 1.8, licks)) * smooth(0, 0.25, t)
    light += np.exp(-((aside / (2 + 26 * burst)) ** 2)) * burst * smooth(368, 150, up) * (up > -3)
    lines = _sigil(t)
    light += (0.8 * lines + 0.8 * blur(lines, 5)) * (0.85 + 0.15 * np.sin(t * t * 50))
    light *= smooth(0, 14, np.minimum(np.minimum(x, x[:, ::-1]), y[::-1]))
    return Frame(flat(ramp(np.clip(light, 0, 1), COLD), np.ones_like(x)), FLARE_FOOT)


def flare() -> Sheet:
    """Two seconds of cold fire where the Warden will stand, to be added."""
    frames = map(_flare, range(FLARE_FRAMES))
    return Sheet([Tag("rise", frames, FLARE_FPS, loop=False)], dither=False)


def flare_gloom() -> Sheet:
    """The dark that gathers behind the flare, to be multiplied; added light needs it in fog."""
    z = _from_centre()
    gloom = smooth(
        1, 0.2, np.abs(z) + 0.04 * noise(GLOW_PX, GLOW_PX, 30, 110, 4) * smooth(1, 0.7, np.abs(z))
    )
    return opaque(1 - gloom[..., None] * (1 - rgb("#3c5068")), GLOW_PX * (0.5 + 0.76j))


def wind_streak() -> Sheet:
    """A wisp of torn fog with grit in it, four metres long, flying right."""
    k = Ink(400, 40, 200 + 20j)
    for left, right, y, phase in ((-196, 196, 0, 0), (-150, 90, 6, 0.5), (-40, 150, -6, -0.4)):
        x = np.linspace(left, right, 30)
        line = x + 1j * (y + 5 * np.sin(x / 62 + phase))
        k.stroke(line + 3j, [0, 5, 11, 0], "#16324a", n=1, alpha=0.2, blur=3)
        k.stroke(line, [0, 5, 10, 0], "#d5ece8", n=1, alpha=0.26, blur=2.5)
        k.stroke(line, [0, 1, 2.2, 3.6, 0], "#e8f6f0", n=1, alpha=0.8, blur=0.6)
    rng = np.random.default_rng(3)
    for z in rng.uniform(-150, 190, 9) + 1j * rng.uniform(-15, 15, 9):
        k.stroke([z - rng.uniform(8, 30), z - 3, z], [0, rng.uniform(1, 2.2), 0.4], alpha=0.5)
    return still(Frame(k.image(), 200 + 20j))
