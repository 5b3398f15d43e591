"""Hears what Qt's mock speech engine is given to say."""

from PySide6.QtTest import QTest


class Ear:
    def __init__(self, speech):
        self.speech, self.said, self.languages = speech, [], []
        self._say = speech.engine.say

    def say(self, text):
        self.said.append(text)
        self._say(text)

    def hear_all(self):
        """Without waiting for the mock to take its time over each word."""
        QTest.qWait(1)
        while self.speech.is_speaking:
            self.speech.engine.stop()
            QTest.qWait(1)
        heard, self.said = " ".join(self.said), []
        return heard
