from . import koettel_alarm, schattenwald
from .plate import ART


def main() -> None:
    folder = ART / "rulebook"
    folder.mkdir(exist_ok=True)
    for name, plate in (schattenwald.diagrams() | koettel_alarm.diagrams()).items():
        (folder / f"{name}.svg").write_text(plate.svg(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
