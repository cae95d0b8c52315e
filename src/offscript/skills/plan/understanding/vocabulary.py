"""The words of one plan: what its steps are called, what their values follow, and what starts it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.grammar import Grammar
from offscript.language.meanings import Meanings
from offscript.language.models import Model, Models
from offscript.language.phrases import Phrases
from offscript.language.reading import Reading
from offscript.language.spelling import Wordlist
from offscript.language.times import time_words
from offscript.language.tokens import stem, words_of
from offscript.orders import Seller
from offscript.skills.plan.tree import Node, Plan

# How strongly words point at a step: its name, one word of that, and a word of its question.
NAMED, PARTLY, HINTED = 1.0, 0.7, 0.35
# What a word that is common to a plan's examples adds to a message's likeness to them.
KEYWORD_BONUS = 0.2
_CALLING_BACK = ("plan.resume", "plan.summary", "plan.enough", "plan.refuse", "plan.change")


class Vocabulary:
    def __init__(
        self,
        plan: Plan,
        rivals: Sequence[str],
        sellers: Mapping[str, Seller],
        grammar: Grammar,
        encoder: Encoder,
        models: Models,
    ) -> None:
        """`rivals` are the messages that start the bot's other plans."""
        self.plan = plan
        self.grammar = grammar
        self.has_rivals = bool(rivals)
        self.names = Phrases[tuple[Node, float]](grammar.glue)
        self.leads = Phrases[Node]()
        """The words that a step's value follows."""
        self.nodes = list(plan.root.walk())
        strong = self._add_names()
        picking = [(node, sellers[node.spec.catalog]) for node in self.nodes if node.spec.catalog]
        self.goods = {noun: node for node, seller in picking for noun in seller.nouns}
        """What a catalog calls the items that a step picks."""
        self.synonyms = {value: words for _, seller in picking for value, words in seller.synonyms.items()}
        for node in self.nodes:
            for phrase in node.after:
                self.leads.add(phrase, node)

        examples = [words_of(text) for text in (*plan.spec.examples, plan.title)]
        self.own_stems = frozenset(stem(word) for words in examples for word in words)
        """Words that are about the plan as a whole, and so are no sign of another subject."""
        choices = (
            text for node in self.nodes for one, words in node.choices.items() for text in (one, *words)
        )
        spelt = [word for text in choices for word in words_of(str(text))]
        own = [*self.names.words, *spelt, *(word for words in examples for word in words)]
        self.wordlist = Wordlist([*own, *grammar.plan_cues.words, *time_words()])

        self.named_nodes = [node for _, node in strong]
        self.meanings = Meanings.load(f"{plan.name}.names", [phrase for phrase, _ in strong], encoder, models)
        sentences = [*examples, *map(words_of, rivals)]
        if (model := models.load(f"{plan.name}.examples", [encoder.hash, sentences])) is None:
            model = Model({"vectors": encoder.encode_all(sentences, specials=True)}, {"plan": [plan.name]})
            models.save(f"{plan.name}.examples", [encoder.hash, sentences], model)
        self._examples, self._rivals = np.split(model.arrays["vectors"], [len(examples)])
        counts = Counter(
            one for words in examples for one in {stem(w) for w in words if w not in grammar.plain}
        )
        self._keywords = {one for one, count in counts.items() if 2 * count >= len(examples)}

    def knows(self, word: str) -> bool:
        """Whether a word is plain English, or about the plan as a whole."""
        return word in self.grammar.words or stem(word) in self.own_stems

    def likeness(self, reading: Reading) -> float:
        """How much a message is like those that start the plan; nothing if it is more like another's."""
        vectors = np.array([reading.vector, *(clause.vector for clause in reading.clauses)]).T
        own = float((self._examples @ vectors).max())
        if (self._rivals @ vectors).max(initial=0) > own:
            return 0
        # 'Move it to Monday' asks for no house move.
        words = (
            token.word
            for index, token in enumerate(reading.tokens)
            if reading.word(index + 1) not in ("it", "that")
        )
        return own + KEYWORD_BONUS * any(stem(word) in self._keywords for word in words)

    def may_call_back(self, reading: Reading) -> bool:
        """A quick test, so that another skill's turns need not be marked up for this plan."""
        kinds = {kind for _, kinds in self.grammar.plan_cues.find(reading.tokens) for kind in kinds}
        named = {node for _, meanings in self.names.find(reading.tokens) for node, _ in meanings}
        return self.plan.root in named or not kinds.isdisjoint(_CALLING_BACK)

    def _add_names(self) -> list[tuple[str, Node]]:
        """Gives the names proper. A word that several steps share counts for less with each."""
        weights: dict[str, dict[Node, float]] = defaultdict(dict)
        strong = []
        for node in self.nodes:
            names = [
                self._bare(node.label),
                *([node.key.replace("_", " "), *node.words] if node.parent else ()),
            ]
            names += [] if node.parent else names[0].split()[-1:]  # 'The plan', for 'your savings plan'.
            said = f"{node.spec.ask or ''} {node.spec.say or ''}"
            prose = " ".join(part.partition("{")[0] for part in said.split("}"))
            parts = [word for name in names[:2] for word in words_of(name) if node.parent]
            for words, weight in ((words_of(prose), HINTED), (parts, PARTLY)):
                for word in words:
                    if word not in (self.grammar.words if weight == HINTED else self.grammar.plain):
                        weights[word][node] = weight
            for name in dict.fromkeys(" ".join(words_of(name)) for name in names):
                if name and name not in self.grammar.glue:
                    weights[name][node] = NAMED
                    strong.append((name, node))
        for kind in ("date", "time"):
            if NAMED not in weights[kind].values():  # 'The date' names a step whatever that is called.
                weights[kind] |= {node: NAMED for node in self.nodes if node.type in (kind, "datetime")}
        for phrase, nodes in weights.items():
            # A step's question names its sub-plan, and that is no word for the step.
            kept = {
                node: weight
                for node, weight in nodes.items()
                if weight == NAMED or not any(nodes.get(part, 0) >= weight for part in node.lineage()[1:])
            }
            for node, weight in kept.items():
                peers = sum(other >= weight for other in kept.values())
                self.names.add(phrase, (node, weight if weight == NAMED else weight / sqrt(peers)))
        return strong

    def _bare(self, label: str) -> str:
        first, _, rest = label.partition(" ")
        return rest if rest and first.lower() in self.grammar.glue else label
