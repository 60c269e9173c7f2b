"""Every tunable number, declared once with its default, range and one line of help.

A tunable's key is ``group.name`` and its unit is the end of its name. The rules read tuning at
the moment of use, so a change applies at once unless the declaration says it waits for a restart.
The tick and gravity are not tunable.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, NamedTuple, get_args, get_type_hints

from msgspec import Meta, Struct, structs

TICKS_PER_S = 60
TICK_S = 1 / TICKS_PER_S
GRAVITY_MPS2 = 9.81

UNITS = {
    "m": "m",
    "s": "s",
    "mps": "m/s",
    "mps2": "m/s²",
    "deg": "degrees",
    "dps": "degrees/s",
    "kg": "kg",
    "n": "N",
    "px": "px",
}


def ticks(seconds: float) -> int:
    """The whole number of ticks nearest to a duration."""
    return int(seconds * TICKS_PER_S + 0.5)


def dial(low: float, high: float, help: str, *, on_restart: bool = False) -> Meta:
    """The range and help of one tunable."""
    return Meta(ge=low, le=high, description=help, extra={"on_restart": on_restart})


class PrinceTuning(Struct, frozen=True):
    """How he moves."""

    run_mps: Annotated[float, dial(0.5, 12, "Speed with the torch lowered.")] = 3.4
    walk_mps: Annotated[float, dial(0.2, 12, "Speed with the torch raised.")] = 1.4
    pickup_mps2: Annotated[float, dial(5, 500, "How quickly he gains and sheds speed.")] = 42.0
    half_width_m: Annotated[float, dial(0.1, 0.5, "How close a walker comes to a wall.")] = 0.25
    jump_m: Annotated[float, dial(0.1, 3, "Height of a jump.")] = 1.0
    jump_grace_s: Annotated[float, dial(0, 0.5, "He can still jump this long past an edge.")] = 0.1
    roll_m: Annotated[float, dial(0.5, 5, "Length of a roll.")] = 2.0
    roll_s: Annotated[float, dial(0.1, 1.5, "Duration of a roll.")] = 0.45
    roll_safe_s: Annotated[float, dial(0, 1.5, "Nothing touches him this long into a roll.")] = 0.3
    roll_rest_s: Annotated[float, dial(0, 3, "Wait between one roll and the next.")] = 0.6
    buffer_s: Annotated[float, dial(0, 0.5, "How long an early press is remembered.")] = 0.12
    door_reach_m: Annotated[float, dial(0.3, 3, "How near a door he reads and pins.")] = 1.0
    page_reach_m: Annotated[float, dial(0.2, 3, "How near a fallen page he takes it.")] = 0.6
    guard_m: Annotated[float, dial(0, 12, "He stands on guard with a hunter this near.")] = 5.0
    stairs_m: Annotated[float, dial(0, 3, "Up or down alone takes stairs this near.")] = 0.9
    keepsake_reach_m: Annotated[float, dial(0.2, 3, "How near a keepsake he reads it.")] = 1.4
    lost_s: Annotated[float, dial(0.1, 3, "From falling in a pit to the room's door.")] = 0.9
    knocked_s: Annotated[float, dial(0.2, 4, "From being knocked down to standing.")] = 1.1
    knocked_m: Annotated[float, dial(0, 5, "How far a knockdown carries him.")] = 1.2
    death_s: Annotated[float, dial(0.2, 2, "From a fatal touch to the checkpoint.")] = 1.8
    sprint_mps: Annotated[float, dial(0, 12, "Speed that a run builds to outdoors; 0 is none.")] = (
        5.0
    )
    sprint_after_s: Annotated[float, dial(0, 10, "Running this long begins a sprint.")] = 1.3
    sprint_build_s: Annotated[float, dial(0.05, 10, "Time that a sprint takes to build.")] = 0.9
    sprint_clear_m: Annotated[float, dial(0, 30, "No sprint with a hunter this near.")] = 6.0
    snatch_m: Annotated[float, dial(0, 2, "A roll this near takes a page; 0 is never.")] = 0.45


class SwordTuning(Struct, frozen=True):
    """The swing."""

    reach_m: Annotated[float, dial(0.5, 4, "How far ahead the cut lands.")] = 1.4
    windup_s: Annotated[float, dial(0, 1, "From the press to the cut.")] = 0.12
    cut_s: Annotated[float, dial(0.02, 1, "How long the cut is live.")] = 0.1
    swing_s: Annotated[float, dial(0.1, 2, "A whole swing that lands.")] = 0.5
    miss_s: Annotated[float, dial(0.1, 3, "A whole swing that hits nothing.")] = 0.8
    calm_s: Annotated[float, dial(0, 2, "A swing this soon after a wasted press is wild.")] = 0.6
    chain_m: Annotated[float, dial(0, 4, "The step of a swing that follows a blow.")] = 1.2
    chain_stop_m: Annotated[float, dial(0.4, 4, "That step stops this far from a hunter.")] = 1.3
    chain_s: Annotated[float, dial(0, 3, "How long after a blow a swing still steps.")] = 1.0


class TorchTuning(Struct, frozen=True):
    """The cone and the glow."""

    reach_m: Annotated[float, dial(1, 12, "Length of the cone.")] = 4.2
    width_deg: Annotated[float, dial(5, 120, "Width of the cone, edge to edge.")] = 40.0
    pitch_deg: Annotated[float, dial(-60, 60, "Unaimed tilt; negative is down.")] = -12.0
    aim_deg: Annotated[float, dial(0, 85, "How far it aims above or below level.")] = 60.0
    aim_dps: Annotated[float, dial(20, 1440, "How fast up and down tilt it.")] = 150.0
    ahead_m: Annotated[float, dial(0, 0.8, "The cone starts this far ahead of him.")] = 0.45
    height_m: Annotated[float, dial(1, 2.2, "The cone starts this far above his feet.")] = 1.7
    glow_m: Annotated[float, dial(0.3, 5, "Ground lit by the lowered torch.")] = 1.5
    dark_glow_m: Annotated[float, dial(0.1, 5, "The same, in a dark level.")] = 0.6
    rest_s: Annotated[float, dial(0, 2, "A lowered torch cannot rise for this long.")] = 0.3


class LedgeTuning(Struct, frozen=True):
    """Catching a marked lip, and climbing onto it."""

    reach_m: Annotated[float, dial(0.5, 4, "He catches a lip this far above his feet.")] = 2.2
    ahead_m: Annotated[float, dial(0.1, 1.5, "He catches one this far ahead.")] = 0.55
    under_m: Annotated[float, dial(0, 1, "He catches one that he is this far under.")] = 0.45
    catch_s: Annotated[float, dial(0, 1, "He hangs at least this long.")] = 0.12
    climb_s: Annotated[float, dial(0.1, 3, "From hanging to standing.")] = 0.7


class LaneTuning(Struct, frozen=True):
    """How the back lane differs from the road."""

    back_scale: Annotated[float, dial(0.4, 1, "Size of a figure in the back lane.")] = 0.82
    back_rise_m: Annotated[float, dial(0, 1, "How far above the road it stands.")] = 0.22
    back_value: Annotated[float, dial(0, 0.6, "Its lightness; the road's is 0.")] = 0.08
    wave_fog: Annotated[float, dial(0, 1, "More fog on a wave's figures there.")] = 0.16


class DrainedTuning(Struct, frozen=True):
    """The people who stopped."""

    middle_m: Annotated[float, dial(0.3, 1.75, "Height of the point the cone must cover.")] = 0.875
    reveal_s: Annotated[float, dial(0.05, 5, "Unbroken light that starts a fight.")] = 0.7
    paper_s: Annotated[float, dial(0, 5, "Light that shows paper, and who it is.")] = 0.35
    step_s: Annotated[float, dial(0.05, 3, "The step down to the road.")] = 0.7
    rush_mps: Annotated[float, dial(0.2, 10, "Speed of a hunting figure.")] = 2.6
    touch_m: Annotated[float, dial(0.05, 1.5, "A rushing figure this near is fatal.")] = 0.35
    touch_grace_s: Annotated[float, dial(0, 2, "Harmless this long on finding its feet.")] = 0.3
    stagger_m: Annotated[float, dial(0, 4, "How far a blow slides it.")] = 0.9
    stagger_s: Annotated[float, dial(0.05, 3, "How long that slide takes.")] = 0.5
    hits: Annotated[int, dial(1, 20, "Blows that fell it.")] = 3
    downed_s: Annotated[float, dial(0.5, 60, "Time down, in levels where the felled rise.")] = 6.0
    rise_s: Annotated[float, dial(0.1, 5, "Getting up.")] = 1.2
    home_mps: Annotated[float, dial(0.2, 6, "Speed of the walk home.")] = 1.0
    pace_mps: Annotated[float, dial(0.05, 3, "Speed of a pacer.")] = 0.5
    watch_m: Annotated[float, dial(0, 12, "It turns to follow him within this.")] = 3.6
    unwatch_m: Annotated[float, dial(0, 14, "It faces its own way again beyond this.")] = 4.6
    no_turn_m: Annotated[float, dial(0, 0.5, "It does not turn with him this close.")] = 0.04
    lunge_s: Annotated[float, dial(0, 2, "It is seen to lunge this long before its touch.")] = 0.5
    robbed_m: Annotated[float, dial(1, 30, "After a death, a robbed one starts this far off.")] = (
        8.0
    )
    torn_pages: Annotated[int, dial(0, 10, "Torn pages in each deal.")] = 2


class GatekeeperTuning(Struct, frozen=True):
    """The one who holds the road."""

    stop_m: Annotated[float, dial(0.2, 1.3, "The prince stops this far short of him.")] = 0.75
    reach_m: Annotated[float, dial(0.5, 4, "Length of the thrust.")] = 1.7
    wait_m: Annotated[float, dial(0, 4, "He waits while the prince is this far past it.")] = 0.8
    ready_s: Annotated[float, dial(0.02, 3, "Spear levelled.")] = 0.25
    ready_share: Annotated[float, dial(0, 1, "Share of that to come as the prince nears.")] = 1.0
    windup_s: Annotated[float, dial(0.05, 3, "Drawing back: the warning.")] = 0.5
    thrust_s: Annotated[float, dial(0.02, 1, "The thrust.")] = 0.15
    recover_s: Annotated[float, dial(0.05, 4, "Recovering: the opening.")] = 0.9
    shove_m: Annotated[float, dial(0, 6, "How far a thrust shoves the prince.")] = 2.0
    shove_s: Annotated[float, dial(0.05, 3, "How long it takes his control.")] = 0.6
    hits: Annotated[int, dial(1, 20, "Blows between two shoves that fell him.")] = 3


class GateTuning(Struct, frozen=True):
    """The way out."""

    open_s: Annotated[float, dial(0.1, 10, "Time the bars take to rise.")] = 2.5


class WindlassTuning(Struct, frozen=True):
    """The crank that raises the last gate. Loads are in newton metres."""

    reach_m: Annotated[float, dial(0.3, 3, "How near he must be to grip it.")] = 1.2
    crank_m: Annotated[float, dial(0.1, 1, "Length of the crank.")] = 0.5
    turns: Annotated[float, dial(0.5, 10, "Turns to its hard stop.")] = 2.0
    damping: Annotated[float, dial(0.01, 10, "Drag of the hinge, per radian a second.")] = 0.6
    inertia: Annotated[float, dial(0.01, 10, "Inertia of the drum, in kg m².")] = 0.08
    grip_n: Annotated[float, dial(1, 200, "His full push on the handle.")] = 25.0
    grip_s: Annotated[float, dial(0.02, 3, "Time his push takes to build.")] = 0.2
    first_load: Annotated[float, dial(0, 100, "Its resistance over the first third.")] = 8.2
    second_load: Annotated[float, dial(0, 100, "Its resistance over the second third.")] = 3.1
    third_load: Annotated[float, dial(0, 100, "Its resistance over the last third.")] = 11.8
    pawl_m: Annotated[float, dial(0.001, 0.5, "The pawl snaps in this near its notch.")] = 0.02


class FireTuning(Struct, frozen=True):
    """Braziers, lanterns and the beacon."""

    brazier_m: Annotated[float, dial(0.5, 10, "How far a brazier lights.")] = 3.0
    height_m: Annotated[float, dial(0.3, 2, "Height of a brazier's flame.")] = 1.0
    use_m: Annotated[float, dial(0.3, 3, "How near he lights or snuffs one.")] = 0.9
    snuff_s: Annotated[float, dial(0, 10, "A brazier burns at least this long.")] = 1.0
    lantern_m: Annotated[float, dial(0.5, 10, "How far a lamplighter's lantern lights.")] = 2.0
    trail_m: Annotated[float, dial(0, 5, "A procession keeps this far behind it.")] = 1.6
    offer_s: Annotated[float, dial(0.1, 10, "Holding the torch to the beacon or trough.")] = 2.0


class CartTuning(Struct, frozen=True):
    """Carts."""

    width_m: Annotated[float, dial(0.6, 3, "Length of a cart.")] = 1.4
    height_m: Annotated[float, dial(1, 3, "Height of a cart.")] = 1.9
    haul_mps: Annotated[float, dial(0.2, 5, "Speed of pushing or pulling one.")] = 1.7
    use_m: Annotated[float, dial(0.3, 2, "How near its side he takes hold.")] = 0.8
    weight: Annotated[int, dial(0, 100, "What it weighs; he weighs 1.")] = 2


class RopeTuning(Struct, frozen=True):
    """Ropes, and the bridges that they hold."""

    torch_s: Annotated[float, dial(0.1, 10, "Unbroken cone that burns a knot.")] = 1.0
    fire_s: Annotated[float, dial(0.1, 30, "Time beside a fire that burns one.")] = 3.0
    fire_m: Annotated[float, dial(0.3, 10, "How near that fire must be.")] = 1.6
    bridge_s: Annotated[float, dial(0.1, 5, "Time that a bridge takes to fall.")] = 0.8


class PlateTuning(Struct, frozen=True):
    """Plates' portcullises, and rotten planks."""

    rise_s: Annotated[float, dial(0.05, 5, "Time that a portcullis takes to rise.")] = 0.7
    fall_s: Annotated[float, dial(0.05, 5, "Time that it takes to fall.")] = 0.3
    creak: Annotated[int, dial(1, 100, "Weight under which planks creak.")] = 2
    breaks: Annotated[int, dial(1, 100, "Weight under which they break.")] = 3
    break_s: Annotated[float, dial(0, 3, "How long they bear that weight.")] = 0.35


