"""Imports that go wrong, for a process of their own."""

import os
import time


def hang(library, progress):
    progress(0.5)
    time.sleep(600)


def crash(library, progress):
    os._exit(139)
