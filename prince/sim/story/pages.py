"""A page's journey: dropped by its writer, seen, taken, and pinned rightly or wrongly."""

from prince.content.levels.level import Door
from prince.sim import torch
from prince.sim.context import Moment
from prince.sim.events import Drop, Pickup, Pin
from prince.sim.ground.walking import stride
from prince.sim.states import send_home, wake
from prince.sim.story import gatekeeper
from prince.sim.world import Figure, Kind, Page, Place, Walker


def drop(now: Moment, writer: Figure) -> None:
    """Let a felled carrier's page fall, if it still has it, where the prince can reach."""
    if writer.carries is None:
        return
    page = now.world.page(writer.carries)
    if page.place is not Place.CARRIED:
        return
    if writer.kind is Kind.GATEKEEPER:
        points_m, side = now.rules.kept_drop.gatekeeper, -writer.blow
    else:
        points_m, side = now.rules.kept_drop.drained, writer.blow
    dx = side * max(point_m * writer.facing * side for point_m in points_m)
    spot = Walker(floor=writer.floor, x=writer.x, y=writer.y)
    stride(now, spot, dx)
    prince_x = now.prince.x
    allowed_dx = gatekeeper.clear_dx(now, spot.floor, prince_x, spot.x - prince_x)
    stride(now, spot, allowed_dx - (spot.x - prince_x))
    _fall(now, page, spot, seen=False)


def update(now: Moment) -> None:
    """Note which fallen pages the light has touched."""
    for page in now.world.pages:
        if page.place is Place.FALLEN:
            page.ticks += 1
            page.seen = page.seen or torch.lights_ground(now, page.x, page.y)


def take(now: Moment, page: Page) -> None:
    """Pick a page up and read it."""
    page.place = Place.HELD
    now.prince.pages.append(page.house)
    now.run.account.pages_read[page.house] = now.world.texts[page.house]
    now.tell(Pickup(page.writer, page.house, page.x))


def pin(now: Moment, page: Page, door: Door) -> bool:
    """Pin a page that he holds. Returns whether this was its house."""
    right = page.house == door.house
    writer = now.world.figure(page.writer)
    now.prince.pages.remove(page.house)
    now.tell(Pin(writer.id, page.house, door.house, right))
    now.record("sent_home" if right else "wronged", writer)
    if right:
        page.place = Place.PINNED
        send_home(now, writer)
    else:
        _fall(now, page, now.prince, seen=True)
        wake(now, writer)
    return right


def _fall(now: Moment, page: Page, spot: Walker, *, seen: bool) -> None:
    page.place, page.seen, page.ticks = Place.FALLEN, seen, 0
    page.floor, page.x, page.y = spot.floor, spot.x, spot.y
    now.tell(Drop(page.writer, page.house, page.x))
