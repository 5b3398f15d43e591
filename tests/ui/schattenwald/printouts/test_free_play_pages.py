from msgspec.structs import replace
from support import poppler

from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.stars import Score
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.ui.schattenwald.printouts.campaign_sheet import CampaignSheet


def test_the_best_of_every_mix_follows_the_campaign_sheet(printed, team):
    profile = team(chapter=1)
    record = profile.record(Record)
    campaign = record.campaign.with_free_win(Mix(1, (SpecialRule.FOG,), True), Score(cards_left=31, seats=3))
    for chapter in range(1, 13):
        campaign = campaign.with_free_win(Mix(chapter), Score(cards_left=2, seats=2))
    pdf = printed(CampaignSheet(profile.with_record(replace(record, campaign=campaign))), outline=True)
    text = poppler.text(pdf)
    assert len(poppler.page_sizes(pdf)) == 3
    assert ("The Fog, Hourglass" in text, "31 cards left" in text) == (True, True)
    assert text.count("No special rules") == 12
