"""What a message tells of its writer, such as their dog's name, and what it asks about them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from offscript.language.grammar import Grammar
from offscript.language.reading import Cue, Reading
from offscript.language.tokens import Token, tokenize
from offscript.language.verdicts import is_an_answer, verdict
from offscript.language.wordings import Wordings, parse
from offscript.spec.documents import shipped

LONGEST_NAME, LONGEST_VALUE = 3, 6
# They end a value, as in 'Paris but I miss Rome'.
_ONWARD = frozenset({"but", "because", "so", "though", "although", "which", "what", "how", "now", "too"})
# 'I am starving' and 'I am knackered' introduce nobody.
_OF_A_STATE = ("ing", "ed", "ish", "ry", "ous", "ful")
_NOT_OF_A_THING = frozenset({"is", "are", "was", "would", "be", "has", "to", "again", "of", "all", "time"})


@dataclass(frozen=True)
class _Lists:
    wordings: Wordings
    same: Mapping[str, str]
    pets: frozenset[str]
    companions: frozenset[str]
    favourites: frozenset[str]
    greetings: frozenset[str]


def told_in(reading: Reading, grammar: Grammar, last_message: str, last_reply: str) -> dict[str, str]:
    """Facts by their keys. The last turn shows whose name 'he is Louis' or a bare 'Louis' is."""
    told: dict[str, str] = {}
    for cue in _cues(reading.tokens):
        if _is_asked(reading, cue) or "not" in (reading.word(cue.start - 1), reading.word(cue.start - 2)):
            continue
        kind, _, key = cue.kind.partition(":")
        if kind == "has" and (pet := _companion(reading.tokens[cue.start : cue.end])) and pet != "pet":
            told["pet"] = pet
        elif kind == "tells of them":
            texts = reading.tokens[: cue.start], tokenize(last_reply), tokenize(last_message)
            whose = next(filter(None, map(_companion, texts)), None)
            told |= _fact(f"{whose} name", reading, cue.end, grammar) if whose else {}
        elif kind == "has a trade":
            told |= _fact("job", reading, cue.start + 2, grammar, cue.end)
        elif kind in ("introduces", "signs off") and not _companion(tokenize(last_reply.rpartition(". ")[2])):
            told = _introduction(reading, cue, grammar) | told
        elif kind == "tells" and (filled := _filled(key, reading.tokens[cue.start : cue.end])):
            told |= _fact(filled, reading, _corrected(reading, cue.end), grammar)
    told |= _bare_name(reading, grammar, last_message, last_reply) if _has_no_name(told) else {}
    pets = {key.removesuffix(" name") for key in told} & (_lists().pets - {"pet"})
    return told | {"pet": min(pets)} if pets else told


def asked_in(reading: Reading) -> list[str]:
    """The keys of the facts that it asks for."""
    keys = (
        _filled(cue.kind.removeprefix("asks:"), reading.tokens[cue.start : cue.end])
        for cue in _cues(reading.tokens)
        if cue.kind.startswith("asks:") and _is_asked(reading, cue)
    )
    return list(dict.fromkeys(filter(None, keys)))


def says(reading: Reading, kind: str) -> bool:
    return any(cue.kind == kind and reading.word(cue.start - 1) != "not" for cue in _cues(reading.tokens))


def _corrected(reading: Reading, start: int) -> int:
    """Where the value begins. In 'my name is not Sam, it is Samuel' that is further on."""
    later = range(start + 1, len(reading.tokens)) if reading.word(start) == "not" else ()
    ends = (at + 1 for at in later if reading.word(at) == "but" or reading.word(at - 1) == "it")
    return next(ends, start)


def _has_no_name(told: Mapping[str, str]) -> bool:
    return not any(key.endswith("name") for key in told)


def _introduction(reading: Reading, cue: Cue, grammar: Grammar) -> dict[str, str]:
    """'I am kim' and 'Abe here', but not 'I am Irish' or 'cold here'."""
    is_led = cue.kind == "introduces"
    start, tokens = cue.end if is_led else cue.start - 1, reading.tokens
    if not (0 <= start < len(tokens) and tokens[start].namelike):
        return {}
    opens = all(token.word in _lists().greetings for token in tokens[:start])
    return _whole_name("name", reading, start, grammar) if is_led or opens else {}


def _whole_name(key: str, reading: Reading, start: int, grammar: Grammar) -> dict[str, str]:
    """One that the sentence ends with, unlike that of 'it is Kim's birthday'."""
    tokens = reading.tokens
    closings = (cue.start for cue in _cues(tokens) if cue.kind == "after a name" and cue.start > start)
    stop = min([len(tokens), *closings, *(at for at in range(start + 1, len(tokens)) if tokens[at].pause)])
    fact = _fact(key, reading, start, grammar, stop)
    end = start + len(fact.get(key, "").split())
    is_whole = end == stop or reading.word(end) == "i"
    return fact if is_whole and not fact.get(key, "").lower().endswith(("'s", "’s")) else {}


