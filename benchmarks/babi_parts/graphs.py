"""Graphs matched by similarity and by their networks, on wordings that are not among their examples."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean

import yaml
from faq import DRAWS, NOW, OUT_OF_SCOPE, clinc150, draw

from offscript.dialogue.skill import Context
from offscript.language.reading import Reading
from offscript.learn.hcn import train_guide
from offscript.runtime.assembly import Assembly
from offscript.skills.graph.memory import Enter, Memory
from offscript.skills.graph.skill import GraphSkill

MATCHERS = {
    "Similarity": {},
    "Network, pooled": {"matcher": "hcn"},
    "Network, CNN": {"matcher": "hcn", "features": "cnn"},
}
BRANCHES, EXAMPLES, STRAYS = 3, 5, 100


@dataclass(frozen=True)
class Exam:
    states: dict[str, dict]
    wordings: dict[str, Sequence[str]]
    """By the state that they should lead to. Those out of scope should lead to none."""


def cinema(split: str, strays: Sequence[str]) -> Exam:
    written = yaml.safe_load(Path(__file__).with_name("cinema.yaml").read_text("utf-8"))["states"]
    states = {
        name: {"examples": one["examples"], "next": one.get("next", [])} for name, one in written.items()
    }
    return Exam(states, {name: one[split] for name, one in written.items()} | {OUT_OF_SCOPE: strays})


def exams(data: Path, split: str) -> dict[str, list[Exam]]:
    """A CLINC150 graph is a tree of drawn intents, three deep, with three branches at each fork."""
    rows, wordings = clinc150(data), defaultdict(list)
    for text, intent in rows["validation" if split == "development" else "test"]:
        wordings[intent].append(text)
    wordings[OUT_OF_SCOPE] = wordings[OUT_OF_SCOPE][:STRAYS]
    trees = []
    for seed in range(DRAWS):
        examples = draw(rows["train"], BRANCHES + BRANCHES**2 + BRANCHES**3, EXAMPLES, seed)
        names = list(examples)
        states = {
            name: {"examples": examples[name], "next": names[BRANCHES * place :][:BRANCHES]}
            for place, name in enumerate(names, start=1)
        }
        trees.append(Exam(states, wordings))
    return {"Cinema": [cinema(split, wordings[OUT_OF_SCOPE])], "CLINC150 trees": trees}


def forks(
    graph: GraphSkill, read: Callable[[str], Reading], memory: Memory
) -> Iterator[tuple[Memory, list[str]]]:
    """Each point of each path, reached by the states' first examples, with the states in reach there."""
    states = graph.spec.states
    starts = [name for name in states if not any(name in state.next for state in states.values())]
    onward = states[memory.state].next if memory.state else starts
    if onward:
        yield memory, [*dict.fromkeys([*onward, *starts])]
    for name in onward:
        context = Context("", NOW, Random(0), reading=read(states[name].examples[0]))
        yield from forks(graph, read, graph.take(memory, [Enter(name)], context).memory)


def outcomes(
    graph: GraphSkill, read: Callable[[str], Reading], exam: Exam
) -> Iterator[tuple[str, str, str | None]]:
    for memory, reach in forks(graph, read, graph.start()):
        onward = graph.spec.states[memory.state].next if memory.state else reach
        for state in (*reach, OUT_OF_SCOPE):
            kind = "along" if state in onward else "stray" if state == OUT_OF_SCOPE else "away"
            for text in exam.wordings[state]:
                moves = graph.expects(memory)[0].hear(read(text))
                yield kind, state, next((move.state for move in moves if isinstance(move, Enter)), None)


def compare(data: Path, split: str, scratch: Path, read: Callable[[str], Reading]) -> None:
    (scratch / "skills").mkdir(parents=True)
    (scratch / "bot.yaml").write_text("format: 1")
    read = cache(read)
    print("| Graph | Matcher | Along an edge | Wrong | To a start | Wrong | Out of scope, taken | Training |")
    for title, own in exams(data, split).items():
        for matcher, keys in MATCHERS.items():
            found, seconds = defaultdict(list), []
            for exam in own:
                states = {name: state | {"say": name} for name, state in exam.states.items()}
                (scratch / "skills/exam.yaml").write_text(
                    json.dumps({"kind": "graph", **keys, "states": states})
                )
                [graph], started = Assembly(scratch).graphs, time.process_time()
                if graph.guide:
                    train_guide(graph.guide, read)
                seconds.append(time.process_time() - started)
                for kind, state, taken in outcomes(graph, read, exam):
                    found[kind].append((taken == state, taken not in (state, None)))
            shares = [mean(marks) for kind in ("along", "away") for marks in zip(*found[kind], strict=True)]
            shares.append(mean(is_taken for _, is_taken in found["stray"]))
            print(
                "",
                title,
                matcher,
                *(f"{share:.3f}" for share in shares),
                f"{mean(seconds):.1f} s",
                "",
                sep=" | ",
            )
