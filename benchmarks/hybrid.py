"""Table 5 of 'Generate if not Retrieve' for the reminder bot, with simulated users and real requests.

    python benchmarks/hybrid.py --data DIR [--split development|test] [--cache DIR] [--errors]

It needs the learn extra. `--cache` keeps the trained generator. docs/benchmarks.md explains the scores.
"""

import argparse
import json
import shutil
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

import yaml
from graph import without_patterns
from hybrid_parts.requests import operators_log, requests_of
from hybrid_parts.users import NOW, Visit

from offscript import scaffold
from offscript.cli.generator import generator
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine

# Each with its matcher, whether it has the template's patterns, and its bot.yaml.
ALONE, HYBRID = {"handoff": {"after_failures": 1}}, {"generator": True}
SYSTEMS = {
    "TF-IDF graph alone, as in the paper": ("tfidf", False, ALONE),
    "TF-IDF graph with the generator": ("tfidf", False, HYBRID),
    "TF-IDF graph and patterns, alone": ("tfidf", True, ALONE),
    "TF-IDF graph and patterns, with a re-prompt": ("tfidf", True, {}),
    "Encoder graph and patterns, with a re-prompt": ("encoder", True, {}),
    "Hybrid: that with the generator": ("encoder", True, HYBRID),
}


def make_bot(folder: Path, matcher: str, has_patterns: bool, settings: dict) -> Path:
    scaffold.from_template(folder, "reminders")
    (folder / "bot.yaml").write_text(yaml.safe_dump({"format": 1, **settings}))
    skill = folder / "skills/reminders.yaml"
    if not has_patterns:
        without_patterns(skill, matcher)
    graph = yaml.safe_load(skill.read_text("utf-8"))
    if matcher == "tfidf":  # The template's threshold is for the encoder.
        del graph["threshold"]
    skill.write_text(yaml.safe_dump(graph | {"matcher": matcher}, sort_keys=False), "utf-8")
    return folder


def trained(scratch: Path, lessons: list, cache: Path, settings: dict) -> Path:
    if not cache.exists():
        bot, corpus = (
            make_bot(scratch / "trained", "encoder", True, {"generator": settings}),
            scratch / "log.jsonl",
        )
        corpus.write_text(
            "".join(f"{json.dumps(one)}\n" for one in operators_log(lessons, Random(0))), "utf-8"
        )
        started = time.perf_counter()
        generator(bot, [corpus])
        print(f"Training took {time.perf_counter() - started:.0f} s.")
        shutil.copytree(bot / "generator", cache)
    return cache


def visits_to(folder: Path, clerks: Path, requests: list, split: str) -> list[Visit]:
    database = folder / "visits.db"
    engine, clerk = (
        Engine(Assembly(one), database, 0, lambda: NOW, is_staffed=True) for one in (folder, clerks)
    )
    foreign = [text for one in requests if one.is_foreign for text in (one.english, one.hinglish)]
    visits = [
        Visit(request, opening, f"user {number} {language}", Random(f"{number} {language}"))
        for number, request in enumerate(requests)
        for language, opening in (("English", request.english), ("Hinglish", request.hinglish))
        if request.verb
    ]
    with closing(engine.store), closing(clerk.store):
        for visit in visits:
            visit.prepare(clerk)
            visit.run(engine, foreign, split)
    return visits


def report(name: str, visits: list[Visit]) -> None:
    endings = Counter(visit.ending for visit in visits)
    by_language = (
        mean(one.ending == "done" for one in visits if one.name.endswith(end))
        for end in ("English", "Hinglish")
    )
    shares = [endings["done"] / len(visits), *by_language, mean(one.is_answered for one in visits)]
    shares += [endings[ending] / len(visits) for ending in ("wrong effect", "handed over")]
    print("", name, *(f"{100 * share:.1f}" for share in shares), "", sep=" | ", flush=True)


def report_generated(visits: list[Visit], before: list[Visit]) -> None:
    """`before` are the same users' visits to the same graph with no generator."""
    pairs = Counter(
        (old.ending == "done", new.ending == "done") for old, new in zip(before, visits, strict=True)
    )
    turns = [turn for visit in visits for _, turn in visit.turns if turn.reply.source == "generative"]
    times = [
        sum(spent for stage, spent in turn.trace.milliseconds.items() if "." not in stage) for turn in turns
    ]
    print(f"Of {len(visits)} conversations it wins {pairs[False, True]} and loses {pairs[True, False]}.")
    print(f"{len(turns)} generated turns, {sum(bool(turn.reply.effects) for turn in turns)} with an effect.")
    print(f"Median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="holds hinglish_top/")
    parser.add_argument("--split", choices=("development", "test"), default="development")
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--level", choices=("word", "character"), default="word")
    parser.add_argument("--last", type=int, default=len(SYSTEMS), metavar="N", help="only the last N systems")
    parser.add_argument("--errors", action="store_true", help="print the hybrid's failed conversations")
    arguments = parser.parse_args()
    if arguments.errors and arguments.split == "test":
        parser.error("the test conversations are not to be tuned on")
    lessons, requests = requests_of(arguments.data, arguments.split)
    with tempfile.TemporaryDirectory() as temporary:
        scratch, visits = Path(temporary), []
        model = trained(scratch, lessons, arguments.cache or scratch / "model", {"level": arguments.level})
        clerks = make_bot(scratch / "clerk", "encoder", True, {})
        print("| System | E2E | English | Hinglish | AOR | Wrong effect | Handed over |")
        for number, (name, system) in enumerate([*SYSTEMS.items()][-arguments.last :]):
            shutil.copytree(model, (folder := make_bot(scratch / str(number), *system)) / "generator")
            visits.append(visits_to(folder, clerks, requests, arguments.split))
            report(name, visits[-1])
    report_generated(visits[-1], visits[-2])
    for visit in (one for one in visits[-1] if arguments.errors and one.ending != "done"):
        print(f"\n{visit.ending}: {visit.request.english}")
        print(
            *(f"  {text}\n    [{turn.reply.source}] {turn.reply.text}" for text, turn in visit.turns),
            sep="\n",
        )


if __name__ == "__main__":
    main()
