from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.tools import ToolContext
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.models import Execution
from balcao.assistant.shopper.turns.wording import mentions
from balcao.commerce.shop_offers import CouponTerms
from balcao.commerce.storefront import ShopItem
from balcao.inbox.cards import ProductCard
from balcao.inbox.models import Contact
from balcao.knowledge.products.search import FoundModel


@dataclass(kw_only=True)
class AgentContext(ToolContext):
    """All that an agent's tools know. It holds no user, so it carries no merchant's rights."""

    execution: Execution
    agent_name: str
    config: AgentConfig
    #: None in a preview, where tools change nothing.
    contact: Contact | None
    question: str
    #: The conversation before the question, oldest first.
    history: Sequence[Said] = ()
    #: What an earlier try of this turn read, and was then erased.
    erased: Collection[UUID] = ()
    proposals: int = 0
    #: Whether the `builtin` mode answers because the agent's model cannot be used.
    stands_in: bool = False
    #: Whether the `builtin` mode found no answer. None when a model wrote the reply.
    missed: bool | None = None

    # What the price check goes by, besides the tools' results.
    #: The store's instructions, skills and notes, and what its team wrote in this conversation.
    store_said: list[str] = field(default_factory=list)
    #: Those of the agent's sources that hold products' texts.
    catalogue_ids: Collection[UUID] = ()
    #: What the turn's searches found. The reply gets a card for each that it names.
    products: list[FoundModel] = field(default_factory=list)
    quoted: list[ShopItem] = field(default_factory=list)
    coupons: list[CouponTerms] = field(default_factory=list)
    cards: list[ProductCard] = field(default_factory=list)

    # What the turn asked for. It takes effect in the transaction that saves the reply.
    stage_id: UUID | None = None
    handoff: bool = False

    @property
    def contact_id(self) -> UUID | None:
        return self.contact.id if self.contact else None

    @property
    def shopper_said(self) -> list[str]:
        return [*(said.text for said in self.history if said.role == "user"), self.question]

    @property
    def handoff_keyword(self) -> str | None:
        """The first of the agent's `handoff_keywords` that the question holds."""
        keywords = self.config.handoff_keywords if self.config.handoff_enabled is not False else ()
        return next((word for word in keywords or () if mentions(self.question, word)), None)