class CastleTuning(Struct, frozen=True):
    """The blind Warden, and those who follow the prince up the tower."""

    charge_m: Annotated[float, dial(1, 20, "Length of his charge at a light.")] = 5.0
    muster_s: Annotated[float, dial(0, 30, "The prince's start on the woken.")] = 3.0
    muster_apart_s: Annotated[float, dial(0.02, 5, "Time from one of them to the next.")] = 0.35


class ArenaTuning(Struct, frozen=True):
    """Health, and the pace of the waves."""

    health: Annotated[float, dial(1, 1000, "His health.", on_restart=True)] = 100.0
    touch_damage: Annotated[float, dial(0, 1000, "What a touch costs him.")] = 25.0
    grace_s: Annotated[float, dial(0, 5, "No touch counts this long after the last.")] = 1.0
    heal: Annotated[float, dial(0, 1000, "Health that a cleared wave gives back.")] = 50.0
    sword_damage: Annotated[float, dial(1, 1000, "What the sword takes from a figure.")] = 30.0
    wave_base: Annotated[int, dial(0, 100, "A wave has this many figures, plus its growth.")] = 4
    wave_growth: Annotated[int, dial(1, 100, "More figures for each wave's number.")] = 2
    boss_every: Annotated[int, dial(1, 100, "Every such wave is the Warden alone.")] = 10
    first_wave_s: Annotated[float, dial(0.05, 30, "Wait before the first wave.")] = 1.5
    next_wave_s: Annotated[float, dial(0.05, 30, "Wait after a wave has fallen.")] = 3.0
    arrive_s: Annotated[float, dial(0.05, 10, "Time between arrivals in wave 1.")] = 1.5
    hurry: Annotated[float, dial(0, 2, "How much each wave adds to the rate of arrival.")] = 0.04
    near_m: Annotated[float, dial(1, 20, "They arrive at least this far from him.")] = 6.0
    far_m: Annotated[float, dial(1, 20, "They arrive at most this far from him.")] = 8.5
    gather_m: Annotated[float, dial(0, 10, "They gather this far from him.")] = 5.0
    gather_mps: Annotated[float, dial(0, 5, "Speed of gathering in the back lane.")] = 0.7
    unasked_s: Annotated[float, dial(0.1, 30, "They step down unasked after this.")] = 5.5
    band: Annotated[int, dial(1, 20, "Figures that arrive on one side before the other.")] = 4
    band_m: Annotated[float, dial(0, 20, "Those this near step down unasked together.")] = 4.0
    apart_m: Annotated[float, dial(0, 2, "A hunter this close behind another hangs back.")] = 0.45
    hinder_m: Annotated[float, dial(0, 5, "So does one this near a staggering figure.")] = 0.0
    gale_from: Annotated[int, dial(1, 100, "The first wave that brings a gale.")] = 5
    gale_every: Annotated[int, dial(1, 100, "Waves from one gale to the next.")] = 3


