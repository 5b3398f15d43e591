from . import guide, koettel_alarm, schattenwald
from .plate import ART


def main() -> None:
    plates = schattenwald.diagrams() | koettel_alarm.diagrams() | guide.diagrams()
    files = {f"rulebook/{name}": plate.svg() for name, plate in plates.items()} | guide.pictures()
    for name, markup in files.items():
        path = ART / f"{name}.svg"
        path.parent.mkdir(exist_ok=True)
        path.write_text(markup, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
