"""The pier of the ravine's drawbridge. It is pivoted on the left end of its top."""

from tools.baker.crags.faces import SOLID
from tools.baker.crags.rock import block, root
from tools.baker.export import Sheet
from tools.baker.ink import over
from tools.baker.scenery.masonry import stonework
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import Air, Plate, develop, outline, rectangle, still, tone

PIER_PX = 120, 390


def pier() -> Sheet:
    """A drawbridge's pier, which the road below passes, and the post that carries its pulley."""
    wide, high = PIER_PX
    back, deck = (Plate(-50, -500, wide + 140, high + 10, seed) for seed in (9, 10))
    stonework(back, outline("6,-34 114,-34 108,90 112,300 134,400 -14,400 8,300 12,90"), 30, 0.26)
    ivy(back, outline("100,390 96,260 70,170"), 26)
    block(deck, rectangle(-2, 0, wide + 2, 42), 0.14)
    for x in (24, wide - 24):
        block(deck, x + outline("-20,40 20,40 16,70 0,88 -16,70"), 0.12)
    root(deck, 62 + 36j, 90, 60, 3.5)
    for beam, width in (
        ("240,-222 236,-484", 15),
        ("250,-466 160,-470", 12),
        ("238,-400 204,-466", 7),
    ):
        deck.stroke(outline(beam), [width, width], tone(0.1))
    behind = develop(back, Air("#0a1824", -500, high, 0.4, 0.25, 0.15))
    return still(back.frame(over(behind, develop(deck, SOLID))))
