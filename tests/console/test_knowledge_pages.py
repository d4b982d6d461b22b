from tests.support.agents import end_conversation, publish_agent
from tests.support.console import words
from tests.support.documents import pdf_file


async def test_a_source_is_edited_searched_replaced_and_erased(balcao, api, console, knowledge):
    source = await knowledge.upload("trocas.txt", "Trocas em até 30 dias.".encode(), name="Trocas")
    path = f"/knowledge/sources/{source['id']}"
    assert "Pronta para uso" in words(await console.open("/knowledge", q="tróca"))

    await console.open(path)
    await console.submit(path, name="Política", active="true", text="Trocas em até 30 dias.")
    assert (await console.open(f"{path}/file")).text == "Trocas em até 30 dias."
    blank = await console.submit(path, expect=422, name="Política", text=" \n")
    assert "Texto : Preencha este campo." in words(blank)
    await knowledge.patch(source, text="Trocas em até 45 dias.")
    conflict = words(
        await console.submit(path, expect=409, name="Política", text="Trocas em 60 dias.")
    )
    assert "45 dias" in conflict and "60 dias" in conflict

    refused = await console.submit(f"{path}/file", expect=422, files={"file": ("x.exe", b"MZ")})
    assert "Substituir por :" in words(refused)
    await console.submit(f"{path}/file", files={"file": ("nova.txt", b"Trocas em 90 dias.")})
    await balcao.settle()
    assert "90 dias" in words(await console.open(f"{path}/passages"))
    assert "nova.txt" in words(await console.open(f"{path}/versions"))
    assert "90 dias" in words(await console.submit("/knowledge/search", query="prazo de trocas"))
    missed = await console.submit("/knowledge/search", query="trocas de pneu", percent="100")
    assert "abaixo do limite: Política" in words(missed)

    await console.open(path)
    assert "Comprovante de exclusão" in words(await console.submit(f"{path}/delete"))
    assert await api.ai("GET", "/knowledge") == []


async def test_a_scan_is_corrected_page_by_page(
    balcao, api, console, knowledge, provider_server, stranger, open_console
):
    await provider_server.bind(api, "vision")
    provider_server.script("Garantia de 9O dias")
    scan = pdf_file("Manual da cafeteira elétrica", "Garantia de 90 dias", scanned=[2])
    source = await knowledge.upload("manual.pdf", scan, name="Manual")
    path = f"/knowledge/sources/{source['id']}"

    assert "Garantia de 9O dias" in words(await console.open(f"{path}/review"))
    assert (await console.get(f"{path}/pages/2")).content.startswith(b"\x89PNG")
    await (await open_console(stranger)).open(f"{path}/pages/2", expect=404)
    await console.submit(f"{path}/review", **{"page-2": "Garantia de 90 dias"})
    await balcao.settle()
    text = " ".join(chunk["content"] for chunk in await knowledge.chunks(source))
    assert "cafeteira" in text and "90 dias" in text and "9O" not in text

    late = await console.submit(
        f"{path}/review", expect=409, expected_revision="1", **{"page-2": "Minha correção"}
    )
    assert "Minha correção" in words(late)


async def test_an_unanswered_question_becomes_an_answer_and_a_conversation_a_source(
    balcao, api, console, knowledge
):
    await console.submit("/knowledge/questions", question="Vocês parcelam?", answer="Em 6 vezes.")
    [faq] = await api.ai("GET", "/knowledge")
    await balcao.settle()
    clerk = await publish_agent(
        api, knowledge_source_ids=[faq["id"]], tool_ids=["knowledge.search"]
    )
    asked = await clerk.say("Sou Marina Prado, marina@example.com. Fazem embrulho para presente?")

    assert "embrulho" in words(await console.open("/knowledge/unanswered"))
    answer = {"question": "Fazem embrulho?", "answer": "Sim, de graça."}
    page = words(await console.submit(f"/knowledge/unanswered/{asked['id']}/answer", **answer))
    assert "próximas respostas de: Bia" in page and "Nenhuma pergunta" in page
    await balcao.settle()
    assert "de graça" in await knowledge.best("embrulho")

    await end_conversation(api, asked["conversation_id"])
    path = f"/knowledge/conversations/{asked['conversation_id']}"
    assert path in (await console.open("/knowledge/conversations")).text
    preview = words(await console.open(path))
    assert "[EMAIL]" in preview and "Marina" not in preview
    await console.submit(path, expect=409, name="Presente", reviewed="true")
    await console.submit(f"{path}/permission")
    await console.submit(path, expect=422, name="Presente")
    assert "Conversa" in words(await console.submit(path, name="Presente", reviewed="true"))
    assert (await api.ai("GET", "/knowledge"))[0]["import_kind"] == "conversation"
