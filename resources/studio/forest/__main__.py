"""Writes the frames, the perches, the box's own pictures and the sight masks."""

from rulespal_desktop.schattenwald.sight.geometry import frame_art
from rulespal_desktop.schattenwald.sight.masks import MASKS_FILE

from ..output import write_picture
from .frames import frame_pictures
from .joinery import box_pictures
from .masks import mask_file
from .perches import perch_pictures


def main() -> None:
    for frame, picture in enumerate(frame_pictures()):
        write_picture(frame_art(frame), picture)
    for name, picture in perch_pictures().items():
        write_picture(f"schattenwald/perches/{name}", picture)
    for name, picture in box_pictures().items():
        write_picture(f"schattenwald/box/{name}", picture)
    MASKS_FILE.write_bytes(mask_file())


if __name__ == "__main__":
    main()
