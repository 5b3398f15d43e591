"""Writes the frames, the perches, the box's own pictures and the sight masks."""

from forest.frames import frame_pictures
from forest.joinery import box_pictures
from forest.masks import mask_file
from forest.perches import perch_pictures
from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.sight.geometry import frame_art
from rulespal_desktop.schattenwald.sight.masks import MASKS_FILE


def write(name: str, picture: str) -> None:
    file = resource_path("art", f"{name}.svg")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(picture, encoding="utf-8", newline="\n")


def main() -> None:
    for frame, picture in enumerate(frame_pictures()):
        write(frame_art(frame), picture)
    for name, picture in perch_pictures().items():
        write(f"schattenwald/perches/{name}", picture)
    for name, picture in box_pictures().items():
        write(f"schattenwald/box/{name}", picture)
    MASKS_FILE.write_bytes(mask_file())


if __name__ == "__main__":
    main()
