"""Breakout. Left and Right, or A and D, move the bat, and Space serves."""

from math import cos, sin

from components.language import _
from game.shapes import Shape, at_time, box, circle, held, now, on_key, polygon, rgb, run, text

white, grey, steel, ink = rgb(0.95, 0.97, 1), rgb(0.58, 0.64, 0.72), rgb(0.22, 0.28, 0.38), rgb(0.06, 0.08, 0.13)
ROWS = rgb(0.24, 0.61, 1), rgb(0.44, 0.84, 0.63), rgb(1, 0.84, 0.4), rgb(1, 0.54, 0.14), rgb(0.95, 0.33, 0.37)
LEFT, RIGHT, TOP = 0.03, 0.97, 0.88  # the insides of the walls
BAT_WIDTH, BAT_SPEED, BALL_SPEED = 0.17, 1.1, 0.7

for band in range(30):
    box(0, band * 0.03, 1, 0.033, rgb(0.05 + band / 700, 0.06 + band / 450, 0.11 + band / 230), level=-2)
for x, y, w, h in ((LEFT - 0.1, -0.2, 0.1, 1.2), (RIGHT, -0.2, 0.1, 1.2), (0, TOP, 1, 0.1)):
    box(x, y, w, h, steel).fix()
box(0, TOP + 0.02, 1, 0.1, ink, level=1)


class Game:
    def __init__(self) -> None:
        outline = (-0.5, 0), (0.5, 0), (0.5, 0.014), (0.44, 0.024), (-0.44, 0.024), (-0.5, 0.014)
        self.bat = polygon([(0.5 + BAT_WIDTH * x, 0.07 + y) for x, y in outline], white).mass(1e9)
        self.ball: Shape | None = None
        self.bricks: dict[Shape, Shape] = {}  # each with the shine on its top edge
        self.shown: list[Shape] = []
        self.score = self.lives = 0
        self.restart()
        self.show(_("Space serves"), _("Left and Right move the bat"))

    def restart(self) -> None:
        for brick in list(self.bricks):
            self.remove(brick)
        self.score, self.lives = 0, 3
        for row, colour in enumerate(ROWS):
            light = rgb(*(0.45 + 0.55 * channel for channel in (colour.r, colour.g, colour.b)))
            for column in range(8):
                x, y = 0.064 + 0.11 * column, 0.58 + 0.046 * row
                brick = box(x, y, 0.102, 0.038, colour).fix().on_collision(self.smash)
                self.bricks[brick] = box(x, y + 0.032, 0.102, 0.006, light, level=1)

    def remove(self, brick: Shape) -> None:
        self.bricks.pop(brick).rm()
        brick.rm()

    def show(self, headline: str = "", advice: str = "") -> None:
        for shape in self.shown:
            shape.rm()
        self.shown = [
            text(0.04, 0.935, _("Score {points}").format(points=self.score), white, 32, 2),
            text(0.064, 0.38, headline, white, 48, 2),
            text(0.064, 0.33, advice, grey, 24, 2),
            *(circle(0.945 - 0.045 * life, 0.95, 0.014, ROWS[2], level=2) for life in range(self.lives)),
        ]

    def key(self, key: str) -> None:
        if key == "space" and not self.ball:
            if not (self.lives and self.bricks):
                self.restart()
            self.ball = circle(self.bat.position[0], 0.115, 0.014, ROWS[2]).bounce(1).on_collision(self.rebound)
            self.aim(self.ball.accel(0, -0.03), 0.3)  # a slight pull, so that it never goes from side to side for ever
            self.show()

    def aim(self, ball: Shape, angle: float) -> None:
        """The angle is in radians from straight up. The ball speeds up as the wall comes down."""
        speed = BALL_SPEED * (1.4 - len(self.bricks) / 100)
        ball.velocity(speed * sin(angle), speed * cos(angle))

    def rebound(self, ball: Shape, other: Shape) -> None:
        """The further from the bat's middle, the flatter the ball leaves."""
        if other is self.bat and ball.position[1] > other.position[1]:
            self.aim(ball, 1.8 * (ball.position[0] - other.position[0]) / BAT_WIDTH)

    def smash(self, brick: Shape, _ball: Shape) -> None:
        self.remove(brick)
        self.score += 10
        self.show()

    def tick(self) -> None:
        x, way = self.bat.position[0], (held("right") or held("d")) - (held("left") or held("a"))
        room = (RIGHT - x if way > 0 else x - LEFT) - BAT_WIDTH / 2 - 0.002
        self.bat.velocity(way * min(BAT_SPEED, 60 * room), 0)
        if self.ball and not (self.bricks and self.ball.position[1] > -0.03):
            self.ball.rm()
            self.ball, self.lives = None, self.lives - bool(self.bricks)
            if self.bricks and self.lives:
                self.show(_("Missed"), _("Space serves"))
            else:
                self.show(_("Game over") if self.bricks else _("Cleared!"), _("Space starts again"))
        at_time(now() + 1 / 60, self.tick)


game = Game()
game.tick()
on_key(game.key)
run()
