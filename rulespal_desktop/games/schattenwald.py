"""Schattenwald's entry."""

from msgspec import Struct

from rulespal_desktop.games.entry import Blurb, GameEntry, Translate, facts

_CHAPTERS = 18


class _Bookmark(Struct):
    chapter: int
    won: bool


class _Progress(Struct, frozen=True):
    bookmark: _Bookmark | None = None
    ending: object = None


class _Game(Struct):
    chapter: int | None = None


class _Campaign(Struct, frozen=True):
    pack: str = ""
    progress: _Progress = _Progress()
    game: _Game | None = None


class _Outline(Struct):
    campaign: _Campaign = _Campaign()
    free_game: _Game | None = None
    in_free_play: bool = False


def _describe(record: _Outline, translate: Translate) -> Blurb:
    campaign, bookmark = record.campaign, record.campaign.progress.bookmark
    won = bookmark.chapter - (not bookmark.won) if bookmark else 0
    progress = translate("Blurbs", "Your adventure is about to begin")
    if won:
        progress = translate("Blurbs", "%n chapter(s) completed", "", won)
    elif campaign.game or bookmark:
        progress = translate("Blurbs", "Your adventure has begun")
    running, resume = record.free_game if record.in_free_play else campaign.game, None
    if running and running.chapter and not record.in_free_play:
        resume = translate("Blurbs", "Continue chapter {number}").format(number=running.chapter)
    elif running:
        resume = translate("Blurbs", "Continue free play")
    elif campaign.progress.ending:
        resume = translate("Blurbs", "Continue the story")
    pitch = translate(
        "Blurbs", "Peer between the trees, gather magic ingredients and outwit the spirits, all together."
    )
    # Another pack's length is known only once it is loaded, which is too slow for the launch.
    steps = None if campaign.pack else (won, _CHAPTERS)
    return Blurb(pitch, facts(translate, age=7), "schattenwald/pieces/moon", progress, resume, steps)


ENTRY = GameEntry(
    id="schattenwald",
    title="Schattenwald",
    cover="covers/schattenwald",
    record="rulespal_desktop.schattenwald.record:Record",
    outline=_Outline,
    describe=_describe,
    game="rulespal_desktop.schattenwald.game:Game",
    replay="rulespal_desktop.schattenwald.game:retell",
    screen="rulespal_desktop.ui.schattenwald.screen:open_screen",
    chapters=_CHAPTERS,
    milestones="rulespal_desktop.schattenwald.campaign.novelties:milestones_of",
    person_records="rulespal_desktop.schattenwald.record:records_of",
    printouts="rulespal_desktop.ui.schattenwald.printouts.catalogue:printouts",
    bonus_page="rulespal_desktop.ui.schattenwald.printouts.bonus_sheet:BonusSheet",
    helper_tabs=(
        "rulespal_desktop.ui.schattenwald.helper.progress_tab:ProgressTab",
        "rulespal_desktop.ui.schattenwald.helper.set_up_tab:SetUpTab",
        "rulespal_desktop.ui.schattenwald.helper.hourglass_tab:HourglassTab",
    ),
    simulate="rulespal_desktop.cli.schattenwald.simulate:run",
    commands="rulespal_desktop.cli.schattenwald.commands:register",
)
