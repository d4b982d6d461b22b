"""Everything that a change can do."""

from typing import Any

from balcao.changes.actions.base import Action
from balcao.changes.actions.create import CreateCoupon
from balcao.changes.actions.promotion import CreatePromotion
from balcao.changes.actions.reprice import RepriceProducts
from balcao.changes.actions.switch import SwitchCoupons, SwitchPromotions
from balcao.changes.actions.update import UpdateProducts
from balcao.changes.models import ActionName, Change

ACTIONS: dict[ActionName, type[Action[Any, Any]]] = {
    "product.reprice": RepriceProducts,
    "product.update": UpdateProducts,
    "promotion.create": CreatePromotion,
    "promotion.deactivate": SwitchPromotions,
    "promotion.activate": SwitchPromotions,
    "coupon.create": CreateCoupon,
    "coupon.deactivate": SwitchCoupons,
    "coupon.activate": SwitchCoupons,
}


def action_of(change: Change) -> Action[Any, Any]:
    return ACTIONS[change.action](change)
