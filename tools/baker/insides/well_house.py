"""Inside the well house: a keeper's room hung with pails, the wheel tower, and the cistern."""

import numpy as np

from tools.baker.ink import turn
from tools.baker.insides import fabric, furniture
from tools.baker.insides.fabric import limed_stone, soot, timbers, window
from tools.baker.insides.furniture import COPPER, IRON, OAK, STRAW, WOOD, coil, shelf
from tools.baker.insides.room import Plan, Room
from tools.baker.scenery.fittings import chain
from tools.baker.scenery.masonry import arch, stonework, voussoirs
from tools.baker.scenery.plants import fern, ivy
from tools.baker.scenery.plate import mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import boards

CEILING = "-210,-548 -180,-574 400,-622 440,-590 490,-624 536,-700 582,-624 630,-570"
PLAN = Plan(-210, 630, 390, CEILING, down=(150, 510))


def _pail(k: Room, hook: complex, scale: float = 1) -> None:
    with k.at(hook, scale, k.rng.normal(0, 3)):
        k.ring(22j, 21, 2.4, IRON, a=180, b=360)
        k.solid(mirrored(outline("17,62 23,22")), WOOD if k.rng.random() < 0.7 else COPPER)
        k.rods(0j, "-23,29 23,29 -19,54 19,54", 3.5, IRON)
        k.rods(0j, "-8,23 -6,62 8,23 6,62", 1, IRON)


def _gear(k: Room, hub: complex, r: float) -> None:
    for way in turn(np.linspace(0, 360, int(r / 3.4), endpoint=False)):
        k.stroke([hub + way * r, hub + way * (r + 14)], [9, 6], OAK, n=1)
    for way in turn(np.arange(6) * 60 + r):
        k.stroke([hub, hub + way * r], [r * 0.15, r * 0.09], OAK)
    k.ring(hub, r - 3, r * 0.19, WOOD, b=365)
    k.ring(hub, r * 1.04, 1.4, tone(0.55), a=170, b=290)
    k.disc(hub, r * 0.2, IRON)
    k.disc(hub, r * 0.07, tone(0.55))


def _walls(k: Room) -> None:
    boards(k, rectangle(-225, -640, 390, -360), 24, 0.5)
    limed_stone(k, rectangle(-225, -364, 390, 0), 33, 0.53, 0.55)
    limed_stone(k, rectangle(390, -715, 645, 0), 21, 0.52)
    soot(k, 660 - 300j, 80, 0.3)
    timbers(k, "-225,-364 390,-364 -225,-540 390,-540 390,0 390,-330 -206,-470 -140,-540", 15)
    timbers(k, "20,-540 20,-600 200,-540 200,-610 380,-470 314,-540 390,-560 640,-560", 11)
    window(k, rectangle(-130, -500, -64, -420))
    window(k, rectangle(70, -510, 160, -410), moon=100 - 478j)
    window(k, arch(440 - 236j, 44, 96))
    window(k, arch(540 - 440j, 52, 100))
    fabric.front_door(k, "round")
    furniture.tallies(k, 112 - 330j, 4, 5, 0.24)
    stonework(k, rectangle(-225, 0, 645, 372), 24, 0.36)
    for x in (-105, 105, 315, 525):
        bay = arch(x + 362j, 172, 316)
        k.poly(bay, tone(0.5))
        with k.inside(bay):
            for scale, value in ((0.8, 0.4), (0.66, 0.55), (0.5, 0.45), (0.38, 0.68)):
                far = arch(x + (210 - x) * 0.1 * (1 - scale) + 286j, 172 * scale, 240 * scale)
                k.poly(far, tone(value), blur=0.8)
            k.box(x - 90, 284, 180, 80, tone(0.24))
            for z in x + k.rng.normal(0, 34, 60) + 1j * k.rng.uniform(286, 340, 60):
                ripple = [z - k.rng.uniform(4, 22), z + k.rng.uniform(4, 22)]
                k.stroke(ripple, [0, 1.8, 0], tone(k.rng.uniform(0.5, 0.9)))
            for y in range(60, 150, 12):
                caustic = k.jitter(np.linspace(x - 90, x + 90, 9) + 1j * y, 5)
                k.stroke(caustic, [0, 3, 0.5, 3, 0], tone(0.85), alpha=0.25, blur=1.5)
            k.stroke(bay, 22, n=1, blur=10, alpha=0.5)
        voussoirs(k, bay, 15, 0.44)
    for x in (-150, 60):
        window(k, arch(x + 74j, 64, 36, pointed=False), 12)


