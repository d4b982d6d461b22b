"""Random proposals against random rules, through the real services, judged by brute force.

The judge reads the tables itself and keeps its own record of past prices.
"""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from fractions import Fraction

from sqlalchemy import select

from balcao.changes.decisions import confirm
from balcao.changes.models import Change
from balcao.changes.params import Proposal
from balcao.changes.preview import propose, propose_undo
from balcao.commerce import models
from balcao.commerce.catalog.categories import upsert_categories
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.freshness import note_arrival
from balcao.commerce.offers import upsert_coupons, upsert_promotions
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import CategoryIn, CouponIn, ProductIn, PromotionIn
from balcao.core.errors import Conflict, Invalid
from balcao.core.models import now
from balcao.memory.business import create_memory
from balcao.memory.business_schemas import Draft
from balcao.operations.evaluation import brute_force

#: Each spelling, and the brand that it means.
BRANDS = {"Nike": 1, "NIKE": 1, "Olímpia": 2, "olimpia": 2, "Fila": 3}
PARENTS = {"shoes": None, "running": "shoes", "trail": "running", "bags": None}
PRODUCTS = 8
OFFERS = [(models.Promotion, models.PromotionProduct), (models.Coupon, models.CouponProduct)]


def aims_at(brand, category, product):
    lineage = list(product.category_ids)
    for each in lineage:
        lineage += filter(None, [PARENTS[each]])
    same_brand = brand is None or BRANDS[brand] == BRANDS.get(product.brand)
    return same_brand and (category is None or category in lineage)


@dataclass
class Record:
    """A change, and the store as the judge saw it."""

    id: object
    undoes: "Record | None"
    #: Each product's 30-day high before the change, or before the change that it undoes.
    highs: dict
    before: dict = field(default_factory=dict)
    rules: list = field(default_factory=list)
    #: How many prices each product had had.
    marks: dict = field(default_factory=dict)

    @property
    def takes_back_a_mistake(self):
        return bool(self.undoes) and not self.undoes.takes_back_a_mistake


