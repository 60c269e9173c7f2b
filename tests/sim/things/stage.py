"""Made-up levels with things in them, and the shipped kinds of Drained."""

from msgspec import structs

from prince.content.levels.level import Barrier, Floor, NamedSpot, PlateSpot
from prince.sim.driver import Driver
from prince.sim.events import ThingChange
from prince.sim.intent import USE
from tests.scenario import Scenario, slot


def figure(x, kind="still", **more):
    return slot(x, kind, facing=more.pop("facing", -1), **more)


def flat(left, right, y=0.0, name="floor"):
    return Floor(name, (float(left), float(right)), (float(y), float(y)))


def brazier(x, floor=0):
    return NamedSpot("brazier", floor, float(x), "fire")


def cart(x, floor=0):
    return NamedSpot("cart", floor, float(x), "barrow")


def gated(plate_x, gate_x, needs=1):
    """The parts of a level for a plate and its portcullis."""
    return {
        "plates": (PlateSpot("plate", 0, float(plate_x), "plate", opens="gate", needs=needs),),
        "portcullises": (Barrier("portcullis", 0, float(gate_x), "gate"),),
    }


class Stage(Scenario):
    def light(self, index=0):
        """Use a brazier, and be back where he was."""
        prince, spot = self.prince, self.ctx.level.braziers[index]
        was = prince.x, prince.facing, prince.floor
        return self.stand(spot.x, floor=spot.floor).tick(pressed=USE).stand(*was)

    def changes(self, kind):
        return [change.to for change in self.told(ThingChange) if change.kind == kind]


def staged(rules, *slots, **parts):
    stage = Stage(*slots, **parts)
    rules = structs.replace(stage.driver.rules, kinds=rules.kinds, people=rules.people)
    stage.driver = Driver(rules, stage.world.level, 0)
    return stage
