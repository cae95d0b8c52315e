"""`offscript train`: the light models, and the encoder if it is to be fine-tuned or has to be converted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from offscript.cli.terminal import Folder, printable, warn
from offscript.errors import BotError, Place

FineTune = Annotated[
    bool, typer.Option("--fine-tune", help="Fit the encoder itself to the examples. Needs the learn extra.")
]


def train(folder: Folder, fine_tune: FineTune = False) -> None:
    """Train whatever model is stale. `chat` does this by itself, but never fine-tunes."""
    from offscript.language.encoder import UnconvertedError
    from offscript.language.nlu.files import read_files
    from offscript.language.own_encoder import encoder_of
    from offscript.runtime.assembly import Assembly
    from offscript.spec.folder import BotFolder

    bot = BotFolder.open(folder)
    corpus = read_files(bot.nlu_files).sound()
    if fine_tune and not corpus.examples:
        raise BotError(Place(folder / "nlu.yaml"), "there are no example sentences to fine-tune on")
    try:
        is_ready = not fine_tune and encoder_of(bot)
    except UnconvertedError:
        is_ready = False
        warn(f"Converting {bot.spec.encoder} to ONNX")
    if not is_ready:
        from offscript.learn import encoders

        with progress_bar() as progress:
            encoders.for_a_bot(bot, corpus if fine_tune else None, progress)
        warn(f"The bot's encoder is now in {bot.own_encoder}.")
    if caveat := Assembly(folder, warn).caveat:
        warn(f"warning: {caveat}")
    print(printable(f"{folder} is up to date."))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Fine-tuning", visible=False)

        def advance(done: int, steps: int) -> None:
            if done == 1:
                warn(f"Fine-tuning, in {steps:,} steps")
            bar.update(task, completed=done, total=steps, visible=True)

        yield advance
