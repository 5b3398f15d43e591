from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, load_pack
from rulespal_desktop.schattenwald.setting import Setting


def test_each_chapter_has_a_setting_and_a_weather_of_its_own():
    settings = [chapter.setting for chapter in bundled_pack().chapters]
    assert settings == list(Setting)
    assert len({setting.style.weather for setting in settings}) == len(settings)


def test_the_moon_is_gone_from_chapter_eleven_on():
    moonlit = [chapter.number for chapter in bundled_pack().chapters if chapter.setting.style.moon]
    assert moonlit == list(range(1, 11))


def test_things_blend_in_more_with_each_chapter():
    camouflage = [chapter.setting.style.camouflage for chapter in bundled_pack().chapters]
    assert camouflage == sorted(set(camouflage))


def test_a_chapter_that_names_no_setting_takes_its_pictures_or_the_next_in_turn(tmp_path):
    keys = ('setting = "Gnome Ring"\npicture = 1', "picture = 5", "")
    chapter = 'sets = ["A"]\ntasks = [{ animal = "fox", needs = ["honey"] }]'
    files = {
        "cards.toml": "A = [" + '{ ingredients = ["honey"] },' * 4 + "]",
        "chapters.toml": "".join(f"[chapter.{n}]\n{chapter}\n{key}\n" for n, key in enumerate(keys, 1)),
        "story.en.toml": 'title = "T"\n' + "".join(f'[chapter.{n}]\ntitle = "T"\n' for n in (1, 2, 3)),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    settings = [chapter.setting for chapter in load_pack(tmp_path).chapters]
    assert settings == [Setting.GNOME_RING, Setting.POND, Setting.SILVER_TRAIL]
