"""Files are cut, flipped and retyped by chance. Each must open rightly or be refused with its cause."""

import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.document import Format
from rulespal_desktop.storage.exports import read_export
from rulespal_desktop.storage.profile import PROFILE
from rulespal_desktop.storage.replays import replay_file
from rulespal_desktop.storage.saved_game import SAVED_GAME
from rulespal_desktop.storage.settings import SETTINGS

FIXTURES = Path(__file__).parent / "fixtures" / "1"
READERS = {
    "profile.json": PROFILE.read,
    "schattenwald.json": SAVED_GAME.read,
    "koettel-alarm.json": SAVED_GAME.read,
    "export.rulespal": read_export,
}
STRANGERS = (
    None,
    True,
    -1,
    0,
    1,
    3,
    99,
    10**30,
    0.5,
    1e308,
    "",
    "x" * 500,
    "honey",
    [],
    [0],
    [[]],
    {},
    {"a": 1},
)


def cut(raw, chance):
    start = chance.randrange(len(raw))
    return raw[:start] + raw[chance.choice([len(raw), start + chance.randint(1, 200)]) :]


def flip(raw, chance):
    place = chance.randrange(len(raw))
    return raw[:place] + bytes([raw[place] ^ 1 << chance.randrange(8)]) + raw[place + 1 :]


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def retyped(value, chance):
    holder, key = chance.choice(list(places(value)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(STRANGERS)
    return value


def retype(raw, chance):
    return json.dumps(retyped(json.loads(raw), chance)).encode()


HARMS = st.sampled_from([cut, flip, retype])
CHANCE = st.randoms(use_true_random=True)


def opened(read, path):
    try:
        return read(path)
    except UserError as error:
        refusal = str(error)
    assert path.name in refusal
    assert "\n" not in refusal
    return None


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("damage") / "harmed.json"


@pytest.mark.parametrize("name", READERS)
@given(harm=HARMS, chance=CHANCE)
def test_a_harmed_save_or_export_is_never_misread(scratch, name, harm, chance):
    scratch.write_bytes(harm((FIXTURES / name).read_bytes(), chance))
    content = opened(READERS[name], scratch)
    original = READERS[name](FIXTURES / name)
    if name == "export.rulespal" and content:
        # A finished game that is cut out whole leaves an export that is right, and shorter.
        assert content.profile == original.profile
        assert all(game in original.games.values() for game in content.games.values())
    else:
        assert content in (None, original)


@given(harm=HARMS, chance=CHANCE)
def test_harmed_settings_are_refused_or_within_their_limits(scratch, harm, chance):
    scratch.write_bytes(harm((FIXTURES / "settings.json").read_bytes(), chance))
    if found := opened(SETTINGS.read, scratch):
        assert 1 <= found.text_scale <= 2
        assert 0.25 <= found.clock_speed <= 1
        assert 0 <= found.volume <= 1


@pytest.mark.parametrize("name", ["profile.json", "schattenwald.json", "koettel-alarm.json"])
@settings(max_examples=60)
@given(chance=CHANCE)
def test_a_save_retyped_behind_a_good_checksum_replays_or_is_refused(scratch, name, chance):
    document = json.loads((FIXTURES / name).read_bytes())
    content = msgspec.Raw(json.dumps(retyped(document["content"], chance)).encode())
    scratch.write_bytes(Format(document["format"], object, max_size=0).encode(content))
    for replay in opened(replay_file, scratch) or ():
        assert all(line.to("en") for line in replay.log)
