"""Inside the forge: a sooted smithy, a stall where horses waited, and the boy's loft."""

import numpy as np

from tools.baker.ink import turn
from tools.baker.insides import fabric, furniture
from tools.baker.insides.fabric import limed_stone, litter, soot, timbers, window
from tools.baker.insides.furniture import IRON, OAK, STRAW, WOOD
from tools.baker.insides.room import Paint, Plan, Room, pigment
from tools.baker.scenery.fittings import chain
from tools.baker.scenery.masonry import arch, stonework
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import outline, rectangle, tone
from tools.baker.scenery.timber import boards, wheel

CEILING = "-345,-360 -262,-360 -262,-662 -230,-680 330,-680 446,-728 615,-604"
PLAN = Plan(-345, 615, 150, CEILING, loft=(-262, 195), up=(540, 195))
ANVIL = "-86,-116 -56,-120 56,-120 56,-104 34,-97 22,-86 21,-72 42,-58 42,-52 -38,-52 -38,-58 "
ANVIL += "-17,-72 -19,-88 -36,-99 -62,-105"
RUST = "#4c342a"


def _shoe(k: Room, nail: complex, r: float = 10, paint: Paint = RUST) -> None:
    k.ring(nail + 1j * r, r, [r * 0.3, r * 0.52, r * 0.3], pigment(paint), a=122, b=418)
    k.disc(nail, 1.2, tone(0.8))


def _tools(k: Room, left: complex, count: int, long: float) -> None:
    """Tongs and hammers by turns, on a rail."""
    k.stroke([left - 8, left + 17 * count - 9], 4, IRON)
    for i in range(count):
        with k.at(left + 17 * i, long / 90 * k.rng.uniform(0.75, 1.05), k.rng.normal(0, 2)):
            if i % 2:
                k.rod(0j, "0,0 0,76", 4.5, OAK)
                k.piece(0j, "-11,70 7,69 13,77 7,84 -11,84", IRON)
            else:
                k.rod(0j, "5,0 4,36 0,62 -6,74 -1,90", [2, 3.6, 3], IRON)
                k.rod(0j, "-5,0 -4,36 0,62 6,74 1,90", [2, 3.6, 3], IRON)


def _walls(k: Room) -> None:
    k.poly(rectangle(-360, -740, 630, -350), tone(0.52))
    boards(k, rectangle(-270, -700, 195, -350), 27, 0.5)
    limed_stone(k, rectangle(-360, -356, 150, 12), 29, 0.55)
    k.poly(rectangle(150, -356, 630, 12), tone(0.55))
    fabric.spalls(k, "250,-420 570,-400 400,-300 500,-630")
    boards(k, rectangle(150, -110, 630, 12), 24, 0.42)
    timbers(k, "150,-112 630,-112 195,-354 630,-354 200,-600 630,-600 446,-600 446,-730", 13, 0.27)
    timbers(k, "150,0 150,-350 204,-360 204,-690 590,-360 520,-596 260,-600 400,-712", 15, 0.27)
    timbers(k, "-262,-640 200,-640 -256,-570 -196,-640 196,-570 136,-640", 13)
    window(k, arch(400 - 400j, 124, 176), 30, moon=382 - 512j)
    window(k, rectangle(-82, -590, -24, -498))
    window(k, rectangle(516, -316, 590, -236))
    fabric.front_door(k, "pointed")
    soot(k, -190 - 290j, 120, 0.3)


