"""The words of a message that name a step or a sub-plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from offscript.language.grammar import ORDINALS
from offscript.language.phrases import Phrases, Span
from offscript.language.reading import Reading
from offscript.language.tokens import stem, words_of
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.tree import Node, Slot
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.vocabulary import NAMED, PARTLY, Vocabulary
from offscript.skills.plan.values import shown
from offscript.spec.documents import shipped

# The cosine from which an unknown word is taken for a step's name, and the weight that it then has.
NEAR_IN_MEANING, GUESSED = 0.62, 0.5
MOST_GUESSED_AT = 30


@dataclass(frozen=True)
class Mention(Span):
    weights: dict[Node | str, float] = field(hash=False)
    """The nodes that it may name, and the paths of the slots that it names by their value or place."""
    is_by_place: bool = False
    is_of_goods: bool = False

    def weight(self, slot: Slot) -> float:
        return max(0 if slot.is_entry else self.weights.get(slot.node, 0), self.weights.get(slot.path, 0))

    def weight_around(self, slot: Slot) -> float:
        """How strongly it names the slot or a sub-plan that holds it."""
        return max(map(self.weight, slot.lineage()[:-1]), default=0)

    @property
    def is_strong(self) -> bool:
        return max(self.weights.values()) >= GUESSED


def place_of(kind: str, count: int) -> int | None:
    """The index that a cue such as 'second' or 'last' points at, among so many."""
    place = ORDINALS.index(kind) if kind in ORDINALS else count - 1 if kind == "last" else count
    return place if 0 <= place < count else None


def mentions_of(reading: Reading, scene: Scene, vocabulary: Vocabulary) -> list[Mention]:
    """In order, and none inside a longer one."""
    goods = list(_of_goods(reading, scene, vocabulary))
    named = [
        *_by_name(reading, scene, vocabulary),
        *_by_value(reading, scene, vocabulary),
        *_by_place(reading, scene),
    ]
    ends = {(one.start, one.end) for one in goods}
    found = goods + [one for one in named if (one.start, one.end) not in ends]
    inner = {
        part
        for one in found
        for part in combinations(range(one.start, one.end + 1), 2)
        if part != (one.start, one.end)
    }
    return sorted((one for one in found if (one.start, one.end) not in inner), key=lambda one: one.start)


def guesses(reading: Reading, vocabulary: Vocabulary, taken: Sequence[Span]) -> list[Mention]:
    """Words that are left over, and near in meaning to a step's name."""
    used = {index for span in taken for index in range(span.start, span.end)}
    return [
        Mention(index, index + 1, {vocabulary.named_nodes[nearest]: GUESSED})
        for index, token in enumerate(reading.tokens[:MOST_GUESSED_AT])
        if not (
            index in used or vocabulary.knows(token.word) or token.capital or token.rare or token.is_number
        )
        for nearest, cosine in vocabulary.meanings.nearest(reading.word_vectors[index], 1)
        if cosine >= NEAR_IN_MEANING
    ]


def _by_name(reading: Reading, scene: Scene, vocabulary: Vocabulary) -> Iterator[Mention]:
    """A word such as 'sum', or one of its own name, means the step that is asked for before any other."""
    awaited, its_own = scene.awaited, set[str]()
    if awaited and awaited.node.type == "money":
        words = (*shipped("language/data/steps.yaml")["any money"], *words_of(awaited.subject.node.label))
        its_own = set(map(stem, words))
    for span, meanings in vocabulary.names.find(reading.tokens):
        weights = dict[Node | str, float](sorted(meanings, key=lambda meaning: meaning[1]))
        names_a_step = any(weight == NAMED and not node.children for node, weight in meanings)
        if awaited and names_a_step and len(span) == 1 and stem(reading.word(span.start)) in its_own:
            weights[awaited.node] = NAMED
        # The 'long' of 'how long' and of 'as long as' is no part of a name.
        if NAMED in weights.values() or reading.word(span.start - 1) not in ("how", "as", "so"):
            yield Mention(span.start, span.end, weights)


def _by_value(reading: Reading, scene: Scene, vocabulary: Vocabulary) -> Iterator[Mention]:
    """A sub-plan goes by what the user put in it, or any run of its words: 'my car', 'the Aero 2'."""
    phrases = Phrases[str](vocabulary.grammar.glue)
    for slot in scene.sheet.slots:
        is_telling = slot.node.type in ("text", "item") and (slot.node.spec.hidden or slot.subject.is_entry)
        if is_telling and slot.subject.is_part and is_known(value := scene.sheet.value(slot)):
            words = shown(value).lower().split()[:6]
            for start, end in combinations(range(len(words) + 1), 2):
                if len(words[start]) > 1 and not (
                    words[start] in vocabulary.grammar.words or words[start].isdecimal()
                ):
                    phrases.add(" ".join(words[start:end]), slot.subject.path)
    for span, paths in phrases.find(reading.tokens):
        yield Mention(span.start, span.end, dict.fromkeys(paths, NAMED if len(paths) == 1 else PARTLY))


def _by_place(reading: Reading, scene: Scene) -> Iterator[Mention]:
    sheet = scene.sheet
    lists = [entries for slot in sheet.slots if slot.is_list and len(entries := sheet.entries(slot)) > 1]
    for cue in reading.cues if lists else ():
        paths = [one[place].path for one in lists if (place := place_of(cue.kind, len(one))) is not None]
        if paths and (cue.kind == "last" or reading.word(cue.start - 1) in ("the", "my")):
            yield Mention(cue.start, cue.end, dict.fromkeys(paths, NAMED), is_by_place=True)


def _of_goods(reading: Reading, scene: Scene, vocabulary: Vocabulary) -> Iterator[Mention]:
    """In a shop of phones, 'the phone' is the item, but 'my phone' and 'phone: 0113…' name a step."""
    is_named_step = scene.awaited is not None and scene.awaited.node.key in vocabulary.goods
    for index, token in enumerate(reading.tokens):
        is_a_label = reading.word(index - 1) in ("my", "no") or reading.word(index + 1)[-1:].isdecimal()
        if (node := vocabulary.goods.get(token.word)) and not (is_a_label or is_named_step):
            part = node.parent if node.parent and node.parent.spec.repeat else node
            yield Mention(index, index + 1, {part: GUESSED}, is_of_goods=True)