def _bare_name(reading: Reading, grammar: Grammar, last_message: str, last_reply: str) -> dict[str, str]:
    question = tokenize(last_reply.rstrip("?").rpartition(". ")[2]) if last_reply.endswith("?") else []
    asked = {cue.kind for cue in _cues(question)}
    if "asks for their name" in asked:
        whose = _companion(question) or _companion(tokenize(last_message))
        key = whose and f"{whose} name"
    else:
        key = "name" if "asks for a name" in asked else None
    if not key or not is_an_answer(reading):
        return {}
    start, openings = 0, {cue.start: cue.end for cue in _cues(reading.tokens) if cue.kind == "before a name"}
    while start in openings:
        start = openings[start]
    fact = _whole_name(key, reading, start, grammar)
    own = reading.tokens[start : start + len(fact.get(key, "").split())]
    if any(token.namelike for token in own):
        return fact
    if any(token.capital or token.rare for token in own):
        return {} if start and own[-1].word.endswith(_OF_A_STATE) else fact
    # 'Music' and 'tired' are answers too, but no names. A pet may well be called 'biscuit'.
    is_ordinary = verdict(reading) is not None or reading.sentiment.top != "neutral"
    is_unlikely = key == "name" and (start > 0 or sum(reading.topics.values()) > 0.5)
    return {} if is_ordinary or is_unlikely else fact


def _fact(key: str, reading: Reading, start: int, grammar: Grammar, end: int | None = None) -> dict[str, str]:
    is_a_name, kept = key.endswith("name"), list[Token]()
    for token in reading.tokens[start:end]:
        is_plain = token.word in grammar.words and not (token.capital and token.word != "i")
        if (kept and token.pause) or token.word in _ONWARD or token.word == "i" or (is_a_name and is_plain):
            break
        kept.append(token)
    while kept and kept[-1].word in grammar.glue and not kept[-1].capital:
        kept.pop()
    if not kept or kept[0].word == "not" or len(kept) > (LONGEST_NAME if is_a_name else LONGEST_VALUE):
        return {}
    if is_a_name and not all(token.word.isalpha() for token in kept):
        return {}
    value = reading.text[kept[0].start : kept[-1].end]
    return {key: value.title() if is_a_name and (value.islower() or value.isupper()) else value}


def _filled(key: str, tokens: Sequence[Token]) -> str | None:
    if key == "{} name":
        return (whose := _companion(tokens)) and key.format(whose)
    if "{}" not in key:
        return key
    lists, words = _lists(), [token.word for token in tokens]
    after = words[next(place for place, word in enumerate(words) if word in lists.favourites) + 1 :]
    thing = [lists.same.get(word, word) for word in after if word not in _NOT_OF_A_THING]
    return key.format(" ".join(thing)) if thing and thing != ["one"] else None


def _companion(tokens: Sequence[Token]) -> str | None:
    """The last one, though any kind of animal says more than 'pet'."""
    lists = _lists()
    words = [
        token.word.removesuffix("s") if token.word not in lists.companions else token.word for token in tokens
    ]
    found = [lists.same.get(word, word) for word in reversed(words) if word in lists.companions]
    return min(found, key=lambda word: word == "pet", default=None)


def _is_asked(reading: Reading, cue: Cue) -> bool:
    return any(clause.start <= cue.start < clause.end and reading.asks(clause) for clause in reading.clauses)


def _cues(tokens: Sequence[Token]) -> list[Cue]:
    return _lists().wordings.in_tokens(tokens)


@cache
def _lists() -> _Lists:
    lists = dict(shipped("language/data/personal.yaml"))
    classes, same = lists.pop("classes"), lists.pop("same")
    keyed = {f"{kind}:{key}": one for kind in ("tells", "asks") for key, one in lists.pop(kind).items()}
    wordings = Wordings({kind: parse(one, classes) for kind, one in (lists | keyed).items()})
    pets, kin, *others = (
        frozenset(classes[name].split()) for name in ("pet", "kin", "favourite", "greeting")
    )
    return _Lists(wordings, same, pets, pets | kin, *others)
