"""Routes for the prince, who also drops, jumps and climbs.

The Drained never jump, so the rules walk the plain terrain. Bots and level checks use this.
"""

from collections.abc import Iterable

from prince.content.levels.level import Level, Lip
from prince.sim.ground import jump_links
from prince.sim.ground.routes import Leg, Link, RouteFinder
from prince.sim.ground.terrain import Terrain
from prince.tuning import Tuning


class LeapingTerrain:
    """A terrain with the prince's one-way links. It knows nothing of carts.

    ``like`` is one of the same level and tuning. Only the links near a switch that differs from
    its own are worked out again.
    """

    def __init__(
        self, level: Level, terrain: Terrain, tuning: Tuning, like: "LeapingTerrain | None" = None
    ) -> None:
        self._terrain = terrain
        self._off_edges: dict[int, list[Link]] = dict(like._off_edges) if like else {}
        self._climbs: dict[Lip, Link | None] = dict(like._climbs) if like else {}
        every = range(len(level.floors))
        stale = set(_near_changes(terrain, like._terrain, tuning) if like else every)
        lips = {(lip.floor, lip.way) for lip in level.lips}
        for floor in sorted(stale):
            self._off_edges[floor] = list(jump_links.links_from_edges(floor, terrain, lips, tuning))
        for lip in level.lips:
            if lip.floor in stale:
                self._climbs[lip] = jump_links.climb(lip, terrain, tuning)
        self.links = [link for links in self._off_edges.values() for link in links]
        self.links += filter(None, self._climbs.values())
        routes = RouteFinder(terrain.joins, terrain.barriers, self.links)
        self.route, self.reaches = routes.route, routes.reaches

    def link_of(self, leg: Leg | None) -> Link | None:
        """The link that a leg takes, unless it is a walk."""
        floors = len(self._terrain.floors)
        return self.links[leg.floor - floors] if leg and leg.floor >= floors else None

    def can_climb(self, lip: Lip) -> bool:
        """Whether a lip can be climbed from the floor under it."""
        return self._climbs[lip] is not None


def _near_changes(terrain: Terrain, other: Terrain, tuning: Tuning) -> Iterable[int]:
    """The floors whose links may differ between two states of the switches."""
    floors, within_m = terrain.floors, jump_links.furthest_m(tuning)
    spans = [(floors[at].xs[0], floors[at].xs[-1]) for at in terrain.missing ^ other.missing]
    spans += [(wall.x0, wall.x0) for wall in {*terrain.switches.walls} ^ {*other.switches.walls}]
    for left, right in spans:
        yield from terrain.layout.floor_boxes.between(left - within_m, right + within_m)
