import gc
import threading
import weakref

from rulespal_desktop.ui.shell.startup.collector import collecting_between_events


class Knot:
    def __init__(self):
        self.loop = self


def test_garbage_made_on_another_thread_is_collected_on_the_windows(qtbot):
    collectors = set()

    def litter():
        for _ in range(5000):
            weakref.finalize(Knot(), lambda: collectors.add(threading.current_thread()))

    gc.enable()
    try:
        with collecting_between_events():
            (thread := threading.Thread(target=litter)).start()
            thread.join()
            qtbot.wait(20)
    finally:
        gc.disable()
    assert collectors == {threading.main_thread()}
