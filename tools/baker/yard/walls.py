"""The stone that rings the yard. All of it is fogged but the end walls, which are solid."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, smooth, tint, turn
from tools.baker.scenery.fittings import chain, crow, lantern
from tools.baker.scenery.masonry import STONE, arch, crenels, shade, spire, stonework, voussoirs
from tools.baker.scenery.night import benighted
from tools.baker.scenery.plants import grass, ivy
from tools.baker.scenery.plate import (
    Air,
    Plate,
    develop,
    mirrored,
    outline,
    rectangle,
    still,
    tone,
)

GATE_WIDTH_PX, GATE_HEIGHT_PX = 310, 440
WALL_WALK_PX = 250
GARGOYLE = outline(
    "0,14 6,-8 16,-24 4,-40 10,-46 2,-62 12,-64 8,-92 30,-78 40,-80 36,-70 42,-36 54,-40 58,-48 "
    "52,-66 66,-52 76,-48 80,-42 92,-38 90,-31 76,-33 86,-23 80,-21 64,-28 54,-18 52,4 62,10 "
    "66,14 66,24 36,28 16,44 0,70"
)


def _drum(k: Plate, x: float, r: float, top: float, bottom: float, value: float) -> None:
    """A round tower's courses, which narrow toward its sides and are lit from the right."""
    k.poly(rectangle(x - r, top, x + r, bottom), tone(value * 0.45))
    with k.inside(rectangle(x - r - 2, top, x + r + 2, bottom)):
        for y in np.arange(top, bottom + 20, 19):
            left = -np.pi / 2 - k.rng.uniform(0, 0.3)
            while left < np.pi / 2:
                span = k.rng.uniform(24, 46) / r
                about = np.clip(left + STONE.real * (span - 2.4 / r), -np.pi / 2, np.pi / 2)
                down = y + STONE.imag * 16.6 - np.cos(about) * min(13, -y / 40)
                stone = k.jitter(x + r * np.sin(about) + 1j * down, 0.6)
                moon = 0.45 + 0.95 * max(0, np.cos(left + span / 2 - 0.95))
                face = value * moon * (0.7 + 0.6 * k.rng.random() ** 2)
                k.poly(stone, tone(face))
                k.stroke(stone[:4] + 1j, [0.4, 1.6, 0.4], tone(face * 1.45), n=1)
                left += span


def _crown(k: Plate, x: float, r: float, y: float, value: float, roofed: bool) -> None:
    """A round battlement on a ring of little arches; `y` is where it leaves the tower."""
    if roofed:
        cone = spire(k, complex(x, y - 88), 2 * r, 1.62 * r)
        with k.inside(cone):
            lit = complex(x, y - 88) + r * outline("0,-1.6 .3,-.55 .8,0")
            k.stroke(lit, [4, 40], tone(0.2), blur=7)
            for row in np.arange(cone.imag.min(), y - 80, 11):
                k.stroke(complex(x, row) + outline("-130,8 0,0 130,8"), 1.4)
    shade(k, rectangle(x - r, y - 10, x + r, y + 34), 14, 0.6)
    wide = r + 17
    k.poly(complex(x, y) + mirrored(np.array([r + 14j, wide - 12j])), tone(value * 0.55))
    _drum(k, x, wide, y - 92, y - 10, value)
    for about in np.linspace(-1.3, 1.3, 9):
        foot = complex(x + wide * np.sin(about) * 0.97, y + 6 - 8 * np.cos(about))
        k.poly(arch(foot, 21 * np.cos(about), 32), tone(0.02))
    for about in np.linspace(-1.05, 1.05, 4):
        gap = 30 * np.cos(about)
        behind = tone(0) if roofed else None
        k.box(x + wide * np.sin(about) - gap / 2, y - 93, gap, 29, behind)


def _loophole(k: Plate, foot: complex, value: float) -> None:
    voussoirs(k, arch(foot, 10, 62), 9, value)
    k.poly(arch(foot, 10, 62))
    k.box(foot.real - 13, foot.imag - 38, 26, 6)


