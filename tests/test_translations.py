import ast
import re
import runpy
import shutil
from xml.etree import ElementTree

import pytest

from rulespal_desktop.i18n import Localized, language_of, translate
from rulespal_desktop.resources import TRANSLATIONS

UPDATE = runpy.run_path(str(TRANSLATIONS / "update.py"))
PLACEHOLDER = re.compile(r"\{\w*[^}]*\}")


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): message.find(
            "translation"
        )
        for context in ElementTree.parse(path).iterfind("context")
        for message in context.iterfind("message")
    }


@pytest.mark.parametrize("area", UPDATE["AREAS"])
def test_the_catalogues_are_those_of_the_current_code(area, tmp_path):
    catalogues = [shutil.copy(path, tmp_path) and path for path in TRANSLATIONS.glob(f"{area}_*.ts")]
    UPDATE["update"](area, tmp_path)
    assert len(catalogues) == len(list(tmp_path.glob("*.ts")))
    for path in catalogues:
        assert messages(path).keys() == messages(tmp_path / path.name).keys(), "run translations/update.py"
        compiled = path.with_suffix(".qm")
        assert compiled.read_bytes() == (tmp_path / compiled.name).read_bytes(), "run translations/update.py"


@pytest.mark.parametrize("path", sorted(TRANSLATIONS.glob("*.ts")), ids=lambda path: path.name)
def test_every_string_is_translated_with_its_placeholders(path):
    for (_, source, _), translation in messages(path).items():
        assert translation.get("type") is None, source
        for form in list(translation) or [translation]:
            assert form.text, source
            assert set(PLACEHOLDER.findall(form.text)) == set(PLACEHOLDER.findall(source)), source


def test_no_message_hides_from_lupdate_inside_an_f_string():
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in UPDATE["PACKAGE"].rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in ("tr", "translate")
    ]
    assert hidden == []


def test_a_phrase_puts_its_arguments_in_the_same_language_and_leaves_them_text():
    phrase = translate("Console", "expected a whole number of at least {lowest}")
    phrase = phrase.format(lowest=(Localized(de="eins", en="one"), "{zwei} %n"))
    assert phrase.to("de") == "erwartet wird eine ganze Zahl ab eins, {zwei} %n"
    assert phrase.to("en") == "expected a whole number of at least one, {zwei} %n"


@pytest.mark.parametrize(
    ("name", "language"), [("de_AT.UTF-8", "de"), ("en-GB", "en"), ("fr_FR", None), ("C", None)]
)
def test_a_locale_name_gives_its_language(name, language):
    assert language_of(name) == language
