"""A person at Köttel-Alarm's meadow, with the real mouse of a `Desktop`."""

from math import dist, hypot

from support.waiting import eventually

SESSION = "find('koettel-alarm').session"
MEADOW = "find('koettel-alarm').match_view.meadow"
MATCH = f"{SESSION}.match"


class Sweeper:
    def __init__(self, desktop):
        self.desktop = desktop

    def ask(self, about):
        return self.desktop.ask(f"{MATCH}.{about}")

    def wait_for(self, condition):
        return self.desktop.wait_for(f"{MATCH}.{condition}")

    def wait_for_the_scatter(self):
        self.desktop.wait_for(f"find('koettel-alarm') and {SESSION}.live")

    def pixel(self, point):
        inside = f"{MEADOW}.farm_geometry.pixel({tuple(point)}).toPoint().toTuple()"
        return self.desktop.ask(f"on_screen({MEADOW}, {inside})")

    def click(self, point):
        self.desktop.click(self.pixel(point))

    def wait_for_the_fork(self, point):
        """The app must have seen the mouse get there first, or the fork seems to have arrived already."""
        eventually(lambda: dist(self.desktop.ask(f"{SESSION}.controls.pointer"), point) < 0.2)
        self.wait_for(f"meadow.fork_has_reached({MATCH}.hand.grip) or not {SESSION}.controls.sweeping")

    def stroke(self, start, end, steps=24, pause=0.025):
        self.desktop.xdotool("mousemove", *self.pixel(start))
        self.wait_for_the_fork(start)
        self.desktop.drag(self.pixel(start), self.pixel(end), steps, pause, release=False)
        self.wait_for_the_fork(end)
        self.desktop.xdotool("mouseup", 1)

    def sweep_to_the_hole(self, point, **speed):
        x, y = point
        far = hypot(x, y)
        self.stroke((x + 1.5 * x / far, y + 1.5 * y / far), (1.8 * x / far, 1.8 * y / far), **speed)
