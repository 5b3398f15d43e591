"""Each setting's landscape, as a card's background and as the stage for a picture."""

from rulespal_desktop.schattenwald.setting import Setting

from . import moonless_places, moonlit_places
from .landscape import Landscape


def place(setting: Setting, *, card: bool = False) -> Landscape:
    s = Landscape(setting, card=card)
    getattr(moonlit_places if setting.style.moon else moonless_places, setting.name.lower())(s)
    s.weather(30 if card else 18)
    if not card:
        s.verge()
    return s
