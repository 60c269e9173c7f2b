from prince.sim.world import AttackPhase, DrainedState
from tests.view.watched import Watched


def test_a_waiting_gatekeeper_keeps_breathing_at_his_clips_own_pace(content):
    stage = Watched.with_keeper(5.0).put(DrainedState.RUSH).watch(content.clips).wait(3)
    ready = content.clips["gatekeeper_ready"]
    frame_s = ready.frames[0].duration_ms / 1000
    steps = [stage.wait(3 * frame_s).drawn()[ready.name].pose.step for _ in range(3)]
    assert stage.figure.spear is AttackPhase.READY
    assert len(set(steps)) == 3
