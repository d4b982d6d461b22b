from pathlib import Path
from string import Formatter

from babel.messages.extract import extract_from_dir

import balcao
from balcao.core.i18n import _, format_money, portuguese, use_language

SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]


def texts_in_code():
    found = extract_from_dir(
        Path(balcao.__file__).parent, SOURCES, directory_filter=lambda path: "vendor" not in path
    )
    return {text if isinstance(text, str) else text[0] for _file, _line, text, *_rest in found}


def placeholders(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name}


def test_every_text_has_a_translation():
    assert texts_in_code() - portuguese().keys() == set()


def test_no_translation_is_left_over():
    assert portuguese().keys() - texts_in_code() == set()


def test_translations_use_only_the_placeholders_of_their_text():
    for text, forms in portuguese().items():
        for form in forms:
            assert placeholders(form) - {"n"} <= placeholders(text), text


def test_text_and_money_follow_the_language():
    with use_language("pt-BR"):
        assert (_("Not found."), format_money(129990)) == ("Não encontrado.", "R$ 1.299,90")
    with use_language("en"):
        assert (_("Not found."), format_money(129990)) == ("Not found.", "R$1,299.90")
