"""Score retrieval: what it answers, what it should not, and how quickly among 100,000 candidates.

    python benchmarks/retrieval.py --data DIR [passages] [chat] [speed] [--split development|test] [--show N]

`--cache DIR` keeps the corpora and their vectors, each as a bot folder has them. docs/benchmarks.md explains
the scores.
"""

import argparse
import gzip
import json
import re
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from faq import clinc150

from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.encoder import open_encoder
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.language.reading import Reading
from offscript.responders.retrieval import Retrieval
from offscript.responders.retrieval.index import Index
from offscript.responders.retrieval.replies import EXAMINED, REPLY_FROM
from offscript.responders.retrieval.vectors import encoded, vectors_of
from offscript.spec.bot import DEFAULT_ENCODER

DRAWN = 1_000
NOW = datetime(2027, 3, 10, tzinfo=UTC)
CONTEXT = Context("", NOW, Random(0))


class Bench:
    def __init__(self, data: Path, cache: Path, split: str, shown: int) -> None:
        self.data, self.cache, self.split, self.shown = data, cache, split, shown
        self.encoder = open_encoder(DEFAULT_ENCODER, Path())
        self.reader = Reader(self.encoder, Heads.of_acts(self.encoder, {}, Models(cache)), Grammar())
        with gzip.open(data / "self_dialogue" / "dialogues.jsonl.gz") as file:
            dialogues = [json.loads(line)["turns"] for line in file]
        self.indexed = [turns for number, turns in enumerate(dialogues) if number % 5 != 4]
        self.held_out = dialogues[4 if split == "development" else 9 :: 10]

    def read(self, texts: Sequence[str]) -> list[Reading]:
        drawn = Random(0).sample(texts, DRAWN) if len(texts) > DRAWN else texts
        return [self.reader.read(text, NOW) for text in drawn]

    def models(self, name: str) -> Models:
        return Models(self.cache / name / ".offscript" / "models", print)

    def corpus(self, name: str, file: str, dialogues: Sequence[Sequence[str]]) -> Path:
        path = self.cache / name / "corpora" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"{json.dumps(turns)}\n" for turns in dialogues), "utf-8")
        return path

    def off_topic(self, split: str) -> list[Reading]:
        """CLINC150's requests about banks, travel, cars and the like: all but its small talk."""
        domains = json.loads((self.data / "clinc150" / "domains.json").read_text("utf-8"))
        chat = {*domains["small_talk"], *domains["meta"], "oos"}
        rows = clinc150(self.data)["validation" if split == "development" else "test"]
        return self.read([text for text, intent in rows if intent not in chat])

    def show(self, pairs: Sequence[tuple[Reading, Response | None]]) -> None:
        for reading, response in pairs[: self.shown]:
            print(f"      {reading.text} ->", f"{response.score:.2f} {response.text}" if response else "")


def best(retrieval: Retrieval, readings: Sequence[Reading]) -> list[tuple[Reading, Response | None]]:
    return [(reading, next(iter(retrieval.respond(reading, CONTEXT)), None)) for reading in readings]


def passages(bench: Bench) -> None:
    wiki = json.loads((bench.data / "topical_chat" / "wiki.json").read_text("utf-8"))
    leads = [
        re.split(r"(?<=[a-z)\d]{2}\.)\s*(?=[A-Z])", lead) for lead in wiki["shortened_wiki_lead_section"]
    ]
    pieces = [" ".join(lead[start : start + 2]) for lead in leads for start in range(0, len(lead), 2)]

    def prepared(split: str) -> tuple[list[str], np.ndarray, dict[str, list[Reading]], dict[str, str]]:
        sheet = yaml.safe_load((Path(__file__).parent / "retrieval_parts" / f"{split}.yaml").read_bytes())
        texts = sheet["passages"] + pieces
        sets = {name: bench.read(list(sheet[name])) for name in ("questions", "remarks", "unanswerable")}
        sets["off topic"] = bench.off_topic(split)
        return texts, encoded(texts, bench.encoder), sets, sheet["questions"] | sheet["remarks"]

    def by_cosine(texts: list[str], vectors: np.ndarray, readings: list[Reading], least: float) -> list[str]:
        cosines = [vectors @ reading.vector for reading in readings]
        return [texts[one.argmax()] if one.max() >= least else "" for one in cosines]

    def tally(readings: list[Reading], replies: list[str], keys: dict[str, str]) -> tuple[int, int]:
        """How many replies are right, and how many wrong."""
        pairs = zip(readings, replies, strict=True)
        right = sum(r.text in keys and str(keys[r.text]).lower() in reply.lower() for r, reply in pairs)
        return right, sum(map(bool, replies)) - right

    texts, vectors, sets, keys = prepared("development")
    written = sets["questions"] + sets["remarks"] + sets["unanswerable"]
    # As for the FAQ, a wrong reply costs one and a half times what a right one earns.
    least = max(
        np.arange(0.3, 0.9, 0.01),
        key=lambda at: np.dot(tally(written, by_cosine(texts, vectors, written, at), keys), (1, -1.5)),
    )
    texts, vectors, sets, keys = prepared(bench.split)
    retrieval = Retrieval.load([], texts, bench.encoder, bench.models("passages"))
    print(f"{len(texts):,} passages. Right and wrong replies, beside a cosine of {least:.2f}:")
    for name, readings in sets.items():
        found = best(retrieval, readings)
        own = tally(readings, [one.text if one else "" for _, one in found], keys)
        sure = tally(readings, [one.text if one and one.sure else "" for _, one in found], keys)
        plain = tally(readings, by_cosine(texts, vectors, readings, least), keys)
        print(f"  {len(readings):5,} {name:13} Retrieval {own}, of which sure {sure}; cosine {plain}")
        bench.show([pair for pair in found if pair[1] or pair[0].text in keys])


