"""A bot's generator trained anew or trained further, and put in its folder."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
from pydantic import TypeAdapter

from offscript.errors import BotError, Place
from offscript.learn.generation.fitting import Fitting, Trial
from offscript.learn.generation.model import Seq2Seq
from offscript.responders.generation.folder import MANIFEST, REHEARSAL, Manifest
from offscript.responders.generation.pairs import Pair
from offscript.responders.generation.script import tag_in
from offscript.responders.generation.vocabulary import Vocabulary, units
from offscript.spec.generation import GeneratorSpec, Level

HELD_OUT = 10
"""One user in so many."""
FEWEST_FOR_A_TOPIC = 100
# So many pairs are kept for each reply, and in all, lest continued training forget them.
REHEARSED, MOST_REHEARSED = 100, 5_000
# The share of the time that the general model gets, if topics have their own.
GENERAL_SHARE = 0.6

_PAIRS = TypeAdapter(list[Pair])


def train(
    folder: Path,
    pairs: Sequence[Pair],
    words: Sequence[str],
    spec: GeneratorSpec,
    seconds: float,
    report: Callable[[str], None],
    earlier: Manifest | None = None,
) -> Trial:
    """With the `earlier` manifest, the models in the folder are trained further. They stay if this fails."""
    torch.manual_seed(0)
    rng = Random(0)
    manifest = _manifest(pairs, words, spec) if earlier is None else _extended(earlier, pairs, words, folder)
    pairs = [
        pair for pair in pairs if all(map(manifest.target.__contains__, units(pair.reply, manifest.level)))
    ]
    model = Seq2Seq(manifest)
    if earlier:
        pairs = [*pairs, *_restore(model, earlier, folder)]
    counts = Counter(pair.topic for pair in pairs if pair.is_operators)
    topics = sorted(topic for topic, count in counts.items() if topic and count >= FEWEST_FOR_A_TOPIC)
    manifest = replace(manifest, topics=tuple(topics))

    with TemporaryDirectory(dir=folder.parent, prefix=".generator-") as scratch:
        (draft := Path(scratch) / "new").mkdir()
        share = GENERAL_SHARE if topics else 1
        trial = Fitting(model, manifest, rng).run(*_split(pairs, rng), share * seconds, report)
        model.save(general := manifest.files(draft, None))
        for topic in topics:
            report(f"Fitting a copy to the topic {topic}")
            model.load(general)
            own = _split([pair for pair in pairs if pair.topic == topic], rng)
            Fitting(model, manifest, rng).run(*own, (1 - share) * seconds / len(topics), report)
            model.save(manifest.files(draft, topic))
        manifest.write(draft)
        (draft / REHEARSAL).write_bytes(_PAIRS.dump_json(_rehearsal(pairs, rng)))
        for notes in (path for path in folder.glob("*") if not _is_its_own(path)):
            shutil.move(notes, draft)
        if folder.exists():
            shutil.move(folder, Path(scratch) / "old")
        draft.rename(folder)
    return trial


def _is_its_own(path: Path) -> bool:
    return path.name in (MANIFEST, REHEARSAL) or path.name.startswith(("general.", "topic-"))


def _manifest(pairs: Sequence[Pair], words: Sequence[str], spec: GeneratorSpec) -> Manifest:
    source, target = _tokens(pairs, spec.level)
    return Manifest(spec.level, spec.size, tuple(words), Vocabulary.of(source), Vocabulary.of(target))


def _extended(earlier: Manifest, pairs: Sequence[Pair], words: Sequence[str], folder: Path) -> Manifest:
    read, written = _tokens(pairs, earlier.level)
    source, target = earlier.source.extended(read), earlier.target.extended(written)
    if any(tag_in(token) and token not in target for token in written):
        raise BotError(Place(folder), "has no spare slot left for a new action tag; train it anew")
    known = [word for word in words if earlier.level == "character" or word in source]
    return replace(
        earlier, words=tuple(dict.fromkeys([*earlier.words, *known])), source=source, target=target
    )


def _tokens(pairs: Sequence[Pair], level: Level) -> tuple[list[str], list[str]]:
    """Those that are read and those that are written, the commonest first."""
    read = Counter(unit for pair in pairs for unit in units([*pair.context, *pair.as_context], level))
    written = Counter(unit for pair in pairs for unit in units(pair.reply, level))
    return [unit for unit, _ in read.most_common()], [unit for unit, _ in written.most_common()]


def _restore(model: Seq2Seq, earlier: Manifest, folder: Path) -> list[Pair]:
    """Gives the pairs to rehearse."""
    try:
        model.load(earlier.files(folder, None))
        pairs = _PAIRS.validate_json((folder / REHEARSAL).read_bytes())
    except Exception as error:  # Neither safetensors nor torch raises anything narrower.
        raise BotError(Place(folder), "is damaged, and cannot be trained further; train it anew") from error
    return [replace(pair, user=f"rehearsed {number}") for number, pair in enumerate(pairs)]


def _split(pairs: Sequence[Pair], rng: Random) -> tuple[list[Pair], list[Pair]]:
    """Into those to learn from and those to hold out, with no user in both."""
    users = sorted({pair.user for pair in pairs if pair.is_operators})
    apart = set(rng.sample(users, max(len(users) // HELD_OUT, 1)))
    held_out = [pair for pair in pairs if pair.user in apart]
    return [pair for pair in pairs if pair.user not in apart] or held_out, rng.sample(held_out, len(held_out))


def _rehearsal(pairs: Sequence[Pair], rng: Random) -> list[Pair]:
    """Each reply's first pair comes before any reply's second, so that none is lost to the limit."""
    seen: dict[tuple[str, ...], int] = defaultdict(int)
    ranked = []
    for pair in rng.sample(pairs, len(pairs)):
        seen[pair.reply] += 1
        ranked.append((seen[pair.reply], replace(pair, user="")))
    return [pair for rank, pair in sorted(ranked, key=lambda one: one[0]) if rank <= REHEARSED][
        :MOST_REHEARSED
    ]