class Trial:
    """One store's run. `tally` counts what happened, and `faults` holds each new breach."""

    #: Every amount is divided by this.
    cent = 1

    def __init__(self, actor, seed):
        self.actor, self.rng = actor, random.Random(seed)
        self.products, self.prices, self.rules = {}, {}, {}
        #: Every list price of each product. `prices` has None for those that no longer count.
        self.listed = {}
        self.pending, self.applied = [], []
        self.tally, self.faults = Counter(), []

    async def run(self, proposals):
        await self.fill_store()
        while self.tally["proposals"] < proposals:
            if self.rng.random() < 0.04:
                await self.add_rule()
            if self.rng.random() < 0.04:
                await self.mirror_price()
            await self.propose()
            # Several changes wait at once, so that they could break a rule together.
            while len(self.pending) > self.rng.randint(0, 3):
                await self.confirm(self.pending.pop(self.rng.randrange(len(self.pending))))
        while self.pending:
            await self.confirm(self.pending.pop())
        return self

    async def fill_store(self):
        rng = self.rng
        for id in map(str, range(PRODUCTS)):
            price = rng.choice([10_000, rng.randint(2000, 30_000)]) // self.cent
            self.prices[id], self.listed[id] = [price], [price]
            self.products[id] = ProductIn(
                id=id,
                name=id,
                price_cents=price,
                cost_cents=rng.choice([None, *(price * share // 100 for share in (30, 50, 70))]),
                brand=rng.choice([None, *BRANDS]),
                category_ids=rng.sample(list(PARENTS), rng.randint(0, 2)),
            )
        tree = [CategoryIn(id=id, name=id, parent_id=parent) for id, parent in PARENTS.items()]
        sale = PromotionIn(id="sale", name="x", price_cents=8000 // self.cent, product_ids=["0"])
        promotion = PromotionIn(id="p", name="x", **self.terms(), **self.target())
        coupon = CouponIn(
            id="c", code="C", stacks=rng.random() < 0.5, **self.terms(), **self.target()
        )
        async with self.actor.write() as db:
            await note_arrival(db, "pushed_catalogue")
            await upsert_categories(db, tree)
            await upsert_products(db, list(self.products.values()))
            await upsert_promotions(db, [sale, promotion])
            await upsert_coupons(db, [coupon])
        for _ in range(rng.randint(1, 5)):
            await self.add_rule()
        self.state = await self.read_store()

    def target(self):
        options = {"brand": list(BRANDS), "category_id": list(PARENTS)}
        return {
            key: self.rng.choice(each) for key, each in options.items() if self.rng.random() < 0.4
        }

    def terms(self):
        rng, today = self.rng, now().replace(minute=0, second=0, microsecond=0)
        start = rng.randint(1, 3)
        dates = {"starts_at": start, "ends_at": start + rng.randint(1, 2)}
        terms = {key: today + timedelta(days) for key, days in dates.items() if rng.random() < 0.6}
        if rng.random() < 0.7:
            return terms | {"discount_pct": rng.choice([3, 5, 10, 12.5, 15, 20, 30])}
        return terms | {"amount_cents": rng.choice([300, 1000, 1500, 4000]) // self.cent}

    async def add_rule(self):
        rng = self.rng
        field, operator, values = rng.choice(
            [
                *[("discount_pct", "max", [10, 15, 20, 35])] * 5,
                *[("margin_pct", "min", [10, 25, 40])] * 3,
                ("price_cents", "min", [5000, 9000]),
                ("price_cents", "max", [12_000, 25_000]),
                ("discount_pct", "min", [5, 10]),
                ("margin_pct", "max", [60, 75]),
                (rng.choice(["discount_pct", "price_cents", "margin_pct"]), "never", [0]),
            ]
        )
        entity, target = rng.choice(["product", "product", "promotion", "coupon"]), self.target()
        rule = {"entity": entity, "field": field, "operator": operator, "target": target}
        rule["value"] = rng.choice(values) // (self.cent if field == "price_cents" else 1)
        async with self.actor.write() as db:
            draft = Draft(kind="rule", content="x", structured=Rule(**rule))
            await create_memory(db, self.actor, draft)
        self.rules[entity, field, BRANDS.get(target.get("brand")), target.get("category_id")] = rule

    async def mirror_price(self):
        id = self.rng.choice(list(self.products))
        price = self.rng.randint(2000, 30_000) // self.cent
        async with self.actor.write() as db:
            await upsert_products(db, [self.products[id].model_copy(update={"price_cents": price})])
        self.note_price(id, price)
        self.state = await self.read_store()

    def note_price(self, id, price):
        """A trial takes seconds, so a rise that is taken back never counts towards the high."""
        listed = self.listed[id]
        if price < listed[-1]:
            self.prices[id] = [
                None if any(price <= before < (each or 0) for before in listed[:at]) else each
                for at, each in enumerate(self.prices[id])
            ]
        listed.append(price)
        self.prices[id].append(price)

    def high(self, id):
        return max(filter(None, self.prices[id]))

    def deepest_terms(self):
        terms = self.terms() | {"amount_cents": None, "ending": self.rng.choice([None, 90])}
        return terms | {"name": "x", "up_to": True, "discount_pct": self.rng.choice([10, 30, 70])}

    def guarding(self, rules, id):
        targets = ((rule, map(rule["target"].get, ("brand", "category_id"))) for rule in rules)
        return [rule for rule, target in targets if aims_at(*target, self.products[id])]

    def proposal(self):
        rng = self.rng
        chosen = self.target() or rng.choice(
            [{"all": True}, {"ids": rng.sample(list(self.products), 2)}]
        )
        movement = rng.choice(
            [
                {"percent": rng.choice([-30, -15, -10, -5, -2.5, 4, 8, 25])},
                {"amount_cents": rng.choice([-1500, -300, 500])},
                {"price_cents": rng.choice([8500, 10_000, 100_000])},
            ]
        )
        coupon = {"code": f"C{self.tally['proposals']}", "stacks": rng.random() < 0.6}
        switched = rng.choice(["promotion", "coupon"])
        action, select, params = rng.choice(
            [
                *[("product.reprice", chosen, movement | {"ending": rng.choice([None, 90])})] * 5,
                *[("promotion.create", chosen, self.terms() | {"name": "x"})] * 2,
                ("promotion.create", chosen, self.deepest_terms()),
                ("coupon.create", chosen, self.terms() | coupon),
                ("coupon.create", chosen, self.terms() | coupon | {"min_order_cents": 19_900}),
                (f"{switched}.deactivate", self.target() or {"all": True}, {}),
                (f"{switched}.activate", {"active": False}, {}),
            ]
        )
        return Proposal(action=action, select=select, params=params)

    async def propose(self):
        undoes = (
            self.rng.choice(self.applied[-3:]) if self.applied and self.rng.random() < 0.2 else None
        )
        with suppress(Invalid, Conflict):  # It selects nothing, or is already undone.
            if undoes:
                change = await propose_undo(self.actor, undoes.id)
            else:
                change = await propose(self.actor, self.proposal())
            highs = undoes.highs if undoes else {id: self.high(id) for id in self.prices}
            self.pending.append(Record(change.id, undoes, highs))
            self.tally.update(proposals=1, undos=bool(undoes), blocked_in_preview=change.blocked)
            self.tally["blocked_on_confirming"] -= change.blocked

    async def confirm(self, record):
        record.before, record.rules = self.state, list(self.rules.values())
        record.marks = {id: len(prices) for id, prices in self.prices.items()}
        with suppress(Conflict):
            await confirm(self.actor, record.id)
        async with self.actor.read() as db:
            change = await db.require(Change, record.id)
        self.tally.update(applied=change.applied, blocked_on_confirming=change.blocked)
        if change.applied:
            self.applied.append(record)
        self.state = await self.read_store()
        for id, after in self.state.items():
            if after != record.before[id]:
                self.judge(record, id, record.before[id], after)

    def judge(self, record, id, before, after):
        prices, repriced = self.prices[id], after["list"] != before["list"]
        restored = repriced and record.undoes
        before = before | {"high": self.high(id)}
        high = record.highs[id] if restored else self.high(id)
        after = after | {"high": max(high, after["list"])}
        if repriced and record.takes_back_a_mistake:
            mark = record.undoes.marks[id]
            prices[mark:] = [None if price == before["list"] else price for price in prices[mark:]]
        if repriced:
            self.note_price(id, after["list"])
        rules = self.guarding(record.rules, id)
        for rule, way in brute_force.new_breaches(rules, before, after, now()):
            if restored and self.stood_before(record.undoes, id, after, rule, way):
                self.tally["put_back_by_undo"] += 1
            else:
                self.faults.append((rule, way, before, after))

    def stood_before(self, original, id, after, rule, way):
        """Whether this price, under this rule and these offers, is what the original replaced."""
        then = original.before[id]
        offers = {None, *(offer["id"] for offer in then["offers"])}
        return then["list"] == after["list"] and rule in original.rules and offers >= set(way)

    async def read_store(self):
        async with self.actor.read() as db:
            state = {
                row.id: {"list": row.price_cents, "cost": row.cost_cents, "offers": []}
                for row in await db.scalars(select(models.Product))
            }
            own = {
                (row.offer_id, row.product_id): {"sale": row.price_cents}
                for row in await db.scalars(select(models.PromotionProduct))
                if row.price_cents
            }
            for model, link in OFFERS:
                listed = set(map(tuple, await db.execute(select(link.offer_id, link.product_id))))
                for row in await db.scalars(
                    select(model).filter_by(active=True).order_by(model.id)
                ):
                    for id, product in self.products.items():
                        on_list = not row.listed or (row.id, id) in listed
                        if on_list and aims_at(row.brand, row.category_id, product):
                            state[id]["offers"].append(plain_offer(row) | own.get((row.id, id), {}))
        return state


def plain_offer(row):
    return {
        "id": row.id,
        "coupon": isinstance(row, models.Coupon),
        "pct": row.discount_ppm and Fraction(row.discount_ppm, 10_000),
        "amount": row.amount_cents,
        "sale": getattr(row, "price_cents", None),
        "min_order": getattr(row, "min_order_cents", None),
        "stacks": getattr(row, "stacks", False),
        "starts": row.starts_at,
        "ends": row.ends_at,
    }
