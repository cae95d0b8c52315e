"""`offscript generator`: the neural fallback, trained on the bot's log or on a corpus."""

from pathlib import Path
from typing import Annotated

import typer

from offscript.cli.terminal import Database, Folder, printable, warn
from offscript.errors import Place

Corpora = Annotated[
    list[Path] | None,
    typer.Option(
        "--corpus", metavar="FILE", help="Conversations to learn from, not the log. May be repeated."
    ),
]
WithLog = Annotated[bool, typer.Option("--log", help="Learn from the bot's log as well as from a corpus.")]
Further = Annotated[bool, typer.Option("--continue", help="Train the present model further.")]
Minutes = Annotated[
    float, typer.Option(metavar="N", min=0.001, max=100_000, help="Stop after so long at the latest.")
]


def generator(
    folder: Folder,
    corpora: Corpora = None,
    with_log: WithLog = False,
    further: Further = False,
    minutes: Minutes = 12,
    db: Database = None,
) -> None:
    """Train the generator on what operators have replied. Needs the learn extra."""
    from offscript.dialogue.proposals import tags_in
    from offscript.learn.generation import sources
    from offscript.learn.generation.lessons import lessons_of
    from offscript.learn.generation.training import train
    from offscript.responders.generation.folder import Manifest
    from offscript.runtime.assembly import Assembly
    from offscript.spec.generation import GeneratorSpec

    assembly = Assembly(folder, warn)
    bot, tags = assembly.folder, tags_in(assembly.dialogue().skills)
    earlier = Manifest.read(bot.generator) if further else None
    transcripts = [one for path in corpora or () for one in sources.from_corpus(path, tags)]
    if with_log or not corpora:
        transcripts += sources.from_log(db or bot.database, bot.spec.timezone)
    warn(f"Preparing {len(transcripts):,} conversations")
    lessons = lessons_of(assembly, transcripts, earlier, Place(corpora[0] if corpora else folder))
    if lessons.losses:
        warn(f"Replies of operators that are left out: {lessons.losses}")
    own = len(lessons.pairs) - lessons.replies
    warn(f"Training on {lessons.replies:,} replies of operators and {own:,} of the bot")
    spec = bot.spec.generator or GeneratorSpec()
    trial = train(bot.generator, lessons.pairs, lessons.words, spec, 60 * minutes, warn, earlier)
    print(printable(f"Saved in {bot.generator}. It gets {trial.exact:.3f} of held-out replies exactly."))
    if bot.spec.generator is None:
        print("To switch it on, add `generator: true` to bot.yaml.")
