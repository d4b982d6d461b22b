"""A connector from someone else's package, which has only what every connector must have."""

import pytest

from balcao.commerce.schemas import ProductIn
from balcao.connectors.interface import Connector, ListedProduct, Page, Pulled, platforms
from balcao.core.models import now

pytestmark = pytest.mark.platforms("woocommerce")  # Its stand-in only lends an address.


@pytest.fixture
def tokens(monkeypatch):
    """The token with which each sync began."""
    seen, belt = [], ProductIn(id="1", name="Cinto", price_cents=3000)

    async def nothing(*arguments, **options):
        pass

    class Plain(Connector):
        title = "Plain"
        key_labels = staticmethod(lambda: {"token": "Token"})
        guide = staticmethod(lambda: ["Ask for a token."])
        notice = staticmethod(lambda headers, body, secret: ("product", "1"))
        check = switch_coupons = add_coupon = find_coupon = subscribe = unsubscribe = nothing

        async def pull(self, since, bookmark):
            seen.append(self.keys["token"])
            await self.save_keys({"token": self.keys["token"] + "+"})
            yield Pulled(await self.read("product", ["1"]), {}, now(), 1, 1)

        async def read(self, kind, ids):
            return Page(kind, ids, products=[ListedProduct(belt.model_copy(), None)])

        async def write_products(self, edits):
            return {edit.id: edit.after for edit in edits}

    monkeypatch.setitem(platforms(), "plain", Plain)
    return seen


async def test_it_syncs_writes_and_keeps_a_refreshed_token(live, tokens, console):
    assert "Ask for a token." in (await console.open("/store/connection/to/plain")).text
    await live.connect(platform="plain", keys={"token": "a"})
    await live.sync()
    await live.connect(platform="plain", keys={"token": "b"})

    assert tokens == ["a", "a+", "b"]
    assert (await live.apply("product.reprice", percent=10))["applied"] == 1
