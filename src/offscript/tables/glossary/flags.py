"""How to speak of a yes-or-no column that the glossary knows nothing else about, from its name's grammar."""

from offscript.tables.glossary.attributes import words_listed
from offscript.tables.vocabulary import listed, split_words


def flag_wording(label: str, header: str) -> tuple[str, str | None]:
    """A label that reads well after 'it has', or else a phrase that reads well after 'it'."""
    *before, last = label.split()
    if before and before[0] in _words("verbs"):
        return label, label
    if before and last in _words("supplied"):
        thing = _with_article(" ".join(before))
        return thing, f"comes with {thing}"
    if before and last in _words("allowed"):
        return label, f"allows {' '.join(before)}"
    if before and last in _words("required"):
        return " ".join(before), f"requires {_with_article(' '.join(before))}"
    if last in _words("roles"):
        return _article(label), f"is {_article(label)}"
    opening = "".join(split_words(header)[:1]).lower()
    if opening == "is" or (opening not in listed("flag starts") and _is_adjective(label)):
        label = _with_article(label) if last in _words("countable") else label
        return label, f"is {label}"
    return _with_article(label), None


def _words(name: str) -> frozenset[str]:
    return words_listed("flags", name)


def _is_adjective(label: str) -> bool:
    first, last = label.split()[0], label.split()[-1]
    if label in _words("adjectives") or (first != last and first in _words("adjective starts")):
        return True
    is_noun = last in _words("countable") or last in _words("not adjectives")
    return not is_noun and (last.endswith(tuple(_words("adjective endings"))) or last in _words("adjectives"))


def _is_countable(noun: str) -> bool:
    by_ending = noun.endswith(tuple(_words("countable endings"))) and noun not in _words("uncountable")
    return by_ending or noun in _words("countable")


def _with_article(label: str) -> str:
    return _article(label) if _is_countable(label.split()[-1].lower()) else label


def _article(label: str) -> str:
    """An abbreviation goes by the name of its first letter: an SD slot, a USB port."""
    vowels = "AEFHILMNORSX8" if label[:2].isupper() else "aeio8"
    takes_an = label[0] in vowels or label.startswith(tuple(_words("an before")))
    return f"{'an' if takes_an else 'a'} {label}"
