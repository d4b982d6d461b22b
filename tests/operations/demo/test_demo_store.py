import re

from tests.support.chat import Chat, blocks_of


async def test_the_demo_has_an_answer_for_every_shortcut_and_keeps_selling(balcao, travel):
    travel("2026-11-04T16:00:00-03:00")
    api = await balcao.new_store(demo=True)
    await balcao.settle()
    chat = await Chat.open(api)

    for shortcut in (await api.call("GET", "/admin/intelligence/shortcuts"))["shortcuts"]:
        assert not re.search(r"\*\*0 ", (await chat.say(shortcut["text"]))["content"]), shortcut
    [expired] = blocks_of(await chat.say("Desative as promoções vencidas"), "confirm")
    assert expired["total"] == 3
    policy = await chat.say("cliente recebeu faz 9 dias e quer devolver, oq diz nossa politica?")
    assert "Depois do sétimo dia não há reembolso" in policy["content"]

    travel("2026-11-20T16:00:00-03:00")
    await balcao.run_delayed_jobs("demo.keep_selling")
    today = await chat.say("Quantos pedidos entraram hoje?")
    assert int(re.search(r"Hoje: \*\*(\d+) pedidos", today["content"])[1]) > 3