class VigilTuning(Struct, frozen=True):
    """Oil, the multiplier and standing waves, in the modes that have them."""

    oil_s: Annotated[float, dial(1, 600, "The oil that he holds.")] = 30.0
    burn_rate: Annotated[float, dial(0, 10, "Oil burnt in each second of a woken wave.")] = 1.0
    felling_s: Annotated[float, dial(0, 60, "Oil that a felling gives in wave 1.")] = 4.0
    less_s: Annotated[float, dial(0, 5, "How much less it gives in each later wave.")] = 0.11
    warden_blow_s: Annotated[float, dial(0, 30, "Oil that a blow on the Warden gives.")] = 1.5
    brazier_cost_s: Annotated[float, dial(0, 30, "Oil that lighting a brazier costs.")] = 2.0
    brazier_s: Annotated[float, dial(1, 120, "How long a brazier burns.")] = 8.0
    most_times: Annotated[int, dial(1, 100, "The highest multiplier.")] = 5
    hunting_m: Annotated[float, dial(1, 100, "A hunter this near adds to the multiplier.")] = 9.0
    group: Annotated[int, dial(1, 20, "Figures in a group, or one more.")] = 2
    group_every: Annotated[int, dial(1, 100, "Groups grow by one every so many waves.")] = 4
    apart_m: Annotated[float, dial(0.3, 3, "Space between the figures of a group.")] = 0.9
    least_gap_m: Annotated[float, dial(0, 20, "Least space between two groups.")] = 2.5
    most_gap_m: Annotated[float, dial(1, 100, "Most space from a group to the next.")] = 9.0
    clear_m: Annotated[float, dial(0, 20, "Nobody is dealt this near him.")] = 3.0
    guard_damage: Annotated[float, dial(0, 1000, "What a guard's thrust costs him.")] = 35.0
    relic_every: Annotated[int, dial(1, 100, "Relics are offered after so many waves.")] = 2
    relic_stare_s: Annotated[float, dial(0.1, 10, "Unbroken light that takes a relic.")] = 1.2


