"""A small built level: a narrow cellar with a gallery and a pit, and beyond it a wide hall."""

from itertools import pairwise

from prince.content.levels.level import Area, Floor, Masonry, Room, Spot, Wall
from tests.scenario import level_of

GALLERY, STAIRS = 2, 3
DOORWAY_M = 10.0


def block(left, bottom, right, top):
    return Masonry(((left, bottom), (right, bottom), (right, top), (left, top)))


def room(name, left, right, top, air, width_m):
    entrance = Spot(name, 1, max(left + 1, 0.0))
    return Room(
        name, left, -4.0, right, top, label=name, entrance=entrance, air=air, view_width_m=width_m
    )


def built_level(air="cellar", next_air="hall", **parts):
    masonry = (
        *(block(-10, -4, -4, 0), block(-2, -4, 15, 0), block(15, -4, 52, 0)),
        *(block(-10, 0, -8, 9), block(-8, 7, 10, 9)),
    )
    sides = (pairwise([*mass.corners, mass.corners[0]]) for mass in masonry)
    plan = {
        "dark": True,
        "floors": (
            Floor("west", (-8.0, -4.0), (0.0, 0.0)),
            Floor("east", (-2.0, 50.0), (0.0, 0.0)),
            Floor("gallery", (-1.0, 6.0), (3.5, 3.5)),
            Floor("stairs", (26.0, 46.0), (0.0, 16.0), stairs=True),
        ),
        "start": Spot("start", 1, 0.0),
        "masonry": masonry,
        "walls": tuple(Wall(*min(a, b), *max(a, b)) for pairs in sides for a, b in pairs),
        "pits": (Area("pit", -4.0, -4.0, -2.0, -2.0),),
        "rooms": (
            room("first", -8.0, DOORWAY_M, 7.0, air, 16.0),
            room("second", DOORWAY_M, 50.0, 22.0, next_air, 24.0),
        ),
    }
    return level_of(**plan | parts)