def chat(bench: Bench) -> None:
    corpus = bench.corpus("chat", "dialogues.jsonl", bench.indexed)
    retrieval = Retrieval.load([corpus], [], bench.encoder, bench.models("chat"))
    sets = {
        "openings": bench.read([turns[0] for turns in bench.held_out]),
        "later turns": bench.read([turn for turns in bench.held_out for turn in turns[1:]]),
        "off topic": bench.off_topic(bench.split),
    }
    print(f"{len(retrieval.replies):,} replies. The share of messages that get one:")
    for name, readings in sets.items():
        answered = [pair for pair in best(retrieval, readings) if pair[1]]
        print(f"  {len(readings):5,} {name:13} {len(answered) / len(readings):.3f}")
        bench.show(answered)


def speed(bench: Bench) -> None:
    # Whole dialogues leave too few, so each exchange is given as a lone pair, which is sifted less strictly.
    pairs = [pair for turns in bench.indexed for pair in pairwise(turns)]
    corpora, models = [bench.corpus("speed", "pairs.jsonl", pairs)], bench.models("speed")
    Retrieval.load(corpora, [], bench.encoder, models)
    started = time.perf_counter()
    retrieval = Retrieval.load(corpora, [], bench.encoder, models)
    print(f"{len(retrieval.replies):,} replies. A second start takes {time.perf_counter() - started:.2f} s.")

    readings = bench.read([turn for turns in bench.held_out for turn in turns])
    halves = vectors_of(retrieval.replies.messages, "messages", bench.encoder, models)
    index, exact = Index(halves), halves.astype(np.float32)
    for name, search in {
        "A whole search": lambda reading: retrieval.respond(reading, CONTEXT),
        "The index alone": lambda reading: index.nearest(reading.vector, EXAMINED),
        "An exact product": lambda reading: (exact @ reading.vector).argmax(),
    }.items():
        times = []
        for reading in readings:
            started = time.perf_counter()
            search(reading)
            times.append(1000 * (time.perf_counter() - started))
        print(
            f"  {name:17} median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"
        )

    first, usable = [], []
    for reading in readings:
        wanted = np.sort(exact @ reading.vector)[::-1][:EXAMINED]
        found = np.array([cosine for _, cosine in index.nearest(reading.vector, EXAMINED)])
        # By cosine and not by row, since many rows hold the same message.
        first.append(found[0] > wanted[0] - 1e-5)
        usable += [np.abs(found - cosine).min() < 1e-5 for cosine in wanted if cosine >= REPLY_FROM]
    print(f"  Recall of the nearest {fmean(first):.3f}; of those near enough to be used {fmean(usable):.3f}")


def main() -> None:
    parts = {part.__name__: part for part in (passages, chat, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; by default all")
    parser.add_argument(
        "--data", type=Path, required=True, help="holds self_dialogue/, topical_chat/, clinc150/"
    )
    parser.add_argument("--split", choices=("development", "test"), default="development")
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print so many replies of each set")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        bench = Bench(arguments.data, arguments.cache or Path(scratch), arguments.split, arguments.show)
        for name in arguments.parts or parts:
            parts[name](bench)


if __name__ == "__main__":
    main()
