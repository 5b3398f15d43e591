"""One window for each data folder: a second launch hands its wishes to the first and ends."""

import contextlib
import ctypes
import hashlib
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QLockFile, QObject, QTimer

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.services.launch import Launch

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 15.0
_RELOCK_MILLISECONDS = 1000
_MAX_MESSAGE = 4 * 1024 * 1024
_ANY_PROCESS = -1
_RECEIPT = b"ok\n"


class Instance(QObject):
    """QtNetwork is imported only where it is needed, which is never before the first paint."""

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self._folder = folders.data
        self._lock = QLockFile(str(folders.data / "window.lock"))
        place = str(folders.data.resolve()).encode(errors="surrogateescape")
        self._address = f"rulespal-{hashlib.sha256(place).hexdigest()[:16]}"
        self._server: QLocalServer | None = None

    def claim(self, launch: Launch, patience: float = PATIENCE_SECONDS) -> bool:
        """True if this process is to show the window, and False if the running one took over `launch`."""
        deadline = time.monotonic() + patience
        # The lock's holder may still be starting, or just be quitting: so keep trying both.
        while not self._try_lock():
            if self._hand_over(launch, deadline):
                return False
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                # A read-only or full folder takes no lock. Play goes on, and saving reports the cause.
                self._lock_when_possible()
                return True
            if time.monotonic() > deadline:
                raise UserError(translate("Instance", "RulesPal is already running, but is not responding."))
            time.sleep(0.05)
        return True

    def listen(self, on_launch: Callable[[Launch], None]) -> None:
        from PySide6.QtNetwork import QLocalServer

        server = self._server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(lambda: self._greet(server.nextPendingConnection(), on_launch))
        QLocalServer.removeServer(self._address)  # A crash leaves the socket behind.
        server.listen(self._address)

    def stop_listening(self) -> None:
        if self._server:
            self._server.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.unlock()

    def _lock_when_possible(self) -> None:
        """Else a later launch would take the lock once the folder is writable, and be a second writer."""
        if not self._try_lock():
            QTimer.singleShot(_RELOCK_MILLISECONDS, self, self._lock_when_possible)

    def _try_lock(self) -> bool:
        with contextlib.suppress(OSError):  # Then the lock fails, too, and says so.
            self._folder.mkdir(parents=True, exist_ok=True)
        return self._lock.tryLock(0)

    def _hand_over(self, launch: Launch, deadline: float) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(500):
            return False
        if sys.platform == "win32":
            # Only the process that the user has just started may let another come to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(msgspec.json.encode(launch) + b"\n")
        socket.waitForReadyRead(max(1, round(1000 * (deadline - time.monotonic()))))
        return socket.readAll().data() == _RECEIPT

    def _greet(self, socket: "QLocalSocket", on_launch: Callable[[Launch], None]) -> None:
        def read() -> None:
            if not socket.canReadLine():
                return
            try:
                launch = msgspec.json.decode(socket.readLine().data(), type=Launch)
            except msgspec.DecodeError:
                launch = Launch()  # From another version, perhaps: at least come to the front.
            socket.write(_RECEIPT)
            socket.flush()
            on_launch(launch)

        socket.setReadBufferSize(_MAX_MESSAGE)
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(read)
        read()
