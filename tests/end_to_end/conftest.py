import os
import shutil

import pytest
from support.desktop import Desktop


@pytest.fixture
def desktop(home):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    with Desktop(home) as desktop:
        yield desktop
