from balcao.assistant.engine.history import HISTORY_MESSAGES, prompt_history
from balcao.assistant.engine.prompts import Said


def test_the_roles_take_turns_whatever_the_thread_holds():
    thread = [
        Said("assistant", "Posso ajudar?"),
        Said("user", "Oi"),
        Said("user", "Tem azul?"),
        Said("assistant", "Tem."),
        Said("user", ""),
        Said("assistant", "Separei uma."),
        Said("user", "E verde?"),
    ]
    no_reply = Said("assistant", "(This message got no reply.)")

    assert prompt_history(thread) == [
        *(Said("user", "Oi"), no_reply),
        *(Said("user", "Tem azul?"), Said("assistant", "Tem.\n\nSeparei uma.")),
        *(Said("user", "E verde?"), no_reply),
    ]


def test_notes_of_missing_replies_push_no_message_out():
    thread = [Said("user", str(number)) for number in range(HISTORY_MESSAGES + 5)]

    assert prompt_history(thread)[::2] == thread[5:]
