"""A small level of rooms with a beacon, for tests of the app that need none of the shipped maps."""

from msgspec import structs

from prince.app.screens.play import PlayScreen
from prince.content.levels.level import Curio, Goal, NamedSpot, Room, Spot
from tests.scenario import level_of, slot

START, HALL, TOP = (Spot(name, 0, x) for name, x in (("start", 0.0), ("hall", 10.0), ("top", 40.0)))
BEACON, TROUGH = Spot("beacon", 0, 46.0), Spot("trough", 0, 52.0)
WAY = (Goal("use", ("beacon",)),)
NUDGE, ANSWER = "Look up.", "Climb the wall."


def keep(**parts):
    """A porch with a cart and a curio, a hall with Hob and Maud, and a top with Jory."""
    hall = {"title": "The hall", "quick": WAY, "gentle": WAY, "nudge": NUDGE, "answer": ANSWER}
    rooms = (
        Room("porch", -10, -1, 9, 5, label="", entrance=START, title="The porch"),
        Room("hall", 9, -1, 39, 5, label="", entrance=HALL, **hall),
        Room("top", 39, -1, 60, 5, label="", entrance=TOP, title="The top", quick=WAY, gentle=WAY),
    )
    usual = {
        "title": "The keep",
        "start": START,
        "slots": (slot(20, person="hob"), slot(30, person="maud"), slot(58, person="jory")),
        "checkpoints": (HALL, TOP),
        "rooms": rooms,
        "carts": (NamedSpot("cart", 0, -6.0),),
        "curios": (Curio("cradle", 0, 4.0, title="The cradle", text="A bolster."),),
        "beacon": BEACON,
        "trough": TROUGH,
    }
    return level_of(**usual | parts)


def enter(game, night, level=None, **config):
    """Begin a run in the keep."""
    level = level or keep()
    rules = structs.replace(night.rules, levels=night.rules.levels | {level.name: level})
    config = night._replace(rules=rules, level=level.name, **config)
    game.app.stack.start(PlayScreen(game.app.stack, config))
    game.wait(ticks=2)
