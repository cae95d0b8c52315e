"""A whole bot that chats: the social template with wikidata_kg for its graph, and a large corpus.

    python benchmarks/chat.py --data DIR [--split development|test] [--cache DIR] [--no-corpus]

It times whole turns, commit included, and scores the questions of benchmarks/knowledge.py as they fare among
the other responders and the sub-dialogues. `--cache` keeps the vectors, which take minutes to make.
"""

import argparse
import gzip
import json
import shutil
import tempfile
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from knowledge import DRAWS, OUTCOMES, outcome
from knowledge_parts.cases import Cases
from knowledge_parts.wikidata import Wikidata

from offscript import scaffold
from offscript.dialogue.responses import Response
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.runtime.message import Message

DIALOGUES = 60


def make_bot(folder, data, dialogues, cache):
    scaffold.from_template(folder, "social")
    (folder / "knowledge/world.ttl").unlink()
    data.write(folder / "knowledge/wikidata.nt")
    if dialogues:
        (folder / "corpora").mkdir()
        pairs = (pair for turns in dialogues for pair in pairwise(turns))
        (folder / "corpora/pairs.jsonl").write_text("".join(f"{json.dumps(one)}\n" for one in pairs), "utf-8")
    if cache and cache.is_dir():
        shutil.copytree(cache, folder / ".offscript/models")
    Assembly(folder, print)
    if cache:
        shutil.copytree(folder / ".offscript/models", cache, dirs_exist_ok=True)


def converse(engine, name, messages, timed):
    for text in messages:
        started = perf_counter()
        turn = engine.take_turn(Message(text[:1000], name))
        timed.append((1000 * (perf_counter() - started), turn))
    return turn


def judged(case, turn):
    """A fact from any other responder, or a sub-dialogue in place of an answer, is a wrong reply."""
    if turn.reply.source == "knowledge":
        return outcome(case, Response(turn.outcome.acts, about=tuple(dict.fromkeys(turn.outcome.about))))
    admits = turn.reply.source == "fallback" or turn.outcome.acts[0].name == "chat.unknown"
    return outcome(case, None) if admits else "wrong"


def report(name, timed):
    times = [spent for spent, _ in timed]
    slow = quantiles(times, n=20)[-1]
    print(f"{name}: {len(times):,} turns, median {median(times):.1f} ms, 95th percentile {slow:.1f} ms")
    stages = defaultdict(list)
    for _, turn in timed:
        for stage, spent in turn.trace.milliseconds.items():
            stages[stage].append(spent)
    print("  mean ms:", ", ".join(f"{stage} {sum(own) / len(times):.1f}" for stage, own in stages.items()))
    sources = Counter(turn.reply.source for _, turn in timed)
    print(
        "  sources:",
        ", ".join(f"{source} {count / len(times):.0%}" for source, count in sources.most_common()),
    )
    if searched := [spent for spent, turn in timed if "decide.retrieval" in turn.trace.milliseconds]:
        print(f"  the {len(searched):,} turns that searched: median {median(searched):.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="holds wikidata_kg/ and self_dialogue/")
    parser.add_argument("--split", choices=("development", "test"), default="development")
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--no-corpus", action="store_true")
    parser.add_argument(
        "--errors", action="store_true", help="list the development questions that get a wrong reply"
    )
    arguments = parser.parse_args()
    if arguments.errors and arguments.split == "test":
        parser.error("the test questions are not to be tuned on")
    with gzip.open(arguments.data / "self_dialogue/dialogues.jsonl.gz") as file:
        dialogues = [json.loads(line)["turns"] for line in file]
    indexed = [] if arguments.no_corpus else [one for number, one in enumerate(dialogues) if number % 5 != 4]
    data = Wikidata(arguments.data)

    with tempfile.TemporaryDirectory() as scratch:
        make_bot(folder := Path(scratch) / "bot", data, indexed, arguments.cache)
        started = perf_counter()
        engine = Engine(Assembly(folder), None, 0, None)
        replies = len(engine.assembly.dialogue().ladder.lower[1].current().replies)
        print(f"A second start takes {perf_counter() - started:.1f} s, with {replies:,} replies to retrieve.")
        chatted, asked, results = [], [], Counter()
        for number, turns in enumerate(Random(0).sample(dialogues[4::5], DIALOGUES)):
            converse(engine, f"chat {number}", turns, chatted)
        for number, case in enumerate(Cases(data, arguments.split, DRAWS)):
            turn = converse(engine, f"question {number}", case.messages, asked)
            results[result := judged(case, turn)] += 1
            if arguments.errors and result == "wrong":
                print(case.messages, turn.reply.source, turn.reply.text)
        engine.store.close()
    report("Held-out chat", chatted)
    report("Questions", asked)
    print(", ".join(f"{name} {results[name] / results.total():.1%}" for name in OUTCOMES))


if __name__ == "__main__":
    main()
