import pytest
from support import poppler

from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.koettel_alarm.score_pad import Row, ScorePad
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Rank
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.ui.koettel_alarm.printouts.reference import KoettelReference
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
from rulespal_desktop.ui.schattenwald.printouts.campaign_sheet import CampaignSheet
from rulespal_desktop.ui.schattenwald.printouts.diploma import Diploma, earned_diplomas
from rulespal_desktop.ui.schattenwald.printouts.reference import LATER, SchattenwaldReference

SHEETS = {
    "campaign": (lambda team: CampaignSheet(team(chapter=1)), "Unser Abenteuer", "Our adventure"),
    "diploma": (lambda team: Diploma(team(), Rank.SORCERER), "Meister der Magie", "Masters of Magic"),
    "forest": (lambda _: SchattenwaldReference(), "Eine Aufgabe erfüllen", "Complete a task"),
    "meadow": (lambda _: KoettelReference(), "Die Mistgabel", "The pitchfork"),
    "scores": (lambda _: ScoreSheet(), "1–3 übrig 2 Chips", "1–3 left 2 tokens"),
}


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize(("language", "paper", "outline"), [("de", "letter", False), ("en", "a4", True)])
def test_every_sheet_is_one_page_inside_the_margins(printed, team, name, language, paper, outline):
    make, german, english = SHEETS[name]
    pdf = printed(make(team), language, paper, outline=outline, milestones=frozenset())
    image = poppler.render(pdf)
    assert poppler.page_sizes(pdf) == [poppler.MILLIMETRES[paper]]
    assert (german if language == "de" else english) in poppler.text(pdf)
    assert poppler.margins_are_clear(image)
    assert poppler.is_grey(image) == outline


def titles_on(pdf):
    text = poppler.text(pdf)
    return [chapter.number for chapter in bundled_pack().chapters if chapter.words.title.en in text]


def test_the_campaign_sheet_names_only_the_chapters_reached_unless_asked(printed, team):
    sheet = CampaignSheet(team(chapter=2))
    kept_secret = printed(sheet, outline=True, milestones=frozenset())
    assert titles_on(kept_secret) == [1, 2, 3]
    assert "Chapter 18" in poppler.text(kept_secret)
    assert titles_on(printed(sheet, outline=True)) == list(range(1, 19))


def test_the_printed_game_s_campaign_sheet_names_none_of_our_chapters(printed, team):
    assert titles_on(printed(CampaignSheet(team(chapter=18, on_paper=True)), outline=True)) == []


def test_a_diploma_is_earned_by_winning_the_last_chapter_of_a_rank(team):
    def ranks(**fields):
        return [diploma.rank for diploma in earned_diplomas(team(**fields))]

    assert ranks(chapter=10, won=False) == []
    assert ranks(chapter=10) == [Rank.APPRENTICE]
    assert ranks(chapter=18) == [Rank.APPRENTICE, Rank.SORCERER]
    assert ranks(chapter=18, on_paper=True) == []


def test_the_reference_keeps_later_rules_secret(printed):
    text = poppler.text(printed(SchattenwaldReference(), outline=True, milestones=frozenset({"fog"})))
    assert "Fog sheet in front" in text
    assert "owl" not in text.lower()
    assert set(SpecialRule) <= set(LATER)


def test_the_score_sheet_carries_the_game_on_the_pad(printed):
    pad = ScorePad((Row("Zoë", Colour.PURPLE, (0, 5)), Row("Papa", Colour.RED, (12, 0))))
    text = poppler.text(printed(ScoreSheet(pad), outline=True))
    assert "Papa 12 0 0 3 3 Zoë 0 3 5 1 4" in text


def test_the_rules_that_are_still_secret_share_one_box(printed):
    text = poppler.text(printed(SchattenwaldReference(), milestones=frozenset({"drops"})))
    assert text.count("Still a secret") == 1
    assert "14 more rules" in text
    assert "Still a secret" not in poppler.text(printed(SchattenwaldReference()))
