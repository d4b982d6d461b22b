"""An order is shown to its buyer alone."""

from tests.support.agents import new_contact
from tests.support.catalogue import in_days

BUYER = {"email": "Ana@Example.com", "phone": "(71) 98888-1234", "document": "390.533.447-05"}


def order(number, **fields):
    item = {"name": "Vestido Helena", "price_cents": 28_990, "cost_cents": 7_777}
    dates = {"placed_at": in_days(-10), "paid_at": in_days(-10), "shipped_at": in_days(-8)}
    return (
        {"id": f"id-{number}", "number": number, "buyer": BUYER, "items": [item]} | dates | fields
    )


async def test_the_number_and_one_value_prove_the_buyer(shop, use):
    shipment = {"code": "AB123456789BR", "url": "https://rastreio.example/AB123456789BR"}
    late = order("#10650", shipments=[shipment], estimated_delivery_at=in_days(-2))
    await shop.put("orders", late, order("10651", delivered_at=in_days(-3)))

    assert (await use("orders_status"))["result"] == "needs_number"
    assert (await use("orders_status", email=BUYER["email"]))["result"] == "needs_number"
    assert await use("orders_status", number="10650") == await use("orders_status", number="1")
    wrong = await use("orders_status", number="10650", email="bia@example.com")
    assert wrong == await use("orders_status", number="999", email=BUYER["email"])
    assert wrong["result"] == "not_found"

    told = await use("orders_status", number=10650, email="ana@example.com")
    [found] = told["orders"]
    assert found["late"] and found["tracking"][0]["link"] == shipment["url"]
    assert "77,77" not in str(told) and "example.com" not in str(use.execution["tool_trace"])
    [delivered] = (await use("orders_status", number="10651", document="39053344705"))["orders"]
    assert delivered["days_left_to_return"] == 4


async def test_a_wa_id_is_a_proof_until_the_contact_is_erased(api, shop, use):
    await shop.put("orders", order("1"), order("2", buyer={"phone": "11 97777-0000"}))
    typed = await new_contact(api, phone="5571988881234")
    assert (await use("orders_status", contact_id=typed, number="1"))["result"] == "needs_proof"

    own = await new_contact(api, wa_id="557188881234")
    assert [o["number"] for o in (await use("orders_status", contact_id=own))["orders"]] == ["1"]
    assert (await use("orders_status", contact_id=own, number="2"))["result"] == "needs_proof"
    exported = await api.call("GET", f"/contacts/{own}/export")
    assert [each["number"] for each in exported["data"]["orders"]] == ["1"]
    by_email = await api.call("POST", "/admin/store/buyers/export", json={"email": BUYER["email"]})
    assert by_email["orders"] == exported["data"]["orders"]

    await api.call("DELETE", f"/contacts/{own}")
    assert (await use("orders_status", number="1", email=BUYER["email"]))["result"] == "not_found"


async def test_five_failures_stop_a_contact_or_an_order_and_call_a_person(api, shop, use):
    await shop.put("orders", order("1"), order("2"))
    right = {"email": BUYER["email"]}

    results = [(await use("orders_status", number=f"9{n}", **right))["result"] for n in range(5)]
    assert results == ["not_found"] * 4 + ["stopped"]
    path = f"/conversations/{use.execution['conversation_id']}"
    assert (await api.call("GET", path))["data"]["handed_off_at"]
    await api.call("PATCH", path, json={"handed_off": False})
    assert (await use("orders_status", number="1", **right))["result"] == "stopped"

    async def stranger(**asked):
        return (await use("orders_status", contact_id=await new_contact(api), **asked))["result"]

    for guess in range(5):
        await stranger(number="#2", email=f"{guess}@example.com")
    assert [await stranger(number=number, **right) for number in "21"] == ["stopped", "found"]