class RelicTuning(Struct, frozen=True):
    """The rules that only relics turn on. The relics themselves are in levels/relics.toml."""

    bell_m: Annotated[float, dial(0, 10, "A roll staggers hunters this near.")] = 0.0
    raised_rate: Annotated[float, dial(0, 10, "Extra share of oil burnt by a raised torch.")] = 0.0
    throw_s: Annotated[float, dial(0, 30, "Oil that a throw costs.")] = 0.0
    felling_heal: Annotated[float, dial(0, 1000, "Health that a multiplied felling gives.")] = 0.0
    heal_times: Annotated[int, dial(1, 100, "The least multiplier that gives it.")] = 3
    torch_burn: Annotated[float, dial(0, 1000, "Damage a second to a hunter in the cone.")] = 0.0
    coals_burn: Annotated[float, dial(0, 1000, "The same, to one over a lit brazier.")] = 0.0
    pitch_s: Annotated[float, dial(0, 60, "How long a blast leaves pitch burning.")] = 0.0
    pitch_m: Annotated[float, dial(0.2, 5, "Pitch and coals burn those this near.")] = 1.2
    pitch_light_m: Annotated[float, dial(0.5, 10, "How far burning pitch lights.")] = 3.0
    pitch_burn: Annotated[float, dial(0, 1000, "Damage a second to a hunter in it.")] = 40.0
    pitch_own_burn: Annotated[float, dial(0, 1000, "Damage a second to him in it.")] = 16.0
    own_fire_share: Annotated[float, dial(0, 5, "Share of blast and pitch that he feels.")] = 1.0


