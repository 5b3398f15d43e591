"""A person at the Schattenwald table, whose mouse and keys go through the window as real ones would."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid
from support.waiting import eventually

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.sight import CARD_WIDTH
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.moves import Offered, Packed

LEFT = Qt.MouseButton.LeftButton


class Person:
    def __init__(self, window, table=None):
        self.table = table
        self.window = window
        self.settle()

    view = property(lambda self: self.table.view)
    models = property(lambda self: self.table.models)
    session = property(lambda self: self.table.session)
    state = property(lambda self: self.session.game.state)
    prompt = property(lambda self: self.view.prompt.text())
    box = property(lambda self: self.view.box_area.in_hand)

    def settle(self):
        QCoreApplication.processEvents()
        while self.table and isValid(self.table) and self.view.baker.busy:
            QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition):
        eventually(lambda: self.settle() or condition())

    def find(self, name):
        return next((w for w in self.window.findChildren(QWidget, name) if w.isVisible()), None)

    def point(self, target):
        """A target is a widget, its object name, or a point in the window."""
        if isinstance(target, QPoint):
            return target
        widget = self.find(target) if isinstance(target, str) else target
        assert widget is not None, f"nothing is called {target}"
        assert widget.isVisible()
        return widget.mapTo(self.window, widget.rect().center())

    def portrait(self, seat):
        panel = self.view.seats[seat]
        return panel.mapTo(self.window, panel.portrait_rect().center().toPoint())

    @property
    def tab(self):
        return self.box.mapTo(self.window, self.box.tab_rect().center().toPoint())

    def offered(self, ingredient):
        tiles = self.view.card.tiles.pieces
        return next(t for t in tiles if isinstance(t.load, Offered) and t.load.ingredient == ingredient)

    def packed(self, seat, ingredient):
        return next(t for t in self.view.seats[seat].backpack.pieces if t.load == Packed(seat, ingredient))

    def task(self, number):
        return self.view.page.tasks.pieces[number]

    def on_the_card(self, x, y):
        card = self.box.card_rect()
        return self.box.mapTo(
            self.window, (card.topLeft() + QPointF(x, y) * card.width() / CARD_WIDTH).toPoint()
        )

    def click(self, target):
        if self.table and isValid(self.table):
            self.table.guard.release()
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=self.point(target))
        self.settle()

    def double_click(self, target):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, pos=self.point(target))
        self.settle()

    def hover(self, target):
        QTest.mouseMove(self.window.windowHandle(), self.point(target))
        self.settle()

    def drag(self, source, target, release=True):
        start, end = self.point(source), self.point(target)
        QTest.mousePress(self.window.windowHandle(), LEFT, pos=start)
        self.hover((start + end) / 2)
        self.hover(end)
        if release:
            self.release(end)

    def release(self, target):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, pos=self.point(target))
        self.settle()

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.window.focusWidget(), key if len(key) == 1 else getattr(Qt.Key, f"Key_{key}"))
            self.settle()

    def tab_to(self, widget):
        for _ in range(60):
            if widget.hasFocus():
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {widget.accessibleName()}")

    def perform(self, action):
        """Make a move with the mouse."""
        if self.find("remembered"):
            self.click("remembered")
        if self.find("lay"):
            self.click("lay")
        done = len(self.session.history.events)
        match action:
            case actions.LookAway():
                return
            case actions.Draw(seat=seat, owl_at=owl_at):
                self._draw(seat, owl_at)
            case actions.Collect(seat=seat, ingredient=ingredient):
                self.drag(self.offered(ingredient), self.view.seats[seat].backpack)
            case actions.Complete(seat=seat, task=task):
                self.drag(self.packed(seat, self.state.setup.tasks[task].ingredients[0]), self.task(task))
            case actions.Swap(seat=seat, other=other):
                self.swap(seat, other)
            case actions.StandStill(seat=seat):
                self._sit_at(seat)
                self.click("stand-still")
            case actions.EndTurn():
                self.click("end-turn")
            case actions.SendTile(seat=seat, other=other, ingredient=ingredient):
                self.drag(self.packed(seat, ingredient), self.view.seats[other].backpack)
            case actions.FlipHourglass():
                self.click("hourglass")
        if self.find("anyway"):
            self.click("anyway")
        assert len(self.session.history.events) > done, f"{action} did nothing: {self.prompt}"

    def swap(self, seat, other):
        self.drag(f"small-box-{seat + 1}", f"small-box-{other + 1}")

    def _sit_at(self, seat):
        if self.session.holder != seat:
            self.click(self.portrait(seat))

    def _draw(self, seat, owl_at):
        self._sit_at(seat)
        while self.state.turn not in (None, seat):
            self.click("stand-still")
        self.click("owl" if owl_at else "draw")
        if self.models.interaction.mode is Mode.AIMING:
            self.box.grab()  # A card that was never painted cannot be aimed at.
            self.settle()
            self.click(self.on_the_card(*owl_at))


class Child(Person):
    def __init__(self, window, table=None):
        super().__init__(window, table)
        self._screen = QTest.createTouchDevice()

    def _touch(self, how, point):
        handle = self.window.windowHandle()
        touch = QTest.touchEvent(handle, self._screen, False)
        getattr(touch, how)(0, point, handle)
        touch.commit()
        self.settle()

    def click(self, target):
        point = self.point(target)
        self._touch("press", point)
        self._touch("release", point)

    def drag(self, source, target, release=True):
        start, end = self.point(source), self.point(target)
        for how, point in (("press", start), ("move", (start + end) / 2), ("move", end), ("release", end)):
            self._touch(how, point)
