"""The files of a Rasa project, and the list of what is not carried over from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from offscript.errors import BotError, Place
from offscript.spec.documents import MAX_EXAMPLE_BYTES, Document
from offscript.spec.scalars import as_json

YAML = (".yml", ".yaml")
MAX_FILES = 2000


@dataclass(frozen=True)
class Entry:
    """A part of a file, which knows its line."""

    document: Document
    keys: tuple[str | int, ...]
    raw: Any

    @property
    def place(self) -> Place:
        return self.document.place(*self.keys)

    @property
    def value(self) -> Any:
        return as_json(self.raw)

    def __getitem__(self, key: str) -> "Entry":
        return Entry(
            self.document, (*self.keys, key), self.raw.get(key) if isinstance(self.raw, dict) else None
        )

    def __contains__(self, key: str) -> bool:
        return isinstance(self.raw, dict) and key in self.raw

    def __bool__(self) -> bool:
        return bool(self.raw)

    def items(self) -> list[tuple[str, "Entry"]]:
        if not isinstance(self.raw, dict | None):
            raise BotError(self.place, "expected entries of the form 'key: value'")
        return [(str(as_json(key)), self[key]) for key in self.raw or ()]

    def __iter__(self) -> Iterator["Entry"]:
        """A list's entries. A single value stands for a list of one."""
        if isinstance(self.raw, list):
            return (Entry(self.document, (*self.keys, index), one) for index, one in enumerate(self.raw))
        return iter(() if self.raw is None else (self,))

    def named(self) -> list[tuple[str, "Entry"]]:
        """The entries of a list in which each is a name, or a name with its settings."""
        pairs = (
            one.items()
            if isinstance(one.raw, dict)
            else [(str(one.value), Entry(self.document, one.keys, None))]
            for one in self
        )
        return [pair for own in pairs for pair in own]

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.named()]


@dataclass
class Project:
    root: Path
    documents: list[Document]
    """Of its domain and its training data."""
    omissions: dict[tuple[Place, str], None] = field(default_factory=dict)

    @classmethod
    def read(cls, root: Path) -> Self:
        if not root.is_dir():
            raise BotError(Place(root), "is not a folder; name the one that holds domain.yml and data/")
        files = sorted(
            {
                *root.glob("domain.*"),
                *(one for top in ("domain", "data") for one in (root / top).rglob("[!.]*")),
            }
        )
        if len(files) > MAX_FILES:
            raise BotError(Place(root), f"a project may have at most {MAX_FILES:,} files of data")
        project = cls(
            root,
            [Document.read(one, MAX_EXAMPLE_BYTES, may_be_blank=True) for one in files if one.suffix in YAML],
        )
        if not any(document.data for document in project.documents):
            raise BotError(Place(root), "is not a Rasa project: it has no domain.yml, and no YAML in data/")
        for file in files:
            if file.suffix not in YAML and file.is_file():
                project.omit(
                    Place(file, 1), "only YAML is read; `rasa data convert` makes that of older formats"
                )
        return project

    def section(self, key: str) -> list[Entry]:
        """What each file has under this key."""
        return [Entry(one, (key,), one.data[key]) for one in self.documents if one.data.get(key) is not None]

    def settings(self, stem: str) -> Entry:
        """A file such as config.yml, which may be missing or hold only comments."""
        path = next((one for suffix in YAML if (one := self.root / f"{stem}{suffix}").is_file()), None)
        document = Document.read(path, may_be_blank=True) if path else Document(self.root / stem, {})
        return Entry(document, (), document.data)

    def omit(self, place: Place, cause: str) -> None:
        self.omissions[place, cause] = None

    def omit_other_keys(self, entry: Entry, *known: str) -> None:
        for key, inner in entry.items():
            if key not in known and inner.raw not in (None, False, [], {}):
                self.omit(inner.place, f"{key!r} has no counterpart")
