from datetime import timedelta

import pytest

from balcao.connectors.interface import Connector, platforms
from tests.support.app import serving
from tests.support.nuvemshop import Nuvem
from tests.support.platforms import LiveShop
from tests.support.shopify import ShopifyStore
from tests.support.woocommerce import Woo

#: A test that asks for `platform` runs on each of these. Add a new connector's stand-in here.
STAND_INS = {each.platform: each for each in (Woo, Nuvem, ShopifyStore)}

_FEATURES = {
    "scheduled_sales": lambda connector: not connector.capabilities.dated_sales,
    "descriptions": lambda connector: "description" in connector.capabilities.product_fields,
    "whole_products": lambda connector: not connector.capabilities.variant_status,
    "privacy_webhooks": lambda connector: connector.addressee is not Connector.addressee,
}


def pytest_generate_tests(metafunc):
    """A test or module marked `platforms(...)` runs only on those, or those with that feature."""
    if "platform_name" in metafunc.fixturenames:
        names = list(STAND_INS)
        for marker in metafunc.definition.iter_markers("platforms"):
            has = _FEATURES.get(wanted := marker.args[0])
            names = [name for name in names if (has(platforms()[name]) if has else name == wanted)]
        metafunc.parametrize("platform_name", names)


@pytest.fixture
async def platform(platform_name):
    stand_in = STAND_INS[platform_name]()
    async with serving(stand_in.app) as stand_in.url:
        yield stand_in


@pytest.fixture
def live(api, platform, settings, monkeypatch):
    for name, value in platform.settings().items():
        setattr(settings, name, value)
    monkeypatch.setattr("balcao.connectors.sync.jobs.FIRST_WAIT", timedelta(milliseconds=1))
    monkeypatch.setattr("balcao.connectors.sync.notices.NOTICE_DELAY", timedelta())
    return LiveShop(api, platform)