class BreedTuning(Struct, frozen=True):
    """The three kinds of figure in a wave. The plain kind runs at drained.rush_mps."""

    plain_health: Annotated[float, dial(1, 2000, "Health of the plain kind.")] = 90.0
    frail_health: Annotated[float, dial(1, 2000, "Health of the frail kind.")] = 30.0
    frail_mps: Annotated[float, dial(0.2, 12, "Speed of the frail kind.")] = 3.9
    frail_from: Annotated[int, dial(1, 100, "The first wave with frail ones.")] = 3
    frail_every: Annotated[int, dial(1, 100, "One arrival in this many is frail.")] = 4
    heavy_health: Annotated[float, dial(1, 2000, "Health of the heavy kind.")] = 240.0
    heavy_mps: Annotated[float, dial(0.2, 12, "Speed of the heavy kind.")] = 1.3
    heavy_from: Annotated[int, dial(1, 100, "The first wave with heavy ones.")] = 4
    heavy_every: Annotated[int, dial(1, 100, "One arrival in this many is heavy.")] = 12


class WardenTuning(Struct, frozen=True):
    """The boss and his three attacks."""

    health: Annotated[float, dial(1, 20000, "His health the first time.")] = 900.0
    more_health: Annotated[float, dial(0, 20000, "What each return adds to it.")] = 450.0
    hurry: Annotated[float, dial(0, 1, "How much each return speeds his walk and rest.")] = 0.2
    flare_s: Annotated[float, dial(0.1, 10, "The warning before he appears.")] = 2.0
    appear_m: Annotated[float, dial(2, 15, "How far from the prince he appears.")] = 7.0
    walk_mps: Annotated[float, dial(0.2, 8, "His speed between attacks.")] = 1.9
    ready_s: Annotated[float, dial(0.05, 5, "The least time between attacks.")] = 0.4
    patience_s: Annotated[float, dial(0.1, 30, "Out of range this long, he charges.")] = 3.0
    windup_s: Annotated[float, dial(0.1, 3, "The tell before every attack.")] = 0.8
    recover_s: Annotated[float, dial(0.1, 5, "The opening after every attack.")] = 1.3
    damage: Annotated[float, dial(0, 1000, "What an attack costs the prince.")] = 35.0
    thrust_m: Annotated[float, dial(1, 8, "Reach of the thrust: roll through it.")] = 3.2
    thrust_s: Annotated[float, dial(0.02, 1, "How long the thrust is live.")] = 0.15
    sweep_m: Annotated[float, dial(1, 8, "Reach of the low sweep, both ways: jump it.")] = 2.6
    sweep_s: Annotated[float, dial(0.02, 1, "How long the sweep is live.")] = 0.25
    sweep_height_m: Annotated[float, dial(0.1, 2, "Feet above this clear the sweep.")] = 0.4
    charge_m: Annotated[float, dial(2, 20, "Length of the charge: roll through it.")] = 8.0
    charge_mps: Annotated[float, dial(2, 20, "Speed of the charge.")] = 7.5


