"""Conversations with no language model, and what their replies must say."""

from tests.support.chat import Chat


def order(id, day, sku, cents, **fields):
    item = {"product_id": sku, "quantity": 1, "price_cents": cents}
    placed = {"placed_at": f"{day}T15:00:00Z", "payment_status": "paid", "items": [item]}
    return {"id": id, **placed, **fields}


async def last_reply(api, *messages):
    chat = await Chat.open(api)
    return [await chat.say(message) for message in messages][-1]


async def check_replies(api, *cases):
    """Each case is a new chat's messages, and then what its last reply must say."""
    for *messages, said in cases:
        assert said in (await last_reply(api, *messages))["content"], messages


async def converse(clerk, *turns):
    """Each turn is a shopper's message, what its reply must say, and what it must not."""
    for message, said, unsaid in turns:
        reply = (await clerk.say(message))["reply"]
        assert said in reply and unsaid not in reply, message
