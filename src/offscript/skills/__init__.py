"""The kinds of skill. A new kind is a folder here and a line in `KINDS`."""

from collections.abc import Callable

from offscript.errors import BotError
from offscript.skills.catalog.loading import load_catalog
from offscript.skills.graph.loading import load_graph
from offscript.skills.loading import Loaded, Workshop
from offscript.skills.plan.loading import load_plan
from offscript.skills.topics.loading import load_topics
from offscript.spec.documents import Document, suggest

KINDS: dict[str, Callable[[Document, Workshop], Loaded]] = {
    "catalog": load_catalog,
    "plan": load_plan,
    "graph": load_graph,
    "topics": load_topics,
}
"""In the order of loading, since a plan may pick from a catalog. The first skill opens the conversation."""


def kind_of(document: Document) -> str:
    kind = str(document.data.get("kind", ""))
    if kind not in KINDS:
        cause = f"unknown kind {kind!r}" if kind else "the key 'kind' is required"
        raise BotError(document.place("kind"), f"{cause}; {suggest(kind, KINDS)}")
    return kind


def load_skill(document: Document, workshop: Workshop) -> Loaded:
    return KINDS[kind_of(document)](document, workshop)