class ScoreTuning(Struct, frozen=True):
    """Points."""

    plain: Annotated[int, dial(0, 10000, "For felling a plain figure.")] = 100
    frail: Annotated[int, dial(0, 10000, "For felling a frail one.")] = 120
    heavy: Annotated[int, dial(0, 10000, "For felling a heavy one.")] = 250
    guard: Annotated[int, dial(0, 10000, "For felling a guard.")] = 200
    warden: Annotated[int, dial(0, 100000, "For felling the Warden.")] = 3000
    fireside: Annotated[int, dial(0, 10000, "Extra for one that a fire had drawn.")] = 100
    call: Annotated[int, dial(0, 10000, "For calling one the instant it arrives.")] = 150
    chain: Annotated[int, dial(0, 10000, "Extra for each more that one blast fells.")] = 50
    wave: Annotated[int, dial(0, 10000, "For a cleared wave, times its number.")] = 100


class GrenadeTuning(Struct, frozen=True):
    """The fire pot and its blast."""

    cooldown_s: Annotated[float, dial(0.1, 120, "From one throw to the next.")] = 15.0
    radius_m: Annotated[float, dial(0.02, 0.24, "Size of the pot.")] = 0.12
    mass_kg: Annotated[float, dial(0.05, 10, "Mass of the pot.")] = 0.4
    forward_mps: Annotated[float, dial(0, 100, "The part of the throw that aiming turns.")] = 12.0
    up_mps: Annotated[float, dial(0, 20, "The part of the throw that is always up.")] = 3.0
    hand_m: Annotated[float, dial(0.3, 1.55, "Height it leaves from.")] = 1.5
    tilt_deg: Annotated[float, dial(0, 80, "How far up and down turn the throw.")] = 25.0
    lost_s: Annotated[float, dial(1, 60, "One that touches nothing is removed after this.")] = 15.0
    damage: Annotated[float, dial(0, 5000, "Damage at the blast's centre.")] = 320.0
    blast_m: Annotated[float, dial(0.5, 20, "Where the damage has fallen to nothing.")] = 5.0
    throw_mps: Annotated[float, dial(0, 40, "Speed it gives a body at its centre.")] = 13.0


