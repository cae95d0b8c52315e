"""`offscript rank`: the engagement reranker, trained on a corpus or on the bot's own ratings."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Column, Table

from offscript.cli.terminal import Database, Folder, out, warn
from offscript.errors import BotError, Place

if TYPE_CHECKING:
    from offscript.responders.reranking.lessons import Lesson
    from offscript.responders.reranking.training import Trial
    from offscript.responders.retrieval.corpus import Conversation

FEWEST_CONVERSATIONS, FEWEST_REPLIES, FEWEST_DISTINCT = 20, 200, 30
MOST_TURNS = 60_000
HELD_OUT = 5
"""One conversation in so many."""

Corpora = Annotated[
    list[Path] | None,
    typer.Option("--corpus", metavar="FILE", help="A file of conversations to learn from. May be repeated."),
]
Ratings = Annotated[
    bool, typer.Option("--ratings", help="Learn from the conversations that users have rated.")
]


def rank(folder: Folder, corpora: Corpora = None, ratings: Ratings = False, db: Database = None) -> None:
    """Train the reranker, which chooses among replies that fit equally well."""
    from offscript.language.own_encoder import encoder_of
    from offscript.responders.reranking import Reranker
    from offscript.responders.reranking.lessons import CHOICES, lessons_of
    from offscript.responders.reranking.training import train, trial
    from offscript.responders.retrieval.corpus import read_corpus
    from offscript.spec.folder import BotFolder

    if bool(corpora) == ratings:
        raise typer.BadParameter("give either --corpus FILE or --ratings")
    bot = BotFolder.open(folder)
    encoder = encoder_of(bot)
    conversations = (
        [one for path in corpora for one in read_corpus(path)] if corpora else _rated(db or bot.database)
    )
    lessons = lessons_of(_drawn(conversations), encoder, warn)
    place = Place(corpora[0] if corpora else folder)
    _refuse_too_few(lessons, place, "rated " * ratings)

    # Those with a good reply are counted off first, so that both parts have some.
    numbers = dict.fromkeys(one.conversation for one in sorted(lessons, key=lambda one: not one.is_model))
    apart = set(list(numbers)[::HELD_OUT])
    if len({one.reply.words for one in lessons if one.is_model and one.conversation not in apart}) < CHOICES:
        raise BotError(place, "too little to learn from: most of its conversations have the same few replies")
    held_out = [lesson for lesson in lessons if lesson.conversation in apart]
    warn(f"Training on {len(lessons):,} replies")
    weights = train([lesson for lesson in lessons if lesson.conversation not in apart])
    untrained, trained = trial(Reranker(encoder), held_out), trial(Reranker(encoder, weights), held_out)
    train(lessons).save(bot.reranker_file, encoder)
    _print(untrained, trained, len(held_out))
    out.print(f"Trained again on all {len(lessons):,} replies, and saved as {bot.reranker_file}.")
    if trained.picked + (trained.auc or 0) < untrained.picked + (untrained.auc or 0):
        warn("warning: it did worse than the untrained one; train on more conversations, or delete the file")


def _rated(database: str | Path) -> "list[Conversation]":
    """Each of the bot's replies takes its conversation's rating. An operator's is not the bot's."""
    from offscript.responders.retrieval.corpus import Turn
    from offscript.store import Store
    from offscript.store.ratings import rated

    with closing(Store(database)) as store, store.reading() as log:
        return [
            tuple(
                turn
                for message, reply, source in one.turns
                for turn in (
                    Turn(message, is_users=True),
                    Turn(reply, one.rating, is_users=source == "human"),
                )
            )
            for one in rated(log)
        ]


def _drawn(conversations: "Sequence[Conversation]") -> "list[Conversation]":
    """In a fixed random order, and no more than a light model has use for."""
    drawn, room = [], MOST_TURNS
    for conversation in Random(0).sample(conversations, len(conversations)):
        drawn.append(conversation[:room])
        if (room := room - len(conversation)) <= 0:
            warn(f"Using {MOST_TURNS:,} turns, from {len(drawn):,} conversations drawn at random")
            break
    return drawn


def _refuse_too_few(lessons: "Sequence[Lesson]", place: Place, kind: str) -> None:
    good = [lesson for lesson in lessons if lesson.is_model]
    for count, fewest, what in (
        (
            len({one.conversation for one in good}),
            FEWEST_CONVERSATIONS,
            f"{kind}conversations with a good reply",
        ),
        (len(lessons), FEWEST_REPLIES, "replies"),
        (len({one.reply.words for one in good}), FEWEST_DISTINCT, "different good replies"),
    ):
        if count < fewest:
            raise BotError(
                place, f"too little to learn from: it takes {fewest} {what}, and there are {count}"
            )


def _print(untrained: "Trial", trained: "Trial", replies: int) -> None:
    figures = (Column(name, justify="right") for name in ("Untrained", "Trained"))
    table = Table(f"On {replies:,} replies held out", *figures, box=box.SIMPLE_HEAD)
    table.add_row("Picks the true reply of 10", f"{untrained.picked:.3f}", f"{trained.picked:.3f}")
    if trained.auc is not None:
        table.add_row("AUC against the ratings", f"{untrained.auc:.3f}", f"{trained.auc:.3f}")
    out.print(table)
