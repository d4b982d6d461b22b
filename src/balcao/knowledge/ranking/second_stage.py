"""Joins the reranking model's logits with what the hybrid ranking found."""

from collections.abc import Sequence

#: What one unit of logit adds to a score.
WEIGHT = 0.15
#: A query of this many words counts as a question even with no question mark.
QUESTION_WORDS = 6
#: A logit alone does not tell an answer from a stray passage: a right paraphrase may get -4.
#: So the logit that a passage needs is lower for each point of its similarity.
LEAST_LOGIT, LOGIT_PER_SIMILARITY = -1.5, 10.0
#: A passage whose score is further behind the first's than this seldom catches up, so is not read.
WITHIN_REACH = 0.7


def contenders(scores: Sequence[float]) -> int:
    """How many of the first passages are worth reading."""
    return sum(score >= scores[0] - WITHIN_REACH for score in scores)


def rescored(query: str, scores: Sequence[float], logits: Sequence[float]) -> list[float]:
    """Passages that the model did not reach keep their scores, and so their places.

    The model was trained on questions, and orders the hits for a product's name worse than the
    first stage does.
    """
    if "?" not in query and len(query.split()) < QUESTION_WORDS:
        return list(scores)
    lowest = min(logits)
    read = zip(scores, logits, strict=False)
    raised = [score + WEIGHT * (logit - lowest) for score, logit in read]
    return [*raised, *scores[len(raised) :]]


def any_answers(similarities: Sequence[float], logits: Sequence[float]) -> bool:
    return any(
        logit + LOGIT_PER_SIMILARITY * similarity >= LEAST_LOGIT
        for similarity, logit in zip(similarities, logits, strict=False)
    )
