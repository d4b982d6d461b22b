from tests.support.catalogue import product
from tests.support.documents import xlsx_file

BLING = """\
Número pedido;Nome Comprador;Data;UF Comprador;E-mail Comprador;Produto;SKU;Quantidade;\
Valor Unitário;Valor Total;Total Pedido;Valor Frete Pedido;Valor Desconto Pedido;Outras despesas;\
UF Entrega;Data Prevista;Forma Pagamento
71;Ana;09/03/2026;RS;zqxmarker8@example.com;Rede;RED;1,00;150,00;150,00;224,00;20,00;8,00;2,00;CE;\
16/03/2026;Pix
71;Ana;09/03/2026;RS;zqxmarker8@example.com;Gancho;GAN;4,00;15,00;60,00;224,00;20,00;8,00;2,00;CE;\
16/03/2026;Pix
72;Bia;10/03/2026;MG;;Gancho;GAN;1,00;15,00;15,00;99,00;10,00;0,00;;;5 dias úteis;Boleto bancário
"""
TINY = [
    "Número do pedido;Data;Nome do contato*;Desconto pedido (% ou valor);Frete;Situação;Descrição;"
    "Quantidade;Valor unitário;Desconto item %;Código de rastreamento",
    "81;09/03/2026;Ana;5%;12,00;Enviado;Rede;2;100,00;10;AA1BR",
    "82;09/03/2026;Bia;5,00;0,00;Em aberto;Rede;1;100,00;0;",
]
SHOPEE = """\
ID do pedido,Status do pedido,Status da Devolução / Reembolso,Data de criação do pedido,\
Nome do Produto,Nº de referência do SKU principal,Número de referência SKU,Preço original,\
Preço acordado,Quantidade,Valor Total,Taxa de envio pagas pelo comprador,Telefone,UF
26A,O comprador pode pedir uma devolução até 2026-03-20,,2026-03-09 10:00,Rede,RED,,120.00,100.00,\
1,139.00,9.00,******12,Ceará
26A,O comprador pode pedir uma devolução até 2026-03-20,Solicitação aprovada,2026-03-09 10:00,\
Gancho,,GAN,15.00,15.00,2,139.00,9.00,******12,Ceará
"""
MERCADO_LIVRE = """\
Vendas;;;;;;;;;;
N.º de venda;Data da venda;Estado;Unidades;Receita por produtos (BRL);Receita por envio (BRL);\
Total (BRL);SKU;Título do anúncio;Preço unitário de venda do anúncio (BRL);Estado
2000001000000011;9 de março de 2026 21:05 hs.;Pacote de 2 produtos; ;130,00;8,00;101,00; ; ; ;Pará
2000001000000012;9 de março de 2026 21:05 hs.;Entregue;1;;;;RED;Rede;100,00;
2000001000000013;9 de março de 2026 21:05 hs.;Entregue;2;;;;GAN;Gancho;15,00;
2000001000000014;9 de março de 2026 22:00 hs.;Cancelada pelo comprador;1;15,00;;0;GAN;Gancho;15,00;
"""


async def orders(shop, *fields):
    return {o["id"]: tuple(o[f] for f in fields) for o in (await shop.get("orders"))["items"]}


async def test_erp_orders_keep_freight_discounts_tracking_and_buyers(load, shop, api, leftovers):
    bling, again = await load(BLING), await load(BLING)
    await load("\n".join(TINY))
    rows = [line.split(";") for line in TINY[:2]]
    rows[1][0], rows[1][3] = "83", 0.05
    await load(xlsx_file(rows, {3: "0%"}), "tiny.xlsx")

    fields = ("total_cents", "shipping_cents", "discount_cents", "region", "payment_method")
    assert await orders(shop, *fields) == {
        "71": (22400, 2000, 800, "CE", "pix"),
        "72": (9900, 1000, 0, "MG", "boleto"),
        "81": (18300, 1200, 2900, None, None),
        "82": (9500, 0, 500, None, None),
        "83": (18300, 1200, 2900, None, None),
    }
    for report in (bling, again):
        (warning,) = report["warnings"]
        assert (warning["row"], warning["total_cents"], warning["parts_cents"]) == (4, 9900, 2500)
    assert again["orders"] == {"created": 0, "updated": 0, "unchanged": 2}
    assert (await shop.get("orders/81"))["shipments"][0]["code"] == "AA1BR"
    assert (await shop.get("orders/71"))["estimated_delivery_at"] == "2026-03-16T03:00:00Z"
    assert await leftovers("zqxmarker8") == set()
    buyer = {"email": "ZQXmarker8@example.com"}
    assert (await api.call("POST", "/admin/store/buyers/erase", json=buyer))["orders"] == 1

    other = await load("Pedido;Data;Total\n71;01/01/2025;5,00")
    assert [row["code"] for row in other["rejected"]] == ["number_taken"]


async def test_marketplace_orders_find_products_that_come_later(load, shop):
    reports = [await load(SHOPEE), await load(MERCADO_LIVRE)]
    await load("SKU;Nome;Preço;Custo;Estoque\nRED;Rede;120,00;40,00;9")
    await shop.put("products", product("g", sku="GAN"))

    assert [(each["rejected"], each["warnings"]) for each in reports] == [([], [])] * 2
    fields = ("channel", "status", "fulfilment_status", "total_cents", "refunded_cents", "region")
    assert await orders(shop, *fields) == {
        "26A": ("Shopee", "open", "delivered", 13900, 3000, "CE"),
        "2000001000000011": ("Mercado Livre", "completed", "delivered", 13800, 0, "PA"),
        "2000001000000014": ("Mercado Livre", "cancelled", "unfulfilled", 1500, 0, None),
    }
    for id in ("26A", "2000001000000011"):
        items = (await shop.get(f"orders/{id}"))["items"]
        assert [(each["product_id"], each["quantity"]) for each in items] == [("RED", 1), ("g", 2)]
        assert items[0]["cost_cents"] == 4000


async def test_dates_and_words_as_brazilian_spreadsheets_write_them(load, shop):
    words = ["Aberta", "Concluída", "Em separação", "Verificado", "Em digitação"]
    rows = [f"{n};46090;{word};Ana;10,00" for n, word in enumerate(words)]
    await load("\n".join(["Número;Data;Situação;Cliente;Total", *rows]))
    shopify = "Name;Currency;Created at;Lineitem name;Lineitem price\n#1;BRL;09/03/2026;Rede;9.50"
    await load(shopify)

    found = await orders(shop, "placed_at", "payment_status")
    assert {moment for moment, _paid in found.values()} == {"2026-03-09T03:00:00Z"}
    assert [id for id in sorted(found) if found[id][1] == "paid"] == ["1", "2", "3"]
    assert (await load(shopify.replace(";", ",")))["rejected"][0]["code"] == "ambiguous_date"


async def test_a_long_file_is_read_whole_and_only_what_differs_is_saved_again(load, shop):
    rows = [f"{n};09/03/2026;Pago;Rede;10,00" for n in (*range(2100), 0)]
    text = "\n".join(["Pedido;Data;Situação;Produto;Preço", *rows])

    first = await load(text)
    await shop.put("orders", {"id": "7", "placed_at": "2026-03-09T03:00:00Z", "total_cents": 1})
    later = await load(text.replace("\n5;09/03/2026;Pago", "\n5;09/03/2026;Cancelado"))

    assert first["orders"]["created"] == 2100
    assert later["orders"] == {"created": 0, "updated": 2, "unchanged": 2098}
    assert [(await shop.get(f"orders/{id}"))["total_cents"] for id in (0, 7)] == [2000, 1000]
