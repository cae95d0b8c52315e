"""A shopper's moves put into words."""

from collections.abc import Mapping, Sequence
from random import Random

from offscript.simulation.shopper import Utterance
from offscript.skills.catalog import wording
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.moves import AskAbout, Constrain, Drop
from offscript.skills.catalog.shelf import Shelf
from offscript.spec.documents import shipped

Phrases = Mapping[str, Sequence[str]]


class Phrasebook:
    def __init__(self, shelf: Shelf, phrases: Phrases | None = None) -> None:
        self._shelf = shelf
        self._phrases: Phrases = phrases or shipped("simulation/phrases.yaml")

    def write(self, utterance: Utterance, rng: Random) -> str:
        stated = () if utterance.gist == "affirm" else utterance.moves
        wishes = [self._wish(move.constraint, rng) for move in stated if isinstance(move, Constrain)]
        listed = " and ".join(filter(None, [", ".join(wishes[:-1]), *wishes[-1:]]))
        sentences = [self._fill(utterance.annoyance, rng)] if utterance.annoyance else []
        sentences += [self._fill(key, rng, header, wishes=listed) for key, header in self._parts(utterance)]
        return " ".join([*(one if one[-1] in ".?!" else f"{one}." for one in sentences[:-1]), sentences[-1]])

    def _parts(self, utterance: Utterance) -> list[tuple[str, str | None]]:
        """The key of each sentence's phrases, and the column that it is about."""
        has_wishes = any(isinstance(move, Constrain) for move in utterance.moves)
        match utterance.gist, utterance.moves:
            case "open", _ if has_wishes:
                return [("open_with", None)]
            case "ask", [AskAbout(columns=[header])]:
                kind = self._shelf.columns[header].spec.kind or ""
                return [({"price": "ask_price", "flag": "ask_has"}.get(kind, "ask"), header)]
            case "waive", [Drop(header)]:
                return [("waive", header)]
            case "correct", moves:
                drops = (("drop", move.column) for move in moves if isinstance(move, Drop))
                return [*drops, *([("correct", None)] if has_wishes else [])]
            case "accept", _ if utterance.sentiment.top == "positive":
                return [("accept_gladly", None)]
        return [(utterance.gist, None)]

    def _wish(self, wish: Constraint, rng: Random) -> str:
        column = self._shelf.columns[wish.column]
        if wish.op == "in":
            choice = wish.choices[0]
            key, value = ("has", "") if choice is True else ("is", wording.value_name(column, str(choice)))
            return self._fill(key, rng, wish.column, value=value)
        keys = {">=": "at_least", "<=": "at_most", "high": "high", "low": "low"}
        if column is self._shelf.price:
            keys |= {"<=": "budget", "low": "cheap"}
        elif column.spec.kind in ("year", "date"):
            keys |= {">=": "since", "<=": "until"}
        value = "" if wish.is_soft else wording.amount(column, wish.number)
        return self._fill(keys[wish.op], rng, wish.column, value=value)

    def _fill(self, key: str, rng: Random, header: str | None = None, **parts: str) -> str:
        item = self._shelf.table.spec.item or "item"
        label = wording.bare_label(self._shelf.columns[header]) if header else ""
        an_item = f"{'an' if item[0].lower() in 'aeiou' else 'a'} {item}"
        return rng.choice(self._phrases[key]).format(item=item, an_item=an_item, label=label, **parts)
