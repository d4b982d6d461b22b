import pytest

from balcao.assistant.shopper.turns.wording import is_small_talk, subject_of
from balcao.assistant.understanding.shopper.reading import intent_of
from balcao.knowledge.ranking.query import without_courtesies
from balcao.text.analysis import terms
from balcao.text.courtesies import GREETINGS, THANKS


def test_an_agent_tells_every_greeting_from_every_thanks():
    assert all(map(is_small_talk, GREETINGS + THANKS))
    assert [phrase for phrase in (*GREETINGS, *THANKS) if intent_of(phrase) == "thanks"] == [
        *THANKS
    ]


@pytest.mark.parametrize(
    ("message", "searched"),
    [
        ("Ola, qual o prazo? Agradeco", "qual o prazo?"),
        ("E aí, qual o prazo? Brigada!", "qual o prazo?"),
        ("Hello Kitty mochila rosa grande", "Hello Kitty mochila rosa grande"),
    ],
)
def test_a_search_drops_courtesies_and_keeps_names(message, searched):
    assert without_courtesies(message) == searched


def test_words_that_share_a_stem_with_thanks_stay_in_the_subject():
    assert subject_of("Bom dia, vale grátis?") == set(terms("vale grátis"))
