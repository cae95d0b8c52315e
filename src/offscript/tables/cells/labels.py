"""A category's cells: where they hold several values, and which spellings are the same label."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from offscript.tables.cells.text import read_text
from offscript.tables.vocabulary import listed


def split_labels(text: str, separators: str) -> list[str]:
    """The values in a cell. Brackets keep their contents together, and 'Jr.' stays with its name."""
    if not any(separator in text for separator in separators) and text[0] != "[":
        return [text]
    if re.fullmatch(r"\[.*\]", text) and separators:
        text = re.sub(r"""(?:^|(?<=,))\s*['"]|['"]\s*(?=,|$)""", "", text[1:-1])
    parts, depth = [""], 0
    for character in text:
        depth = max(0, depth + (character in "([") - (character in ")]"))
        if character in separators and not depth:
            parts.append("")
        else:
            parts[-1] += character
    labels: list[str] = []
    for part in filter(None, map(read_text, parts)):
        if labels and "," in separators and part.lower().rstrip(".") in listed("name endings"):
            labels[-1] += f", {part}"
        else:
            labels.append(part)
    return labels


def find_separators(texts: Collection[str], *, expected: bool) -> str:
    """The characters that part several values in these distinct cells, if any do."""
    return "".join(mark for mark in "|;,/>" if _separates(mark, texts, expected))


def _separates(mark: str, texts: Collection[str], expected: bool) -> bool:
    if not any(mark in text for text in texts):
        return False
    cells = [[label_key(part) for part in split_labels(text, mark)] for text in texts]
    several = [parts for parts in cells if len(parts) > 1]
    if not several:
        return any(text.startswith("['") for text in texts)
    parts = [part for cell in several for part in cell]
    alone = {cell[0] for cell in cells if len(cell) == 1}
    if mark == "/":
        # A slash is as often part of one name, as in "American Double / Imperial IPA" or "AC/DC".
        whole = sum(part in alone or (expected and len(part) > 2) for part in parts)
        return whole >= len(parts) * 0.6
    if mark == ">":
        return any(" > " in text for text in texts)
    if mark == "," and _are_pairs(cells):
        return False
    if expected or mark == "|":
        return True
    seen = Counter(part for cell in cells for part in set(cell))
    return sum(seen[part] > 1 for part in parts) >= len(parts) * 0.4


def _are_pairs(cells: Collection[list[str]]) -> bool:
    """'Austen, Jane' and 'Portland, OR': always two parts, and each keeps to its side."""
    pairs = [cell for cell in cells if len(cell) == 2]
    sides_mix = {first for first, _ in pairs} & {second for _, second in pairs}
    return len(pairs) > max(2, 0.85 * len(cells)) and len(sides_mix) <= len(pairs) // 20


def label_key(label: str) -> str:
    return label.casefold().replace(" ", "").removesuffix(".")


def commonest_spellings(counted: Iterable[tuple[str, int]]) -> dict[str, str]:
    """Each spelling's label. A tie goes to the capitalised form, whatever the order of the rows."""
    counts: Counter[str] = Counter()
    for spelling, count in counted:
        counts[spelling] += count
    ranked = sorted(counts, key=lambda s: (-counts[s], s.islower(), s.isupper(), s.endswith("."), s))
    best: dict[str, str] = {}
    return {spelling: best.setdefault(label_key(spelling), spelling) for spelling in ranked}
