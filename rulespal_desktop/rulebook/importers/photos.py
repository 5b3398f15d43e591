"""Makes a PDF of a photo, so that all that follows needs to know of PDFs alone."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from rulespal_desktop.rulebook.importers import refusals

_LONGEST_SIDE = 5000
_A4_WIDTH = 8.27  # Inches. A photo's own resolution says nothing about the page that it shows.


def photo_as_pdf(path: Path) -> bytes:
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            source = Image.open(path, formats=("JPEG", "PNG"))
        with source:
            source.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            photo = ImageOps.exif_transpose(source)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise refusals.RefusalError(refusals.TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise refusals.RefusalError(refusals.DAMAGED_PICTURE) from error
    if photo.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white.
        photo = photo.point(lambda level: level / 256)
    page = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo.convert("RGBA")).convert("RGB")
    pdf = io.BytesIO()
    # Without dates, the same photo always gives the same file.
    page.save(pdf, "PDF", resolution=min(page.size) / _A4_WIDTH, quality=90, creationDate=None, modDate=None)
    return pdf.getvalue()