def _portcullis(k: Plate, opening: Array, tips_px: float) -> None:
    with k.inside(opening):
        for x in np.arange(-140, 141, 28):
            k.stroke([x - 1j * GATE_HEIGHT_PX, complex(x, tips_px - 16)], 6, tone(0))
            k.poly(complex(x, tips_px) + outline("-6,-20 6,-20 0,8"), tone(0))
        for y in np.arange(tips_px - 34, -GATE_HEIGHT_PX, -30):
            k.box(-160, y, 320, 6, tone(0))


def _arms_of_the_house(k: Plate, z: complex) -> None:
    """A shield bearing a shut eye."""
    shield = mirrored(outline("0,-40 16,-34 32,-38 33,0 22,26 0,44"))
    shade(k, z + 4 + 6j + shield * 1.15, 5)
    k.poly(z + shield * 1.14, tone(0.5))
    k.poly(z + shield, tone(0.14))
    k.ring(z - 26j, 28, [1, 5, 1], tone(0.62), 38, 142)
    for ray in turn(np.linspace(56, 124, 5)):
        k.stroke(z - 26j + ray * np.array([29, 42]), [3.4, 0.6], tone(0.62))


def gatehouse() -> Sheet:
    """Two drum towers, and between them the great arch under its raised portcullis."""
    k = Plate(-470, -930, 470, 10, 12)
    k.poly(outline("-170,-590 -128,-690 128,-690 170,-590"), tone(0.05))
    for y in range(-682, -590, 11):
        k.box(-170, y, 340, 1.5, tone(0.2), atop=True)
    k.stroke(outline("-134,-692 0,-688 134,-692"), 5)
    for x in (-128, 128):
        k.poly(x - 690j + mirrored(outline("3,0 2,-14 5,-18 .4,-40")))
    stonework(k, np.r_[-220 + 10j, crenels(-220, 220, -600, 27), 220 + 10j], 19, 0.3)
    shade(k, rectangle(-220, -566, 220, -540), 10, 0.5)
    for x in range(-180, 181, 24):
        k.poly(arch(x - 552j, 15, 28), tone(0.03))
    k.box(-220, -586, 440, 4, tone(0.48))
    for grown, depth, value in ((44, 20, 0.3), (0, 22, 0.5)):
        voussoirs(k, arch(10j, GATE_WIDTH_PX + grown, GATE_HEIGHT_PX + grown * 0.6), depth, value)
    opening = arch(12j, GATE_WIDTH_PX, GATE_HEIGHT_PX)
    k.poly(opening, tone(0.1))
    k.poly(arch(-6 + 12j, GATE_WIDTH_PX - 34, GATE_HEIGHT_PX - 22), None)
    _portcullis(k, opening, -278)
    _arms_of_the_house(k, -500j)
    for side in (-1, 1):
        x = side * 312
        shade(k, rectangle(x - 136, -640, x + 136, 10), 14, 0.55)
        _drum(k, x, 112, -640, 10, 0.3)
        _crown(k, x, 112, -610, 0.28, roofed=side < 0)
        for z in (x - side * 62 - 470j, x + side * 58 - 300j):
            _loophole(k, z, 0.4)
        chain(k, side * 132 - 500j, side * 236 - 404j, 44, 9)
        k.stroke([side * 214 - 250j, side * 160 - 254j], 4)
        with k.at(side * 170 - 254j, 0.62):
            lantern(k, 0j)
    ivy(k, outline("-400,0 -396,-200 -410,-380 -384,-560"), 30)
    ivy(k, outline("250,0 226,-160 236,-330"), 22)
    for z, facing in ((-60 - 690j, 1), (34 - 690j, -1), (420 - 702j, -1)):
        with k.at(z, 0.6):
            crow(k, 0j, facing)
    img = develop(k, Air("#040a12", -500, -90, 0.72, 0.4, grime=0.22))
    return still(k.frame(benighted(k, img)))


