"""Text cut into words, the same way for a shopper's message as for the phrases that it is matched against."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import Stemmer

from offscript.spec.documents import shipped

# To `re`, an accent or a vowel sign that is a character of its own is no part of a word.
_SIGNS = "".join(
    chr(code) for code in range(0x300, 0x1100) if unicodedata.category(chr(code)) in ("Mn", "Mc")
)
_LETTERS = rf"[^\W\d_]+(?:[{_SIGNS}]+[^\W\d_]*)*"
_TOKEN = re.compile(
    rf"\d+(?:[.,'’]\d{{3}})*(?:[.,]\d+)?|(?<![\w.])\.\d+|{_LETTERS}(?:['’`]{_LETTERS})*|[€$£₹¥%+<>#&\"″”°👍👌👎]"
)
_PAUSE = re.compile(r"[,;!?\n()…]|\.|\s[-–—]")
_STEMMER = Stemmer.Stemmer("english")


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    """Lower case and without accents, with contractions spelt out and typos mended."""
    start: int
    end: int
    gap: str = " "
    """The spaces and punctuation between the previous token and this one."""
    pause: bool = False
    """Whether that gap is one that no phrase reaches across."""
    capital: bool = False
    """Whether it has a capital that its place in the sentence does not explain."""
    rare: bool = False
    """Whether it is unusual enough in English to be, most likely, a name."""
    namelike: bool = False
    """Whether its meaning is that of a person's name, as 'kim' is."""

    @property
    def is_number(self) -> bool:
        return self.word[-1].isdecimal()


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    shouting = text.isupper()
    for match in _TOKEN.finditer(text):
        gap = text[tokens[-1].end : match.start()] if tokens else ""
        pause = bool(_PAUSE.search(gap)) and not ("." in gap and _is_abbreviation(tokens[-1]))
        opens_sentence = not tokens or (pause and any(mark in gap for mark in ".!?\n"))
        written = match.group()[1:] if opens_sentence else match.group()
        capital = not shouting and written != written.lower()
        for word in _spell_out(match.group()):
            tokens.append(Token(word, match.start(), match.end(), gap, pause, capital))
            gap, pause, capital = " ", False, False
    return tokens


def _is_abbreviation(token: Token) -> bool:
    """An initial or a title, whose full stop ends no sentence."""
    return (len(token.word) == 1 and token.capital) or token.word in shipped("language/data/words.yaml")[
        "titles"
    ]


def is_capitalised(token: Token) -> bool:
    return token.capital and token.word != "i"


def is_plural(noun: str) -> bool:
    """Whether a noun phrase looks plural, as 'USB ports' does and 'number of ports' and 'status' do not."""
    return bool(re.search(r"[^A-Zsui]s$(?<!species)(?<!series)", noun.partition(" of ")[0]))


def words_of(text: str) -> tuple[str, ...]:
    """The words that `tokenize` would give, without their places."""
    return tuple(word for written in _TOKEN.findall(text) for word in _spell_out(written))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


@lru_cache(maxsize=20_000)
def _spell_out(written: str) -> tuple[str, ...]:
    word = "".join(_plain_letters(written.casefold().replace("’", "'").replace("`", "'"))) or written
    grammar = shipped("language/data/words.yaml")
    if word in grammar["contractions"]:
        return tuple(grammar["contractions"][word].split())
    for ending, meaning in grammar["endings"].items():
        if word.endswith(ending) and word != ending:
            return (word.removesuffix(ending).replace("'", ""), *meaning.split())
    return (word.replace("'", ""),)


def _plain_letters(word: str) -> Iterator[str]:
    for letter in word:
        parts = unicodedata.normalize("NFKD", letter) if letter.isalpha() else letter
        yield from (part for part in parts if not unicodedata.combining(part))
