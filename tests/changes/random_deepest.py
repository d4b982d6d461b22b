"""Random `up_to` previews, through the real services, beside a search of every price."""

from math import ceil

from sqlalchemy import select

from balcao.changes.models import ChangeItem
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.core.models import now
from balcao.operations.evaluation import brute_force
from tests.changes.random_proposals import Trial


class DeepestTrial(Trial):
    """A case is one product in one preview. `faults` holds each disagreement."""

    #: Small prices, so that every cent can be tried.
    cent = 50

    async def run(self, cases):
        await self.fill_store()
        while self.tally["cases"] < cases:
            await self.rng.choice([self.add_rule, self.mirror_price])()
            terms = self.deepest_terms()
            proposal = Proposal(action="promotion.create", select={"all": True}, params=terms)
            change = await propose(self.actor, proposal)
            async with self.actor.read() as db:
                items = (await db.scalars(select(ChangeItem).filter_by(change_id=change.id))).all()
            for item in items:
                allowed = self.search(item.id, terms)
                if allowed != (item.after_cents if item.state == "pending" else None):
                    self.faults.append((terms, allowed, item.after_cents, self.state[item.id]))
        return self

    def search(self, id, terms):
        """The lowest sale price that breaks no rule, or None."""
        before = self.state[id] | {"high": self.high(id)}
        rules = self.guarding(self.rules.values(), id)
        sale = {"id": "new", "coupon": False}
        sale |= {"starts": terms.get("starts_at"), "ends": terms.get("ends_at")}

        def is_allowed(cents):
            after = before | {"offers": [*before["offers"], sale | {"sale": cents}]}
            return not brute_force.new_breaches(rules, before, after, now())

        cap = ceil(brute_force.exact_price(before["list"], {"pct": terms["discount_pct"]}))
        prices = [c for c in range(cap, before["list"]) if terms["ending"] in (None, c % 100)]
        found = next(filter(is_allowed, prices), None)
        outcome = (
            "none_allowed" if not found else "at_the_cap" if found == prices[0] else "held_back"
        )
        self.tally.update(["cases", outcome])
        return found
