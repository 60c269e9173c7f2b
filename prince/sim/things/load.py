"""The weight on a stretch of floor, for plates and planks. It counts both lanes."""

from prince.sim.context import TickContext

PRINCE_WEIGHT = 1


def load_on(ctx: TickContext, floor: int, left_x: float, right_x: float) -> int:
    """The weight of all that stands or lies here. Each bears on the point under its middle."""
    world, prince, load = ctx.world, ctx.prince, 0
    for figure in world.figures:
        if figure.floor == floor and left_x <= figure.x <= right_x and figure.fall_mps is None:
            load += ctx.rules.kind_of(figure).weight
    for cart in world.carts:
        if cart.floor == floor and left_x <= cart.x <= right_x and not (cart.falling or cart.lost):
            load += ctx.tuning.cart.weight
    for index, weight in enumerate(world.weights):
        if weight.floor == floor and left_x <= (hung := ctx.level.weights[index]).x <= right_x:
            load += hung.weight
    x = prince.x if prince.on_cart is None else world.carts[prince.on_cart].x
    if prince.grounded and prince.floor == floor and left_x <= x <= right_x:
        load += PRINCE_WEIGHT
    return load
