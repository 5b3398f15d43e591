"""Finds the game's name. It is often a logo, so several weak witnesses are heard: two that agree win."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from rapidfuzz import fuzz

from rulespal_desktop.rulebook.importers.pdf.recognition.logo import Logo
from rulespal_desktop.rulebook.importers.pdf.text import Line

_ENOUGH = 3
_LONGEST_NAME = 7  # Words.
_SEARCHED = 200_000
_RULES = (
    r"(?:(?:official|complete|basic|english|offizielle|deutsche|\w+erte|ausführliche) )?"
    r"(?:(?:game |the )?(?:rules? ?(?:book|sheet)|rules(?: of play)?)|instructions?|manual"
    r"|how to play|(?:spiel|kurz)?regeln?|\w*anleitung|regel(?:heft|werk|buch))"
)
_AROUND_NAME = re.compile(
    rf"(?i)^(?:(?:herzlich )?willkommen (?:zu|bei|in)|welcome to|{_RULES}(?: (?:for|of|to|für|zu|von))?)\b"
    rf"|\b{_RULES}\b.*$|\s[–—|-]\s.*$|\bv(?:ersion)? ?\d[\d.]*$|[®™©]|\(.*\)"
    r"|(?-i:\s(?:DE|DEU|GER|EN|ENG)\b)"
)
_WEBSITE = re.compile(r"\s[–—|-]\s+[\w.-]+\.(?:com|de|org|net)$")  # That offered the file.
_ALIKE = 70  # Of 100.
_FILE_NAME = re.compile(
    r"(?i)_|\.\w{2,4}$|\d{5}|^\W?(?:microsoft|powerpoint|anonymous|untitled|unbenannt|layout|print|scan)"
    r"|^(?:do[ck]ument|präsentation|presentation|download|img|image|folie|slide)\W*\d*$"
)
_CHAPTER = re.compile(
    r"(?i)(?:the |das |die |der )?(?:game |spiel)?(?:set ?-?up|components?|(?:table of )?contents?|overview"
    r"|(?:object|aim|goal|end)(?:ive)?(?: of the game)?|introduction|credits|play|story|material|idee|ablauf"
    r"|ziel(?: des spiels)?|ende|vorbereitung|aufbau|inhalt(?:sverzeichnis)?|einleitung|einführung|übersicht"
    r"|game|spiel|it|this|that|here|there|es|das|dies|ages? .*|(?:by|von) .*"
    r"|.*\d (?:players|spieler|personen|minute[ns]|jahren?).*)"
)
_CAPITAL = r"[A-ZÄÖÜ][\w'’-]{1,30}"
_LINK = r"(?:(?:of|to|the|and|a|und|der|des|von|&) ){0,2}"
_NAME = rf"\b({_CAPITAL}(?: {_LINK}(?:{_CAPITAL}|\d+\b)){{0,4}})"
_MAKER = rf"(?:\bby|\bfrom|©[ \d]*) {_NAME}"  # A publisher's name is a trademark too.
# How rulebooks speak of their game.
_MENTIONS = (
    (3, rf"{_NAME}[®™“”\"!]* (?:is an?|ist ein) (?:[\w,-]+ ){{0,6}}\w*(?:game|[sS]piel|adventure)\b"),
    (3, rf"(?:[oO]bject|[gG]oal|[aA]im) of [“\"]?{_NAME}[®™”\"!]* is to\b"),
    (2, rf"{_NAME} ?[®™]"),
    (2, rf"(?:[wW]elcome to|[wW]illkommen (?:zu|bei)|game of|[zZ]iel von|Partie) [„“‚\"]?{_NAME}"),
    (2, rf"(?:In|Bei) [„“\"]?{_NAME}[“”\"]?,? (?:you|players|\w+t (?:ihr|du)|geht es|\w+en die Spieler)\b"),
)


def game_name(lines: list[Line], declared: str, file_name: str, logo: Callable[[], Logo]) -> str:
    """`declared` is the title in the file's properties. `logo` is slow, and asked last. Empty if in doubt."""
    blocks = (" ".join(line.text for line in block) for _, block in groupby(lines, lambda line: line.column))
    running = "\n".join(blocks)[:_SEARCHED]
    scores: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    witnesses = [*_large_type(lines), *_mentions(running)]
    if not _FILE_NAME.search(_WEBSITE.sub("", declared)):
        witnesses.append((3, declared))
    for weight, found in witnesses:
        if name := _name_in(found):
            scores[_key(name)] += weight
            if spellings.setdefault(_key(name), name).isupper():
                spellings[_key(name)] = name
    for key, name in spellings.items():
        uses = len(re.findall(rf"(?i)\b{re.escape(name)}\b", running))
        scores[key] += (uses > 1) + 2 * (len(key) > 3 and key in _key(f"{file_name} {declared}"))
    best = max(scores, key=scores.__getitem__, default="")
    if scores[best] >= _ENOUGH:
        return spellings[best]
    return _name_in(logo().name) or _spelled_in(running, logo().guesses)


def _spelled_in(text: str, guesses: list[str]) -> str:
    """A misread logo still resembles a name that the text spells out."""
    names = {name for name in re.findall(_NAME, text) if len(name) > 5 and name.lower() not in text}
    pairs = (
        (fuzz.ratio(_key(name), _key(guess)), name) for name in filter(_name_in, names) for guess in guesses
    )
    likeness, name = max(pairs, default=(0, ""))
    return name if likeness >= _ALIKE else ""


def _large_type(lines: list[Line]) -> Iterator[tuple[int, str]]:
    """The largest lines of the first page with words. The type of the chapters counts for little."""
    worded = [line for line in lines if sum(map(str.isalpha, line.text)) > 1]
    first = [line for line in worded if line.page is worded[0].page]
    sizes = sorted({line.size for line in first if line.size > 1.25 * line.page.body.size}, reverse=True)
    for place, size in enumerate(sizes[:3]):
        same = [line for line in worded if abs(line.size - size) < 0.03 * size]
        group = same[:1]
        for line in same[1:3]:
            if (group[-1].step_to(line) or 2 * size) < 1.6 * size:
                group.append(line)
        alone = len(same) == len(group) or same[len(group)].text == same[0].text
        is_top = alone and (not place or not _name_in(next(x.text for x in first if x.size == sizes[0])))
        sure = 2 if group[0].page.recognised else 4
        yield (sure if is_top else 1), " ".join(line.text for line in group)


def _mentions(text: str) -> Iterator[tuple[int, str]]:
    makers = set(re.findall(_MAKER, text))
    for weight, pattern in _MENTIONS:
        for name in dict.fromkeys(re.findall(pattern, text)):
            if weight >= _ENOUGH or name not in makers:
                yield weight, name


def _name_in(text: str) -> str:
    name = " ".join(_AROUND_NAME.sub("", text).split()).strip(" ,.:–-„“”‚‘’'\"«»▣")
    is_slogan = len(name.split()) > _LONGEST_NAME or (name.endswith(("!", "?")) and len(name.split()) > 3)
    return "" if is_slogan or _CHAPTER.fullmatch(name) or sum(map(str.isalpha, name)) < 2 else name


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
