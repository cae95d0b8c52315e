"""Score factual answers on wikidata_kg, beside the nearest relation label by the encoder.

    python benchmarks/knowledge.py --data DIR [--split development|test] [--lower-case] [--labels-only]

docs/benchmarks.md explains the scores.
"""

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median, quantiles

from knowledge_parts.cases import Case, Cases
from knowledge_parts.wikidata import ENTITY, Wikidata

from offscript.dialogue.acts import say
from offscript.dialogue.history import Past
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.knowledge.graph import Graph
from offscript.knowledge.linking import Linker
from offscript.language.encoder import Encoder, open_encoder
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.language.reading import CONFIDENT, Reading
from offscript.language.tokens import words_of
from offscript.responders.facts import Facts
from offscript.spec.bot import DEFAULT_ENCODER

NOW = datetime(2027, 3, 10, tzinfo=UTC)
DRAWS = 3
OUTCOMES = ("right", "wrong", "abstained")


class NearestLabel:
    """The baseline: of the surest mention's relations, the one whose label is nearest to the other words."""

    source = "knowledge"
    # The best of 0.2, 0.3, ... 0.7 on the development questions, by right answers less wrong ones.
    THRESHOLD = 0.4

    def __init__(self, graph: Graph, encoder: Encoder) -> None:
        self._graph, self._encoder = graph, encoder
        self._vectors = encoder.encode_all([words_of(one.label) for one in graph.relations], specials=True)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not reading.mentions:
            return []
        first = reading.mentions[0]
        other = next((one for one in reading.mentions if not one.overlaps(first)), None)
        rest = [
            token.word for index, token in enumerate(reading.tokens) if not first.start <= index < first.end
        ]
        cosines = self._vectors @ self._encoder.encode(rest).vector
        entity = self._graph.entities[first.entity]
        for index in (-cosines).argsort()[: (cosines >= self.THRESHOLD).sum()]:
            for backward in (False, True):
                if values := self._graph.values(entity, self._graph.relations[index], backward=backward):
                    iris = [value.iri for value in values]
                    is_check = other and reading.word(0) in (
                        "is",
                        "was",
                        "were",
                        "do",
                        "does",
                        "did",
                        "can",
                        "has",
                    )
                    verdict = ("yes" if other.entity in iris else "unconfirmed") if is_check else "fact"
                    return [Response((say(f"knowledge.{verdict}"),), about=(entity.iri, *iris[:5]))]
        return []


def outcome(case: Case, response: Response | None) -> str:
    if response is None:
        return "abstained" if case.answers or case.verdict is not None else "right"
    verdict = {"knowledge.yes": True, "knowledge.unconfirmed": False}.get(response.acts[0].name)
    if case.verdict is not None or verdict is not None:
        # 'Not that I know of' is as true of a question that the data cannot answer as silence is.
        is_right = verdict == case.verdict or (verdict is False and case.verdict is None and not case.answers)
    else:
        subject, *named = (iri.removeprefix(ENTITY) for iri in response.about)
        # A fact may lead back to its subject: the country of France is France.
        is_right = case.answers.issuperset(named or [subject])
    return "right" if is_right else "wrong"


def converse(
    case: Case, readings: dict[str, Reading], linker: Linker, responder
) -> tuple[Response | None, float]:
    """The response to the last message, and the seconds that it took."""
    recent = ()
    for message in case.messages:
        started = time.perf_counter()
        reading = linker.read(readings[message], recent)
        response = next(iter(responder.respond(reading, Context("", NOW, Random(0), recent=recent))), None)
        seconds = time.perf_counter() - started
        named = [mention.entity for mention in reading.mentions if mention.confidence >= CONFIDENT]
        entities = tuple(dict.fromkeys([*named, *(response.about if response else ())]))
        recent += (Past(message, "", responder.source if response else "fallback", entities),)
    return response, seconds


def row(name: str, counts: list[Counter]) -> str:
    shares = [f"{one[outcome] / one.total():.1%}" for one in counts for outcome in OUTCOMES]
    return f"| {name} | {counts[0].total():,} | {' | '.join(shares)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="holds wikidata_kg/")
    parser.add_argument("--split", choices=("development", "test"), default="development")
    parser.add_argument("--lower-case", action="store_true", help="ask without capitals or question marks")
    parser.add_argument("--labels-only", action="store_true", help="leave out the relations' descriptions")
    parser.add_argument(
        "--errors", action="store_true", help="list the development questions that are missed"
    )
    arguments = parser.parse_args()
    if arguments.errors and arguments.split == "test":
        parser.error("the test questions are not to be tuned on")
    data = Wikidata(arguments.data)
    cases = list(Cases(data, arguments.split, DRAWS))
    if arguments.lower_case:
        cases = [replace(one, messages=tuple(m.lower().rstrip("?") for m in one.messages)) for one in cases]

    with tempfile.TemporaryDirectory() as scratch:
        encoder, models = open_encoder(DEFAULT_ENCODER, Path(scratch)), Models(Path(scratch))
        reader = Reader(encoder, Heads.of_acts(encoder, {}, models), Grammar())
        file = data.write(Path(scratch) / "facts.nt", relation_descriptions=not arguments.labels_only)
        started = time.perf_counter()
        graph = Graph.load([file])
        loaded = time.perf_counter()
        linker = Linker(graph, encoder)
        responders = [Facts(graph, linker, encoder, models), NearestLabel(graph, encoder)]
        print(
            f"Graph loaded in {loaded - started:.1f} s, and indexed in {time.perf_counter() - loaded:.1f} s\n"
        )

    readings = {message: reader.read(message, NOW) for case in cases for message in case.messages}
    counts, times = defaultdict(lambda: [Counter(), Counter()]), []
    for case in cases:
        for column, responder in enumerate(responders):
            response, seconds = converse(case, readings, linker, responder)
            result = outcome(case, response)
            for kind in (case.kind, "all"):
                counts[kind][column][result] += 1
            if not column:
                times.append(seconds * 1000)
                if arguments.errors and result != "right":
                    print(result, case.kind, case.messages, response and response.text[:90], sep=": ")

    print("| Kind | Questions | Right | Wrong | Abstained | Baseline right | Wrong | Abstained |")
    print("|---|" + "--:|" * 7)
    for kind in sorted(counts, key=lambda kind: kind == "all"):
        print(row(kind, counts[kind]))
    slow = quantiles(times, n=20)[-1]
    print(f"\nLinking and answering: median {median(times):.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
