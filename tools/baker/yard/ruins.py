"""What shows over the curtain wall, pale enough for a figure on a ledge to stand against."""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import tint, turn
from tools.baker.scenery import landmarks
from tools.baker.scenery.fittings import chain, slack
from tools.baker.scenery.masonry import arch, far_tower, spire
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, still, tone
from tools.baker.scenery.timber import beam, beams

BROKEN_GABLE = outline(
    "-140,10 -140,-480 -84,-570 -70,-570 -68,-556 -50,-576 -20,-586 12,-588 44,-580 68,-560 "
    "84,-536 92,-508 108,-506 110,-484 124,-482 126,-462 140,-460 140,10"
)


def castle() -> Sheet:
    """The valley's castle behind one more veil, so that the gatehouse stands clear of it."""
    ((frame,),) = (tag.frames for tag in landmarks.castle().tags)
    tint(frame.image, "#1f3a4b", 0.2)
    return still(frame)


def _rose(k: Plate, z: complex, r: float) -> None:
    k.ring(z, r * 1.1, r * 0.05, tone(0.25), b=365)
    k.disc(z, r * 0.15, None)
    for ray in turn(np.arange(12) * 30):
        k.blob(z + ray * r * outline(".24,0 .6,-.11 .76,0 .6,.11"), None)
        k.disc(z + ray * turn(15) * r * 0.87, r * 0.115, None)


def hall() -> Sheet:
    """The great hall, burnt down to its gable, its rose window and its rafters."""
    k = Plate(-330, -800, 560, 10, 9)
    far_tower(k, 470 + 10j, 56, 520, 130, 0.14)
    nave = outline("100,10 100,-440 210,-436 224,-404 262,-410 280,-372 380,-366 396,-320 440,10")
    k.poly(nave, tone(0.08))
    for x, top in ((150, -590), (196, -584), (242, -570), (290, -520), (336, -470)):
        beam(k, x + 30 - 330j, complex(x, top), 7)
    beams(k, "70,-596 262,-578 110,-510 320,-496", 6)
    for x in (190, 262, 334):
        k.poly(arch(x - 180j, 38, 160), None)
        k.stroke([x - 180j, x - 340j], 3, tone(0.08))
    k.poly(k.jitter(BROKEN_GABLE, 1), tone(0.02))
    beams(k, "-146,-476 0,-704 0,-704 74,-590 -62,-612 58,-606 0,-700 0,-590", 8)
    k.poly(-700j + mirrored(outline("4,0 3,-34 16,-34 16,-41 3,-41 3,-60")))
    _rose(k, -490j, 80)
    for x, h in ((-66, 150), (0, 184), (66, 150)):
        k.poly(arch(x - 196j, 38, h), None)
        k.stroke([x - 196j, x - 1j * (196 + h)], 3)
    for x in (-150, 150):
        far_tower(k, x + 10j, 30, 560, 110, 0.02)
    k.poly(outline("-290,10 -284,-330 -256,-330 -250,10"))
    spire(k, -270 - 330j, 36, 84)
    for y in (-440, -340):
        k.stroke(1j * y + outline("-160,0 -220,44 -262,120"), [16, 9, 14])
    return still(k.frame(develop(k, Air("#07121d", -740, -330, 0.74, 0.2, melts_px=330))))


def trebuchet() -> Sheet:
    """A siege engine that was never loosed."""
    k = Plate(-260, -620, 200, 10, 4)
    beams(k, "-120,10 0,-360 120,10 0,-360 0,10 0,-360 -56,-200 56,-200", 11)
    beams(k, "-40,-250 76,-130 40,-250 -76,-130", 6)
    k.stroke([74 - 290j, -360j, -226 - 590j], [16, 15, 4])
    k.disc(-360j, 13)
    chain(k, 70 - 296j, 70 - 262j)
    k.poly(70 - 266j + mirrored(outline("16,0 44,36 36,76")))
    k.stroke(slack(-224 - 586j, -110 - 60j, 60), 1.8, n=1)
    k.stroke(outline("-224,-586 -230,-520 -226,-470"), 1.8)
    k.blob(-226 - 470j + outline("0,-4 10,22 0,34 -10,22"))
    return still(k.frame(develop(k, Air("#07121d", -480, -150, 0.7, 0.1, melts_px=260))))
