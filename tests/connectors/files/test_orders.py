from tests.support.exports import NUVEMSHOP

NUVEMSHOP_ORDERS = """\
Número do Pedido;E-mail;Data;Status do Pedido;Status do Pagamento;Status do Envio;Subtotal;\
Desconto;\
Valor do Frete;Total;Data de pagamento;Nome do Produto;Valor do Produto;Quantidade Comprada;SKU;\
Meio de pagamento
101;zqxmarker7@example.com;03/04/2026 22:30:00;Aberto;Confirmado;Não está embalado;1339.70;10.00;\
25.50;1355.20;03/04/2026;Meia;19.90;2;007;Cartão de crédito
101;;;;;;;;;;;Bota;1,299.90;1;BOT;
102;;04/04/2026 08:00:00;Cancelado;Vencido;;19.90;0.00;0.00;19.90;;Meia;19.90;1;007;Boleto
103;;04/04/2026 09:00:00;Aberto;Pendente;;39.80;0.00;0.00;39.80;;Meia;19.90;1;007;Pix
103;;;;;;;;;;;Meia;abc;1;007;
104;;31/02/2026;Aberto;Pendente;;19.90;0.00;0.00;19.90;;Meia;19.90;1;007;Pix
""".encode("latin-1")


async def orders(shop, *fields):
    return {o["id"]: tuple(o[f] for f in fields) for o in (await shop.get("orders"))["items"]}


async def test_orders_arrive_whole_or_not_at_all_and_without_their_buyers(load, shop, leftovers):
    await load(NUVEMSHOP)

    report, again = await load(NUVEMSHOP_ORDERS), await load(NUVEMSHOP_ORDERS)

    assert [(row["row"], row["code"]) for row in report["rejected"]] == [
        (5, "order_rejected"),
        (6, "invalid_amount"),
        (7, "invalid_date"),
    ]
    assert again["orders"] == {"created": 0, "updated": 0, "unchanged": 2}
    fields = ("placed_at", "status", "payment_status", "payment_method", "total_cents")
    assert await orders(shop, *fields) == {
        "101": ("2026-04-04T01:30:00Z", "open", "paid", "credit_card", 135520),
        "102": ("2026-04-04T11:00:00Z", "cancelled", "expired", "boleto", 1990),
    }
    order = await shop.get("orders/101")
    assert order["paid_at"] == order["placed_at"]
    assert [(i["product_id"], i["quantity"], i["price_cents"]) for i in order["items"]] == [
        ("meia", 2, 1990),
        (None, 1, 129990),
    ]
    assert await leftovers("zqxmarker7") == set()


async def test_shopify_and_plain_order_files(load, shop):
    shopify = await load(
        "Name,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Total,Discount Amount,"
        "Created at,Lineitem quantity,Lineitem name,Lineitem price\n"
        "#1,paid,fulfilled,BRL,90.00,5.00,95.00,10.00,2026-03-04 10:00:00 -0300,2,Anel,50.00\n"
        "#2,paid,,USD,9.00,0,9.00,0,2026-03-04 10:00:00 -0300,1,Anel,9.00\n"
    )
    await load("Pedido;Data;Situação;Frete;Total\n1.001;05/03/2026;Entregue;10,00;1.210,00")
    lines = await load(
        "Pedido;Data;Produto;Qtd;Valor unitário;Total\n"
        "B1;05/03/2026;Mesa;1;20,00;20,00\n;;Banco;2;10,00;20,00\n"
        "B2;05/03/2026;Mesa;1;20,00;50,00\nB2;06/03/2026;Mesa;1;20,00;50,00\n"
    )

    assert [row["code"] for row in shopify["rejected"]] == ["foreign_currency"]
    assert [row["code"] for row in lines["rejected"]] == ["order_rejected", "conflicting_rows"]
    fields = ("payment_status", "fulfilment_status", "subtotal_cents", "total_cents")
    assert await orders(shop, *fields) == {
        "#1": ("paid", "shipped", 10000, 9500),
        "1001": ("paid", "delivered", 120000, 121000),
        "B1": ("pending", "unfulfilled", 4000, 4000),
    }


async def test_an_item_with_no_sku_of_its_own_finds_its_product_by_name(load, shop):
    await load(NUVEMSHOP)
    expected = {
        "Bota Sertão (39);BOT": "bota/39",
        "Bota Sertão - 38;": "bota/38",
        "=Meia;7": "meia",
        "Bota Sertão;BOT": None,
        "Bota Sertão (39);OUTRA": None,
    }

    rows = [f"1;05/03/2026;{item};10,00" for item in expected]
    await load("\n".join(["Pedido;Data;Produto;SKU;Preço", *rows]))

    items = (await shop.get("orders/1"))["items"]
    assert [item["product_id"] for item in items] == list(expected.values())
