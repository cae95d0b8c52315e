"""The grammar of a relation's label: a noun such as 'director', or a predicate such as 'educated at'."""

from dataclasses import dataclass

from offscript.knowledge.questions.words import english, spelt
from offscript.language.tokens import is_plural


@dataclass(frozen=True)
class Label:
    one: str
    many: str
    """A noun's plural, or a predicate as it goes with several subjects."""
    is_noun: bool
    is_passive: bool = False

    @property
    def subject_acts(self) -> bool:
        """Whether it is the subject who does or is what the label says. With 'director', the object is."""
        return not (self.is_noun or self.is_passive)


def parse_label(label: str, sort: str | None = None) -> Label:
    """`sort` is that of the relation's values, if they are literals."""
    words = label.split() or [label]
    if words[0] in ("has", "have") and len(words) > 1 and words[-1] not in spelt("prepositions"):
        return _noun(words[1:])
    has_copula = words[0] in ("is", "was") and len(words) > 1
    copula, words = (words[0], words[1:]) if has_copula else ("", words)
    first = words[0]
    is_participle = (first.endswith("ed") and not first.endswith("eed")) or first in spelt("participles")
    if is_participle and len(words) == 1 and sort in ("year", "date"):  # Nobody founded 1902.
        words = [first, "in" if sort == "year" else "on"]
    stop = next((index for index, word in enumerate(words) if index and word in spelt("prepositions")), None)
    # 'Located in the region' and 'member of political party' say at their end what the value is.
    if stop and (is_participle or first == "member"):
        words = words[: stop + 1]
    phrase, is_open = " ".join(words), words[-1] in spelt("prepositions")

    if base := _verb(first):
        return Label(phrase, " ".join([base, *words[1:]]), is_noun=False)
    is_active = is_participle and (first in spelt("intransitive") or (len(words) == 1 and first != "born"))
    if not has_copula and (is_active or (first in spelt("past tenses") and words[-1] != "by")):
        return Label(phrase, phrase, is_noun=False)
    if is_participle and (is_open or len(words) == 1):
        lasts = copula != "was" and not spelt("stative").isdisjoint((first, phrase))
        one, many = ("is", "are") if lasts else ("was", "were")
        return Label(f"{one} {phrase}", f"{many} {phrase}", is_noun=False, is_passive=words[-1] == "by")
    if is_open and words[-1] == "of" and first not in ("part", "a", "an", "the"):
        noun = _noun(words[:-1])
        return Label(
            f"is {'an' if first[0] in 'aeio' else 'a'} {phrase}", f"are {noun.many} of", is_noun=False
        )
    if is_open or has_copula or sort == "flag":
        return Label(f"is {phrase}", f"are {phrase}", is_noun=False)
    return _noun(words)


def _verb(word: str) -> str | None:
    """The plain form of a verb in the third person."""
    bases = (word[:-1], word[:-2], f"{word[:-3]}y") if word.endswith("s") else ()
    return next((base for base in bases if base in spelt("verbs") or base[3:].endswith(("ize", "ify"))), None)


def _noun(words: list[str]) -> Label:
    head = next(
        (index - 1 for index, word in enumerate(words) if index and word in spelt("prepositions")), -1
    )
    plural = [*words]
    if not any(map(is_plural, words)) and not words[head].endswith("ing"):
        plural[head] = _plural(words[head])
    return Label(" ".join(words), " ".join(plural), is_noun=True)


def _plural(noun: str) -> str:
    if noun in english("plurals"):
        return str(english("plurals")[noun])
    if noun.endswith("y") and noun[-2:-1] not in "aeou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"
