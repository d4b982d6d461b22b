import pytest

from balcao.assistant.shopper.turns.wording import wants_person


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("Não, quero falar com atendente", True),
        ("nao quero falar com robo quero um atendente", True),
        ("não consigo falar com alguém", True),
        ("Não quero falar com atendente, qual o prazo?", False),
        ("n preciso de atendente", False),
        ("nao quero atendente", False),
        ("não precisa chamar atendente", False),
        ("I don’t want to talk to a person", False),
    ],
)
def test_someone_who_declines_a_person_is_not_handed_off(message, wanted):
    assert wants_person(message) is wanted
