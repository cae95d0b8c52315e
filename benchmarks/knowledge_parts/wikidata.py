"""The wikidata_kg set, and the RDF that it comes to: nothing but its triples, labels, aliases and types."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

ENTITY, PROPERTY = "http://www.wikidata.org/entity/", "http://www.wikidata.org/prop/direct/"
TYPE = NamedNode("http://www.w3.org/1999/02/22-rdf-syntax-ns#type")
LABEL = NamedNode("http://www.w3.org/2000/01/rdf-schema#label")
ALIAS = NamedNode("http://www.w3.org/2004/02/skos/core#altLabel")
DESCRIPTION = NamedNode("http://schema.org/description")


class Wikidata:
    def __init__(self, data: Path) -> None:
        folder = data / "wikidata_kg"
        lines = (folder / "entities.jsonl").read_text(encoding="utf-8").splitlines()
        self.entities = {entity["id"]: entity for entity in map(json.loads, lines)}
        self.relations = json.loads((folder / "relations.json").read_text(encoding="utf-8"))
        self.pairs: dict[str, list[tuple[str, str]]] = defaultdict(list)
        with gzip.open(folder / "triples.tsv.gz", "rt", encoding="utf-8") as file:
            for head, relation, tail, *_ in (line.split("\t") for line in file):
                self.pairs[relation].append((head, tail))

    def write(self, path: Path, *, relation_descriptions: bool = True) -> Path:
        serialize(self._triples(relation_descriptions), path, RdfFormat.N_TRIPLES)
        return path

    def _triples(self, relation_descriptions: bool) -> Iterator[Triple]:
        for key, about in (self.entities | self.relations).items():
            node = NamedNode(ENTITY + key)
            if key in self.relations and key not in self.pairs:
                continue
            yield Triple(node, LABEL, Literal(about["label"], language="en"))
            if about.get("description") and (relation_descriptions or key in self.entities):
                yield Triple(node, DESCRIPTION, Literal(about["description"], language="en"))
            for alias in about.get("aliases", ()):
                yield Triple(node, ALIAS, Literal(alias, language="en"))
            for name in about.get("types", ()):
                kind = NamedNode(f"urn:type:{quote(name)}")
                yield Triple(node, TYPE, kind)
                yield Triple(kind, LABEL, Literal(name, language="en"))
        for relation, pairs in self.pairs.items():
            for head, tail in pairs:
                yield Triple(
                    NamedNode(ENTITY + head), NamedNode(PROPERTY + relation), NamedNode(ENTITY + tail)
                )