def _keepers_room(k: Room) -> None:
    k.rod(0j, "-220,-440 -192,-430 -184,-390 -184,-280 -184,-170 -176,-150 -156,-146", 11, COPPER)
    k.rods(0j, "-193,-380 -175,-380 -193,-290 -175,-290 -193,-200 -175,-200", 6, IRON)
    k.rods(0j, "-160,-150 -160,-166 -169,-166 -151,-166", 3.5, IRON)
    k.rod(0j, "-153,-132 -153,-124", [0.4, 3], 0.95)
    furniture.cask(k, -160 + 0j, 84, 86)
    furniture.coat(k, -132 - 296j, 120, "#3c4a44")
    for x, drop in ((-170, 6), (-20, 60), (30, 20), (206, 24), (256, 70), (310, 40), (356, 96)):
        k.stroke([x - 536j, x - 1j * (534 - drop)], 1.6, OAK)
        _pail(k, x - 1j * (536 - drop), k.rng.uniform(0.75, 1))
    k.rod(280 - 330j, "-76,10 -40,0 -16,-12 0,-14 16,-12 40,0 76,10", [4, 9, 13, 9, 4], WOOD)
    for x in (206, 354):
        chain(k, x - 320j, x - 274j, link=5)
    shelf(k, 226 - 244j, 108, "jug mug bottle candle")
    furniture.table(k, 270 + 0j)
    furniture.chair(k, 356 + 0j, -1, 0.92)
    furniture.boots(k, 244 + 0j)
    furniture.lamp(k, 176 - 360j, 70)
    fabric.hatch(k, 134, -10)


def _tower_room(k: Room) -> None:
    _gear(k, 530 - 366j, 76)
    _gear(k, 446 - 458j, 36)
    _gear(k, 590 - 500j, 26)
    k.rods(0j, "606,-360 606,0 612,-360 614,0", 2.6, OAK)
    coil(k, 428 - 190j, 26)
    furniture.cask(k, 525 + 0j)
    _pail(k, 436 - 60j)
    k.next_layer()
    ivy(k, outline("626,-250 616,-400 620,-540 560,-610"), 22)


def _cistern(k: Room) -> None:
    stonework(k, rectangle(-225, 330, 645, 372), 15, 0.4)
    for z in k.rng.uniform(-200, 620, 70) + 1j * k.rng.uniform(318, 330, 70):
        k.blob(z + outline("-4,0 0,-2 4,0 0,2"), "#9cc8b4" if k.rng.random() < 0.4 else COPPER)
    k.next_layer()
    for x in (-90, 120):
        furniture.plinth(k, x + 360j)
    k.rod(0j, "-176,14 -176,150", 2.6, STRAW)
    _pail(k, -176 + 148j, 0.85)
    chain(k, 440 + 14j, 630 + 40j, 60)
    chain(k, 580 + 14j, 580 + 150j)
    _pail(k, 580 + 150j)
    for z, deg in ((-200 + 340j, -70), (10 + 336j, -100), (20 + 336j, -60), (620 + 340j, -115)):
        fern(k, z, 70, deg, 50 if deg > -90 else -50)
    for x in k.rng.uniform(-200, 630, 46):
        k.stroke([x + 12j, x + 1j * k.rng.uniform(30, 70)], [4, 0.3], "#2c4038")
    k.lump(250 + 360j, "-14,0 -11,-12 2,-17 12,-22 18,-14 10,-6 14,0", "#2c4038")
    k.disc(262 + 342j, 1.6, tone(0.95))


def well_house() -> Room:
    """The keeper's rooms, over water that is still moving."""
    k = Room(PLAN, 7)
    _walls(k)
    k.next_layer()
    _keepers_room(k)
    _tower_room(k)
    _cistern(k)
    fabric.veil(k, -60 - 534j, 200 - 534j, 40)
    fabric.veil(k, 410 - 556j, 560 - 556j, 50)
    fabric.stairs(k)
    fabric.webs(k, "-208,-356 628,-554 628,14 380,-356")
    return k
