from ..output import write_picture
from . import guide, koettel_alarm, schattenwald


def main() -> None:
    plates = schattenwald.diagrams() | koettel_alarm.diagrams() | guide.diagrams()
    files = {f"rulebook/{name}": plate.svg() for name, plate in plates.items()} | guide.pictures()
    for name, markup in files.items():
        write_picture(name, markup)


if __name__ == "__main__":
    main()
