"""What conversations teach: summaries, proposals, sources and unanswered questions."""
