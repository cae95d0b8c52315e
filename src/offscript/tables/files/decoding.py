"""A file opened as a stream of text."""

import codecs
import gzip
import io
import re
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import TextIO

from charset_normalizer import from_bytes

from offscript.errors import BotError, Place
from offscript.tables.files import limits

BLOCK_BYTES = 1 << 20
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
"""A table has too little prose to tell one code page from the next, so any other has to be named."""


def open_text(path: Path, encoding: str | None) -> TextIO:
    sample = _sample(path)
    if encoding is None:
        # The library rates text as prose, where € and ™ count against UTF-8. Shown one byte and given no
        # threshold, it takes the first of the encodings in which the whole sample is valid.
        match = from_bytes(
            sample, steps=1, chunk_size=1, threshold=inf, cp_isolation=ENCODINGS, preemptive_behaviour=False
        ).best()
        if match is None:
            raise BotError(
                Place(path), "is not text in a known encoding; save it as UTF-8 or set `encoding:`"
            )
        encoding = match.encoding
    try:
        start = sample[:4096].decode(encoding, "replace")
        if len(re.findall("[\0-\x08\x0e-\x19]", start)) > 2 + len(start) / 50 or start.startswith("\0"):
            raise BotError(Place(path), "holds binary data, not a table; if it is text, set `encoding:`")
    except LookupError as error:
        raise BotError(Place(path), f"`encoding: {encoding}` is unknown; try utf-8 or cp1252") from error
    return io.TextIOWrapper(_open(path), "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding)


def lines_of(path: Path, text: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(limits.MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > limits.MAX_LINE_LENGTH:
            raise limits.too_large(Place(path, number), limits.MAX_LINE_LENGTH, "characters in a line")
        yield line


def _open(path: Path) -> gzip.GzipFile | io.BufferedReader:
    return gzip.GzipFile(path) if path.suffix.lower() == ".gz" else path.open("rb")


def _sample(path: Path) -> bytes:
    """The first block with more than ASCII in it. The same pass measures the file's unpacked size."""
    sample = b""
    with _open(path) as stream:
        while block := stream.read(BLOCK_BYTES):
            # A block must not end within a character.
            while block[-1] > 127 and len(block) < BLOCK_BYTES + 4096 and (more := stream.read(4)):
                block += more
            if stream.tell() > limits.MAX_BYTES:
                raise limits.too_large(Place(path), limits.MAX_BYTES, "bytes once unpacked")
            if not sample or (sample.isascii() and not block.isascii()):
                sample = block
    return sample
