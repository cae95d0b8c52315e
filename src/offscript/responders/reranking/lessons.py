"""Replies in their conversations, which the reranker learns from and is tried on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.reading import Vectors
from offscript.responders.reranking.features import WINDOW, Scene, Wording, wording_of
from offscript.responders.retrieval.corpus import POOR_UP_TO, Conversation
from offscript.responders.retrieval.vectors import BATCH, NOTICED_FROM, encoded

CHOICES = 10


@dataclass(frozen=True, eq=False)
class Lesson:
    conversation: int
    scene: Scene
    reply: Wording
    vector: Vectors
    rating: float | None

    @property
    def is_model(self) -> bool:
        """Whether it shows what to say, as a poorly rated reply does not."""
        return self.rating is None or self.rating > POOR_UP_TO


def lessons_of(
    conversations: Sequence[Conversation], encoder: Encoder, report: Callable[[str], None] = lambda _: None
) -> list[Lesson]:
    texts = sorted(
        {turn.text for conversation in conversations for turn in conversation}, key=lambda t: (len(t), t)
    )
    vectors: dict[str, Vectors] = {}
    for start in range(0, len(texts), BATCH):
        if len(texts) >= NOTICED_FROM:
            report(f"Encoding turns: {start:,} of {len(texts):,} done")
        batch = texts[start : start + BATCH]
        vectors.update(zip(batch, encoded(batch, encoder), strict=True))

    lessons = []
    for number, turns in enumerate(conversations):
        said = [wording_of(turn.text) for turn in turns]
        for place, turn in enumerate(turns):
            if place and said[place].words and said[place - 1].words and not turn.is_users:
                scene = Scene(said[max(place - WINDOW, 0) : place][::-1], vectors[turns[place - 1].text])
                lessons.append(Lesson(number, scene, said[place], vectors[turn.text], turn.rating))
    return lessons


def line_ups(lessons: Sequence[Lesson], rng: Random) -> list[list[Lesson]]:
    """Each lesson, then nine drawn ones whose replies differ from its own."""
    distinct = list({lesson.reply.words: lesson for lesson in lessons}.values())
    drawn = (rng.sample(distinct, min(CHOICES, len(distinct))) for _ in lessons)
    return [
        [lesson, *(other for other in others if other.reply.words != lesson.reply.words)][:CHOICES]
        for lesson, others in zip(lessons, drawn, strict=True)
    ]


def replies_of(lessons: Sequence[Lesson]) -> tuple[list[Wording], Vectors]:
    return [lesson.reply for lesson in lessons], np.array([lesson.vector for lesson in lessons])


def pleased(lessons: Sequence[Lesson]) -> list[tuple[Lesson, bool]]:
    """The rated ones, each with whether it is rated above the mean. People rate kindly, so 4 may be below."""
    rated = [(lesson, lesson.rating) for lesson in lessons if lesson.rating is not None]
    mean = sum(rating for _, rating in rated) / max(len(rated), 1)
    return [(lesson, rating > mean) for lesson, rating in rated]