class WindTuning(Struct, frozen=True):
    """What a storm does. The storms themselves are in levels/storms.toml."""

    air_density: Annotated[float, dial(0, 10, "Kilograms of air to the cubic metre.")] = 1.2
    start_share: Annotated[float, dial(0, 2, "A piece starts at this share of the wind.")] = 0.8
    start_low_m: Annotated[float, dial(0, 5, "The lowest that a piece starts.")] = 0.2
    start_high_m: Annotated[float, dial(0, 5, "The highest that a piece starts.")] = 1.4
    hop_rate: Annotated[float, dial(0, 10, "Cycles of lift for each turn of a piece.")] = 1.7
    spin_rate: Annotated[float, dial(0, 3, "Radians of spin for each metre of air.")] = 0.35
    gone_m: Annotated[float, dial(5, 100, "A piece is removed this far from the marker.")] = 26.0
    gone_s: Annotated[float, dial(0.1, 60, "A piece is removed after this long at rest.")] = 3.0
    hit_m: Annotated[float, dial(0, 2, "A piece hits within its radius plus this.")] = 0.35
    middle_m: Annotated[float, dial(0, 1.75, "Height of the point that it must near.")] = 0.9
    knock_momentum: Annotated[float, dial(0, 500, "Mass times speed that floors him.")] = 25.0
    knock_keeps: Annotated[float, dial(0, 1, "Share of its speed a piece keeps then.")] = 0.4
    warn_s: Annotated[float, dial(0, 5, "How far ahead the screen's edge warns.")] = 1.0
    smooth_s: Annotated[float, dial(0.05, 20, "Smoothing of the wind that leaves follow.")] = 2.5
    headwind_share: Annotated[float, dial(0, 0.9, "Speed lost to a gale in the story.")] = 0.45
    gust_mps: Annotated[float, dial(0, 60, "In the story, wind over this drives him back.")] = 24.0
    gust_share: Annotated[float, dial(0, 3, "His drift for each m/s over that.")] = 0.8
    leaves_mps: Annotated[float, dial(0, 40, "Wind that lifts a leaf and leans him.")] = 8.3
    per_leaf_mps: Annotated[float, dial(0.1, 20, "More wind for each further leaf.")] = 1.5
    leaves: Annotated[int, dial(0, 100, "The most leaves at once.")] = 7
    leaf_low_m: Annotated[float, dial(0, 5, "The lowest that a leaf rides.")] = 0.35
    leaf_high_m: Annotated[float, dial(0, 5, "The highest that a leaf rides.")] = 1.85
    leaf_share: Annotated[float, dial(0, 2, "A leaf rides at this share of the wind.")] = 0.85
    leaf_span_m: Annotated[float, dial(5, 100, "Leaves are recycled over this distance.")] = 26.0


class StareTuning(Struct, frozen=True):
    """What a stirring figure does to the picture, at the instant before it steps down."""

    tremor_m: Annotated[float, dial(0, 0.2, "How far it trembles.")] = 0.025
    eye: Annotated[float, dial(0, 1, "How bright its eye opens.")] = 1.0
    vignette: Annotated[float, dial(0, 1, "How far the dark closes in.")] = 0.7
    push: Annotated[float, dial(0, 1, "How far the camera pushes toward it.")] = 0.3
    rumble: Annotated[float, dial(0, 1, "How hard the pad rumbles.")] = 0.6
    hush: Annotated[float, dial(0, 1, "How far ambience and music fall away.")] = 0.9
    heartbeat: Annotated[float, dial(0, 1, "How loud his heart beats.")] = 1.0
    whine: Annotated[float, dial(0, 1, "How loud the rising stir is.")] = 0.9


