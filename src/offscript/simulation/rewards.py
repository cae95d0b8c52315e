"""What a turn earns (Tiwari et al., section 5.6)."""

from offscript.language.reading import Scores
from offscript.skills.catalog.policy.space import MAX_TURNS, sentiment_score


def task_reward(turns: int, slots_changed: int, *, success: bool | None) -> float:
    """Eq. 12. `success` is None while the dialogue goes on."""
    if success is None:
        return abs(slots_changed) or -1
    return 7 * (MAX_TURNS - turns) if success else -2 * MAX_TURNS


def sentiment_reward(sentiment: Scores) -> float:
    """Eq. 13, branching on the class. By score, as printed, Eq. 11 makes all unsure neutrals negative."""
    score = sentiment_score(sentiment)
    return {"negative": 3 * (score - 1), "neutral": 0.5, "positive": 8 * (score - 0.5)}[sentiment.top]
