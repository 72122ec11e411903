from game.frontline.tutorial.coach import Coaching
from resources.settings import load_settings, save_settings
from tests.game.frontline.kit import SETTINGS
from tests.game.frontline.pupil import finish, is_pointing


def test_a_first_launch_leads_through_the_first_lesson_to_the_second(launch):
    save_settings(SETTINGS)
    player = launch("--window", "640x480")
    player.click("tutorial")
    finish(player)
    player.click("lesson", 1)
    player.until(is_pointing)
    assert player.the(Coaching).goal.objective.id == "fire" and load_settings().lessons_done == ("moving",)
