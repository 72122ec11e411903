import pytest

from components.scene import Camera, Clock
from components.settings import Settings
from components.sound import Cues, Play, Volumes
from systems.scene.audio.system import FAINTEST, REPEAT, WIDTH, AudioSystem
from systems.scene.cues import cue
from systems.world import World, the
from tests.systems.scene.kit import stage


@pytest.fixture
def frame():
    """Runs one frame at a played time, and returns the messages of one kind that it sent."""
    stage(Cues())
    sent = []
    system = AudioSystem(sent.append)

    def run(played=0, step=1, kind=Play):
        sent.clear()
        the(Clock).played, the(Clock).step = played, step
        system.process()
        return [message for message in sent if isinstance(message, kind)]

    return run


def test_a_cue_waits_for_its_time_and_plays_once(frame):
    cue("beam", when=2)
    cue("kick", when=1)
    assert [frame(played) for played in (0.9, 1, 1.9, 2.1, 2.2)] == [[], [Play("kick")], [], [Play("beam")], []]


def test_a_cue_long_overdue_is_dropped_but_one_without_a_time_never_is(frame):
    cue("beam", when=1)
    cue("click")
    assert frame(3) == [Play("click")] and not the(Cues).waiting


def test_fast_animation_does_not_make_a_cue_overdue(frame):
    the(Settings).animation_speed = 16
    cue("beam", when=1)
    assert frame(3) == [Play("beam")]


@pytest.mark.parametrize(
    ("camera", "pan"), [(Camera(), 0.5), (Camera(x=320), 0), (Camera(x=640), -0.5), (Camera(zoom=2), 1)]
)
def test_a_sound_on_screen_is_placed_by_the_camera_at_full_strength(frame, camera, pan):
    the(Camera).x, the(Camera).zoom = camera.x, camera.zoom
    cue("beam", (320, 100))
    assert frame() == [Play("beam", pan * WIDTH, 1)]


@pytest.mark.parametrize(("across", "down"), [(1, 0), (-1, 0), (0, 1)])
def test_a_sound_grows_softer_the_further_off_screen_it_is(frame, across, down):
    plays = []
    for distance in (700, 1200, 9000):
        cue("beam", (across * distance, down * distance))
        plays += frame()
    assert 1 > plays[0].gain > plays[1].gain > plays[2].gain == FAINTEST
    assert {play.pan for play in plays} == {across * WIDTH}


def test_of_one_sound_in_one_instant_only_the_nearest_plays(frame):
    for at in ((5000, 0), (0, 0), (-900, 0)):
        cue("beam", at)
    cue("kick")
    assert frame() == [Play("beam"), Play("kick")]
    for heard in ([], [Play("beam")]):
        cue("beam")
        assert frame(step=REPEAT * 0.6) == heard


def test_no_two_steps_have_quite_the_same_pitch(frame):
    pitches = {play.pitch for _ in range(10) for play in cue("step") or frame()}
    assert len(pitches) == 10 and all(0.9 < pitch < 1.1 for pitch in pitches)


def test_volumes_are_sent_when_they_change_and_not_again_for_a_new_scene(frame):
    assert len(frame(kind=Volumes)) == 1
    with World("next scene"):
        stage(Cues())
        assert frame(kind=Volumes) == []
    the(Settings).sound_volume, the(Settings).music_volume = 100, 0
    assert frame(kind=Volumes) == [Volumes(1, 0)]


def test_with_both_volumes_off_nothing_is_sent(frame):
    the(Settings).sound_volume = the(Settings).music_volume = 0
    cue("click")
    assert frame(kind=object) == [] and not the(Cues).waiting
