"""Joins the reranking model's logits with what the hybrid ranking found."""

from collections.abc import Sequence

#: What one unit of logit adds to a score grows with the query's words. The model was trained on
#: questions, and judges a product's name no better than the first stage does.
WEIGHT_PER_WORD, MOST_WEIGHT = 0.012, 0.2
#: A logit alone does not tell an answer from a stray passage: a right paraphrase may get -4.
#: So the logit that a passage needs is lower for each point of its similarity.
LEAST_LOGIT, LOGIT_PER_SIMILARITY = -1.5, 10.0


def rescored(query: str, scores: Sequence[float], logits: Sequence[float]) -> list[float]:
    """Passages that the model did not reach keep their scores, and so their places."""
    weight, lowest = min(WEIGHT_PER_WORD * len(query.split()), MOST_WEIGHT), min(logits)
    read = zip(scores, logits, strict=False)
    raised = [score + weight * (logit - lowest) for score, logit in read]
    return [*raised, *scores[len(raised) :]]


def any_answers(similarities: Sequence[float], logits: Sequence[float]) -> bool:
    return any(
        logit + LOGIT_PER_SIMILARITY * similarity >= LEAST_LOGIT
        for similarity, logit in zip(similarities, logits, strict=False)
    )
