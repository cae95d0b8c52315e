"""The automaton of the stories as a graph's states, and what it says of how each form begins and ends."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from offscript.rasa.automaton import Automaton, Node, merged
from offscript.rasa.understanding import FALLBACK_INTENT, without_blanks

UNANSWERED = "unanswered"


class Graph:
    def __init__(
        self, automaton: Automaton, forms: Collection[str], answers: Collection[str], default: list[str]
    ) -> None:
        """`answers` are the intents that mean nothing without their question. `default` is done at a loss."""
        self._same = same = merged(automaton.nodes)
        self._default = default
        self._after = {form: same[node] for form, node in automaton.after.items()}
        starts = {intent: same[node] for intent, node in automaton.starts.items()}
        later = defaultdict[str, set[Node]](set)
        for node in same.values():
            for intent, to in node.edges.items():
                later[intent].add(same[to])
        # Rasa's policies would generalise: an intent that always gets the same reply gets it anywhere.
        starts = starts | {
            one: next(iter(to))
            for one, to in later.items()
            if len(to) == 1 and one not in (*answers, *starts)
        }
        self._starts = {intent: node for intent, node in starts.items() if not self._is_idle(node)}
        self._fallback = self._starts.pop(FALLBACK_INTENT, None)
        self._openers = {
            intent: node.form for intent, node in self._starts.items() if node.form and not node.do
        }
        self._names: dict[Node, str] = {}
        self._taken = {*forms, UNANSWERED}
        self._waiting: list[Node] = []
        self._is_ever_at_a_loss = False

    def beginning_of(self, form: str) -> list[str]:
        return [intent for intent, opened in self._openers.items() if opened == form]

    def end_of(self, form: str, stem: str) -> dict[str, Any]:
        """Its `do` and `then`. Call this for every form before `states`."""
        if (node := self._after.get(form)) is None:
            return {}
        goes_on = node.form or node.branches or self._edges(node)
        rest = goes_on and self._name(replace(node, do=[]), f"after_{form}")
        return without_blanks(do=node.do, then=f"{stem}.{rest}" if rest else None)

    def states(self) -> dict[str, Any]:
        after, self._waiting = self._waiting, []
        for node in [
            *(one for intent, one in self._starts.items() if intent not in self._openers),
            self._fallback,
        ]:
            if node:
                self._name(node)
        states = dict(self._states(after))
        if self._is_ever_at_a_loss or (self._default and not self._fallback):
            deeds = self._default or (self._fallback and self._fallback.do)
            reply = {"do": [*deeds]} if deeds else {"say": "Sorry, I can't help with that just now."}
            states[UNANSWERED] = (
                {"fallback": True, "generic": True} if self._default and not self._fallback else {}
            ) | reply
        return states

    def _states(self, after: list[Node]) -> Iterator[tuple[str, dict[str, Any]]]:
        while self._waiting or after:
            node = (self._waiting or after).pop(0)
            yield self._names[node], self._state(node)

    def _state(self, node: Node) -> dict[str, Any]:
        is_a_start = node is self._fallback or self._starts.get(node.intent or "") is node
        edges, then = self._edges(node), node.form or self._branches(node)
        do = list(node.do)
        prompt = [do.pop()] if node.interrupts and edges and do else []
        state = without_blanks(
            intent=None if node.intent == FALLBACK_INTENT else node.intent,
            fallback=node is self._fallback or None,
            generic=(is_a_start and not (edges or then)) or None,
            do=do,
            prompt=prompt,
            then=then,
            next=[self._name(to) for to in edges],
        )
        return state if do or prompt or then else state | {"do": []}

    def _edges(self, node: Node) -> list[Node]:
        """Not those to what is always in reach."""
        edges = {intent: self._same[to] for intent, to in node.edges.items() if intent != FALLBACK_INTENT}
        return [to for intent, to in edges.items() if self._starts.get(intent) is not to]

    def _branches(self, node: Node) -> list[dict[str, str] | str]:
        branches: list[dict[str, str] | str] = []
        for condition, to in node.branches:
            to = to and self._same[to]
            self._is_ever_at_a_loss |= to is None
            if condition or not (to and self._is_idle(to)):
                name = UNANSWERED if to is None else to.form if to.form and not to.do else self._name(to)
                branches.append({"when": condition, "to": name} if condition else name)
        return branches

    def _is_idle(self, node: Node) -> bool:
        """Whether it does nothing whichever way it goes, as when a story only shows a form being answered."""
        ways = [self._same[to] for _, to in node.branches if to]
        return not (node.do or node.form or node.edges) and all(
            one is node or self._is_idle(one) for one in ways
        )

    def _name(self, node: Node, wanted: str | None = None) -> str:
        if node not in self._names:
            name = re.sub(r"\W+", "_", wanted or node.intent or next(iter(node.do), "wait"))
            choices = (f"{name}_{number}" if number > 1 else name for number in count(1))
            self._names[node] = next(one for one in choices if one not in self._taken)
            self._taken.add(self._names[node])
            self._waiting.append(node)
        return self._names[node]