def _smithy(k: Room) -> None:
    mouth = arch(-146 - 92j, 70, 118)
    stonework(k, mouth, 10, 0.34)
    soot(k, -146 - 196j, 22, 0.6)
    limed_stone(k, rectangle(-350, -92, -104, 2), 14, 0.58, 0.3)
    k.poly(arch(-144 + 0j, 52, 54, pointed=False), tone(0.08))
    k.plank(-350, -96, -100, 9, 0.34)
    fabric.hearth_fire(k, -146 - 98j, 62, 92)
    stonework(k, outline("-350,-358 -170,-358 -100,-250 -350,-250"), 15, 0.42)
    soot(k, -160 - 270j, 50, 0.6)
    k.plank(-350, -254, -94, 16, OAK)
    for x in range(-280, -110, 29):
        _shoe(k, x - 288j, paint=0.7)
    _tools(k, -334 - 238j, 2, 104)
    _tools(k, 110 - 270j, 2, 100)
    k.next_layer()
    k.solid(-240 + outline("-48,0 -42,-16 -43,-54 45,-54 44,-18 52,0"), WOOD)
    k.rods(-240 + 0j, "-43,-38 45,-38 -20,0 -22,-34 8,-4 10,-32 28,0 27,-30", 2.5, IRON)
    k.solid(-240 + outline(ANVIL), 0.12)
    k.rod(-240 + 0j, "-84,-116 -54,-119 55,-119", [1, 2.4, 2.4], 0.78)
    k.rod(-176 + 0j, "-14,-8 6,-92", 5, WOOD)
    k.piece(-192 + 0j, "-14,0 -14,-19 20,-19 20,0", IRON)
    k.solid(outline("96,0 90,-62 196,-62 190,0"), 0.28)
    k.blob(outline("92,-63 143,-68 194,-63 143,-58"), tone(0.03))
    k.rods(0j, "110,-64 140,-64 92,-44 194,-44", 1.4, 0.6)
    k.rod(0j, "160,-62 178,-124", 3, IRON)
    litter(k, -345, -90, 0, 0.5, 5)


def _stall(k: Room) -> None:
    furniture.table(k, 300 + 0j, paint=OAK)
    furniture.crate(k, 300 + 0j, 58, 30)
    for nail in outline("186,-286 216,-286 186,-256"):
        _shoe(k, nail, 11)
    k.disc(216 - 256j, 1.8, IRON)
    k.ring(462 - 290j, 10, 3.5, IRON, b=365)
    k.rod(462 - 282j, "0,0 -13,40 -8,76 10,78 14,40 0,0", 3.6, OAK)
    k.rod(462 - 282j, "-12,44 0,50 14,44 22,80 16,112", 3, OAK)
    litter(k, 530, 630, -168, STRAW, 26)
    k.rods(0j, "534,-186 615,-186 556,-128 615,-128 538,-186 558,-128 562,-186 574,-128", 5, OAK)
    k.rods(0j, "584,-186 590,-128 606,-186 606,-128", 5, OAK)
    wheel(k, 404 - 52j, 49, 10)
    litter(k, 350, 640, 0, STRAW, 20)
    furniture.supper(k, 572 + 0j)
    chain(k, 290 - 596j, 290 - 540j)
    with k.at(290 - 540j):
        k.rod(0j, "0,0 -19,24 -25,60 0,84 25,60 19,24 0,0", [7, 15, 17, 15, 7], OAK)
        k.rod(0j, "-12,-12 -22,22 -28,60 0,88 28,60 22,22 12,-12", 2.4, 0.5)
    chain(k, 550 - 596j, 550 - 520j)
    wheel(k, 550 - 468j, 50, 12)
    chain(k, 330 - 598j, 520 - 598j, 12, 5)


def _loft(k: Room) -> None:
    furniture.bed(k, -92 - 360j, 84, "#6a6a60")
    furniture.chest(k, -150 - 360j, 2)
    furniture.table(k, 45 - 360j)
    furniture.ware(k, 45 - 392j, "pot", 0.8)
    furniture.boots(k, -250 - 360j)
    furniture.coat(k, -234 - 566j, 104, "#7a6454")
    furniture.shelf(k, 10 - 596j, 116, "mug candle bottle bowl")
    furniture.shelf(k, -196 - 598j, 90, "jar books")
    _tools(k, 122 - 560j, 4, 72)
    for deg in np.linspace(-14, 8, 5):
        k.stroke(160 - 360j + deg + np.array([0, -104j]) * turn(deg), 3, RUST)
    furniture.cask(k, 156 - 360j, 46, 50)


def forge() -> Room:
    """The smith's rooms, with a mare's fourth shoe still to make."""
    k = Room(PLAN, 4)
    _walls(k)
    k.next_layer()
    _smithy(k)
    _stall(k)
    _loft(k)
    ivy(k, outline("612,-440 604,-560 540,-640 450,-700"), 26)
    fabric.veil(k, 210 - 594j, 400 - 594j, 44)
    fabric.veil(k, -130 - 676j, 60 - 676j, 50)
    fabric.stairs(k)
    fabric.webs(k, "-258,-664 612,-596 612,-346 -342,-346 196,-634")
    return k