def curtain(seed: int, breach_px: int) -> Sheet:
    """Fourteen metres of arcaded wall, fallen in at one place. Pivoted at its middle."""
    k = Plate(-580, -330, 580, 10, seed)
    top = k.jitter(crenels(-580, 580, -WALL_WALK_PX - 22, 26), 1.0)
    stonework(k, np.r_[-580 + 10j, top, 580 + 10j], 18, 0.32)
    shade(k, rectangle(-580, -WALL_WALK_PX, 580, 22 - WALL_WALK_PX), 8, 0.5)
    k.box(-580, -WALL_WALK_PX - 3, 1160, 5, tone(0.5))
    for x in range(-480, 481, 192):
        recess = arch(x + 10j, 112, 200)
        voussoirs(k, recess, 14, 0.42)
        k.poly(recess, alpha=0.4)
        k.poly(arch(x - 76j, 24, 74), None)
        k.stroke([x - 76j, x - 150j], 2.4)
        pier = x + 96 + mirrored(outline("21,10 20,-120 14,-138 14,-206 0,-228"))
        shade(k, pier + 9, 6, 0.6)
        stonework(k, pier, 16, 0.4)
    steps = np.repeat(np.linspace(-130, 130, 15), 2)[1:-1]
    depths = np.repeat(190 * smooth(150, 10, np.abs(steps[::2] + 9)) + k.rng.normal(0, 9, 14), 2)
    breach = breach_px + steps + 1j * (depths - WALL_WALK_PX - 50)
    k.poly(np.r_[breach_px - 130 - 330j, breach, breach_px + 130 - 330j], None)
    for x in (breach_px - 170, breach_px + 190, -breach_px * 8 // 5):
        ivy(k, x + outline("0,0 12,-100 -8,-190 10,-270"), 20)
    weeds = k.rng.choice(top.real[np.abs(top.real - breach_px) > 150], 50) + k.rng.normal(0, 4, 50)
    grass(k, lambda x: complex(x, -WALL_WALK_PX - 20), weeds, 22)
    return still(k.frame(develop(k, Air("#0c1c26", -560, -70, 0.73, 0.3, grime=0.22))))


def corner_tower() -> Sheet:
    """The tower at the yard's west end, pivoted on its axis, with the door they come in by."""
    k = Plate(-170, -1110, 230, 10, 5)
    _drum(k, 0, 124, -780, 10, 0.28)
    _crown(k, 0, 124, -740, 0.26, roofed=True)
    door = arch(46 + 10j, 92, 200)
    voussoirs(k, door, 15, 0.44)
    k.poly(door, tone(0.9))
    with k.inside(door):
        for x in range(6, 92, 16):
            k.stroke([x - 200j, x - 158j, x - 146j], [4, 4, 0.4])
        k.box(0, -170, 92, 4)
    for z in (62 - 380j, 24 - 580j):
        _loophole(k, z, 0.4)
    k.poly(120 - 670j + GARGOYLE, tone(0.06))
    ivy(k, outline("116,0 112,-200 104,-380 116,-540"), 22)
    img = develop(k, Air("#040a12", -680, -140, 0.66, 0.35, grime=0.22))
    return still(k.frame(benighted(k, img)))


def end_wall() -> Sheet:
    """The solid west wall, pivoted at the foot of its face."""
    k = Plate(-70, -1440, 30, 30, 7)
    k.poly(rectangle(-70, -1440, -5, 30))
    for y in range(-1440, 30, 30):
        quoin = STONE.real * 70 - 70 + k.rng.uniform(-3, 2) + 1j * (y + STONE.imag * 28)
        k.poly(k.jitter(quoin, 0.7), tone(k.rng.uniform(0.01, 0.07)))
    for y in (0, -460, -860):
        ivy(k, 1j * y + outline("-8,0 -4,-90 -8,-200"), 9)
    img = develop(k, Air("#030407", -1, 0, 0, 0.2))
    return still(k.frame(tint(img, "#030407", smooth(-120, 10, k.y))))
