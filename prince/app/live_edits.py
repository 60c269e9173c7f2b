"""What a workshop tool can do to a run in play: change its rules or clips, or rewind it."""

from collections.abc import Collection, Mapping

from prince.app.hud.arena.hud import ArenaHud
from prince.app.screens.play import PlayScreen, hud_for
from prince.content.sprites.clip import Clip
from prince.sim.rules import Rules
from prince.sim.world import Run


def retune(play: PlayScreen, rules: Rules) -> None:
    """Put other rules in force, and rebuild the scene if the level has changed."""
    was = play.driver.rules
    play.playthrough.retune(rules)
    run, rules = play.driver.run, play.driver.rules
    if rules.levels[run.world.level] != was.levels[run.world.level]:
        play.scene.rebuild(run, rules)
        if (rules.mode_of(run.world).hud == "arena") != isinstance(play.hud, ArenaHud):
            play.hud = hud_for(run, rules, play.scene.art, play.stack.painter)


def reload_clips(play: PlayScreen, clips: Mapping[str, Clip], changed: Collection[str]) -> None:
    """Put other clips in force, for restarts too. Those in ``changed`` look different."""
    play.playthrough.config = play.playthrough.config._replace(clips=clips)
    for art in (play.navigation.art, play.scene.art):
        art.reload_clips(clips, changed)
    play.scene.rebuild(play.driver.run, play.driver.rules)
    play.stack.sound.follow_clips(clips)


def rewind(play: PlayScreen, earlier: Run) -> None:
    """Go back to an earlier copy of the run, and drop what was pending in the present."""
    play.playthrough.rewind(earlier)
    if play.driver.rules.mode_of(earlier.world).hud == "arena":
        rules, best = play.driver.rules, play.playthrough.best
        play.hud = hud_for(earlier, rules, play.scene.art, play.stack.painter, best)
    play.navigation.chosen, play.hit_stop_ticks = None, 0
    play.stack.sound.mood(None)