class CameraTuning(Struct, frozen=True):
    """How the picture follows him."""

    lead_m: Annotated[float, dial(0, 5, "Lead with the torch lowered.")] = 1.1
    torch_lead_m: Annotated[float, dial(0, 5, "Lead with the torch raised.")] = 2.0
    lag_s: Annotated[float, dial(0.02, 2, "Time the lead takes to settle.")] = 0.45
    jolt_m: Annotated[float, dial(0, 0.3, "How far a blow shakes the picture.")] = 0.05
    blast_m: Annotated[float, dial(0, 0.6, "How far a blast shakes the picture.")] = 0.3
    aim_lead_m: Annotated[float, dial(0, 8, "Lead toward his aim, in an arena.")] = 2.4
    aim_lag_s: Annotated[float, dial(0.02, 4, "Time that lead takes to settle.")] = 1.1


class HitStopTuning(Struct, frozen=True):
    """How long the picture holds still on a blow. The run is the same whatever these are."""

    hit_s: Annotated[float, dial(0, 0.5, "When the sword lands.")] = 0.035
    kill_s: Annotated[float, dial(0, 0.5, "When it kills.")] = 0.07
    hurt_s: Annotated[float, dial(0, 0.5, "When he is hurt.")] = 0.085
    blast_s: Annotated[float, dial(0, 0.5, "When a pot bursts.")] = 0.1


class Tuning(Struct, frozen=True):
    """All the values in force."""

    prince: PrinceTuning = PrinceTuning()
    sword: SwordTuning = SwordTuning()
    torch: TorchTuning = TorchTuning()
    ledge: LedgeTuning = LedgeTuning()
    lane: LaneTuning = LaneTuning()
    drained: DrainedTuning = DrainedTuning()
    gatekeeper: GatekeeperTuning = GatekeeperTuning()
    gate: GateTuning = GateTuning()
    windlass: WindlassTuning = WindlassTuning()
    fire: FireTuning = FireTuning()
    cart: CartTuning = CartTuning()
    rope: RopeTuning = RopeTuning()
    plate: PlateTuning = PlateTuning()
    castle: CastleTuning = CastleTuning()
    arena: ArenaTuning = ArenaTuning()
    vigil: VigilTuning = VigilTuning()
    relic: RelicTuning = RelicTuning()
    breed: BreedTuning = BreedTuning()
    warden: WardenTuning = WardenTuning()
    score: ScoreTuning = ScoreTuning()
    grenade: GrenadeTuning = GrenadeTuning()
    wind: WindTuning = WindTuning()
    stare: StareTuning = StareTuning()
    camera: CameraTuning = CameraTuning()
    hit_stop: HitStopTuning = HitStopTuning()


class Tunable(NamedTuple):
    """One declaration, in the form that files, help and panels need."""

    key: str
    default: float
    whole: bool
    low: float
    high: float
    unit: str
    help: str
    on_restart: bool


@cache
def tunables() -> tuple[Tunable, ...]:
    """Every declaration, in the order written above."""
    return tuple(_declarations())


def _declarations() -> Iterator[Tunable]:
    for group in structs.fields(Tuning):
        for name, hint in get_type_hints(group.type, include_extras=True).items():
            kind, meta = get_args(hint)
            yield Tunable(
                key=f"{group.name}.{name}",
                default=getattr(group.default, name),
                whole=kind is int,
                low=meta.ge,
                high=meta.le,
                unit=UNITS.get(name.rpartition("_")[2], ""),
                help=meta.description,
                on_restart=meta.extra["on_restart"],
            )


def values(tuning: Tuning) -> dict[str, float]:
    """The values in force, by key."""
    return {
        f"{group_name}.{name}": value
        for group_name, group in structs.asdict(tuning).items()
        for name, value in structs.asdict(group).items()
    }


def differences(old: Tuning, new: Tuning) -> dict[str, float]:
    """The values of ``new`` that ``old`` does not share."""
    was = values(old)
    return {key: value for key, value in values(new).items() if value != was[key]}


def retuned(tuning: Tuning, changes: Mapping[str, float]) -> Tuning:
    """A copy with some keys changed. Checking them is the job of whoever read them."""
    for key, value in changes.items():
        group_name, _, name = key.partition(".")
        group = getattr(tuning, group_name)
        group = structs.replace(group, **{name: type(getattr(type(group)(), name))(value)})
        tuning = structs.replace(tuning, **{group_name: group})
    return tuning
