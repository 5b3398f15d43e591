"""The options of `chapters` and `check`. Every command line is parsed with them, so they import no rules."""

from pathlib import Path
from pkgutil import resolve_name

from rulespal_desktop.cli.console import Commands, Run
from rulespal_desktop.i18n import translate

USUAL_DEALS = 3


def register(commands: Commands) -> None:
    chapters = commands.add(
        "chapters",
        translate("Campaign", "list Schattenwald’s chapters"),
        _later("list_chapters"),
        reports=True,
    )
    about = translate("Campaign", "find every defect of a campaign, and deal its chapters on trial")
    check = commands.add("check", about, _later("check"), reports=True)
    about_pack = translate("Campaign", "the folder of your own campaign (default: RulesPal’s)")
    for parser in (chapters, check):
        parser.add_argument("--pack", type=Path, metavar="DIR", help=commands.text(about_pack))
    about_deals = translate("Campaign", "deals of each chapter at 2, 3 and 4 seats (default: {count})")
    check.add_argument(
        "--deals",
        type=commands.number(0),
        default=USUAL_DEALS,
        metavar="N",
        help=commands.text(about_deals.format(count=USUAL_DEALS)),
    )


def _later(name: str) -> Run:
    return lambda options, console: resolve_name(f"{__package__}.campaign:{name}")(options, console)
