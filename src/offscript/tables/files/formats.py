"""Which reader a file goes to."""

import zlib
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.spec.catalog import CatalogSpec
from offscript.tables.files import limits
from offscript.tables.files.decoding import open_text
from offscript.tables.files.delimited import read_delimited
from offscript.tables.files.grid import Grid
from offscript.tables.files.records import read_json, read_json_lines
from offscript.tables.files.workbook import read_workbook

TEXT_READERS = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".tab": read_delimited,
    ".txt": read_delimited,
    ".json": read_json,
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
}
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def read_grid(path: Path, spec: CatalogSpec) -> Grid:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise BotError(Place(path), "is not a file")
        if size > limits.MAX_BYTES:
            raise limits.too_large(Place(path), limits.MAX_BYTES, "bytes")
        if not size:
            raise BotError(Place(path), "is empty")
        if path.suffix.lower() in WORKBOOKS:
            return read_workbook(path, spec.sheet)
        if suffix not in TEXT_READERS:
            endings = ", ".join([*TEXT_READERS, *WORKBOOKS])
            raise BotError(Place(path), f"is not in a format that can be read; use one of {endings}")
        with open_text(path, spec.encoding) as text:
            return TEXT_READERS[suffix](path, text)
    except UnicodeError as error:
        cause = f"is not {getattr(error, 'encoding', spec.encoding)} text throughout"
        raise BotError(Place(path), f"{cause}; save it as UTF-8 or set `encoding:`") from error
    except (OSError, EOFError, zlib.error) as error:
        raise BotError(Place(path), f"cannot be read: {getattr(error, 'strerror', None) or error}") from error
