"""Labelled examples from a table, from YAML in our format or Rasa's, or from a folder of those."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.language.nlu.corpus import OUT_OF_SCOPE, Corpus
from offscript.language.nlu.files import read_document, read_files
from offscript.rasa.nlu import read_nlu
from offscript.rasa.project import Entry
from offscript.spec.catalog import CatalogSpec
from offscript.spec.documents import MAX_EXAMPLE_BYTES, Document
from offscript.spec.folder import BotFolder
from offscript.tables.files.formats import read_grid
from offscript.tables.files.grid import Grid

TEXT_HEADERS = ("text", "sentence", "utterance", "example", "query", "message")
LABEL_HEADERS = ("label", "intent", "category", "class")

_YAML = (".yml", ".yaml")


def read_examples(path: Path, known: Sequence[str] = ()) -> Corpus:
    """A table's label that is one of those `known` but for its case or spaces is taken for that."""
    corpus = Corpus()
    if (path / "bot.yaml").is_file():
        corpus = read_files(BotFolder.open(path).nlu_files)
    elif path.is_dir():
        data = path / "data" if (path / "data").is_dir() else path
        files = {*data.rglob("[!.]*"), *path.glob("domain.*"), *(path / "domain").rglob("[!.]*")}
        _read_yaml(sorted(file for file in files if file.suffix in _YAML), corpus)
    elif is_a_table(path):
        _read_table(read_grid(path, CatalogSpec(table=path.name)), corpus, known)
    else:
        _read_yaml([path], corpus)
    if not (corpus.examples or corpus.faults or corpus.empty_intents()):
        hint = "; a folder is read for its YAML files only" if path.is_dir() else ""
        raise BotError(Place(path), f"has no examples{hint}")
    return corpus


def is_a_table(path: Path) -> bool:
    return not path.is_dir() and path.suffix.lower() not in _YAML


def _read_yaml(paths: Sequence[Path], corpus: Corpus) -> None:
    documents = [Document.read(path, MAX_EXAMPLE_BYTES, may_be_blank=True) for path in paths]
    # A Rasa domain has lists where our files have mappings.
    lists = (Entry(one, ("entities",), one.data.get("entities")) for one in documents)
    declared = [name for entry in lists if isinstance(entry.raw, list) for name in entry.names]
    read_nlu([one for one in documents if "nlu" in one.data], corpus, declared)
    for document in documents:
        if any(isinstance(document.data.get(key), dict) for key in ("intents", "entities", "synonyms")):
            read_document(document, corpus)


def _read_table(grid: Grid, corpus: Corpus, known: Sequence[str]) -> None:
    """A table's brackets are plain text, since it is usually a log of what people typed."""
    texts, labels = _column(grid, TEXT_HEADERS), _column(grid, LABEL_HEADERS)
    for problem in grid.problems:
        corpus.refuse(problem.place, problem.cause)
    # Of several spellings, a known one counts, and else the commonest.
    spellings = [OUT_OF_SCOPE, *known, *(label for label, _ in Counter(labels).most_common())]
    usual = {_plain(label): label for label in reversed(spellings)}
    for row, (text, written) in enumerate(zip(texts, labels, strict=True)):
        label = usual[_plain(written)]
        if text and label:
            corpus.add(label, text, grid.place(row), is_marked=False)
        elif label:
            corpus.declare(label, grid.place(row))
        elif text:
            corpus.refuse(grid.place(row), "this example has no label")


def _plain(label: str) -> str:
    return label.casefold().replace(" ", "_")


def _column(grid: Grid, headers: Sequence[str]) -> list[str]:
    columns = {column.header.casefold(): column for column in grid.columns}
    if (column := next((columns[header] for header in headers if header in columns), None)) is None:
        found = ", ".join(repr(column.header[:30]) for column in grid.columns[:6])
        raise BotError(Place(grid.path), f"needs a column headed {headers[0]!r}, but has {found}")
    return [column.written[code] for code in column.codes.tolist()]
