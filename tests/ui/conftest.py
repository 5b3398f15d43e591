import itertools
from datetime import date

import pytest
from support.ear import Ear

from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.printing.paper import layout_of
from rulespal_desktop.ui.printing.print_job import PrintJob
from rulespal_desktop.ui.services import speech as speech_module
from rulespal_desktop.ui.services.printout import Options


@pytest.fixture
def printed(fonts, tmp_path):
    """Gives the PDF of a printout."""
    numbers = itertools.count()

    def write(printout, language="en", paper="a4", **options):
        path = tmp_path / f"{next(numbers)}.pdf"
        PrintJob(printout, Options(language, day=date(2027, 3, 5), **options), layout_of(paper)).save_pdf(
            path
        )
        return path

    return write


@pytest.fixture
def team():
    def profile(marks=(), chapter=None, won=True, on_paper=False, **fields):
        page = BonusPage()
        for section, ingredient in marks:
            page = page.with_mark(section, ingredient)
        progress = Progress(chapter and Bookmark(chapter, won), page)
        record = Record().with_tabletop(progress=progress) if on_paper else Record().with_progress(progress)
        fields = {"name": "Die Eulen", "people": first_people("Zoë", "", "Papa"), **fields}
        return Profile(id="0123456789ab", **fields).with_record(record)

    return profile


@pytest.fixture
def ear(services, monkeypatch):
    services.preferences.update(voice=True, muted=False, volume=0)
    ear = Ear(services.speech)
    monkeypatch.setattr(services.speech.engine, "say", ear.say)
    # The mock has no German voice, so here an English one stands in.
    monkeypatch.setattr(speech_module, "select_voice", lambda _, it: not ear.languages.append(it))
    return ear
