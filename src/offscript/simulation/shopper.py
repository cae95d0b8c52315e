"""An agenda-based simulated shopper (Tiwari et al., section 6.1).

The agenda, most pressing first: say again what was missed, put right what was misheard, object to an offer
that fails a need, answer the assistant, find out about the offer, take it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from offscript.dialogue.moves import Move
from offscript.language.reading import Scores
from offscript.simulation.errands import Errands, Need
from offscript.simulation.hearing import Heard
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.moves import Accept, AskAbout, Browse, Close, Constrain, Drop, Object

Gist = Literal["open", "need", "rethink", "object", "correct", "ask", "waive", "close", "affirm", "accept"]
Annoyance = Literal["repeated", "ignored", "irrelevant", "misheard", "interrogated"]
Failure = Literal[Annoyance, "wrong item", "unasked order", "closed early", "out of turns"]

NEUTRAL = Scores({"neutral": 1.0})
PLEASED = Scores({"positive": 0.9, "neutral": 0.1})
ANGRY = Scores({"negative": 0.9, "neutral": 0.1})
DISPLEASURE, PER_ANNOYANCE = 0.6, 0.1


@dataclass(frozen=True)
class Utterance:
    gist: Gist
    moves: tuple[Move, ...]
    sentiment: Scores = NEUTRAL
    annoyance: Annoyance | None = None


class Shopper:
    def __init__(self, errands: Errands, rng: Random) -> None:
        self._shelf, self._habits, self._rng = errands.shelf, errands.habits, rng
        self.errand = errands.draw(rng)
        self.failure: Failure | None = None
        self._needs = {need.column: need for need in self.errand.needs}
        self._trusted = {header for header in self._needs if rng.random() >= self._habits.checking}
        self._said: dict[str, Constraint] = {}
        self._waived: set[str] = set()
        self._known = defaultdict[int, set[str]](set)
        self._offer: int | None = None
        """The item under consideration. One that has been objected to is not."""
        self._unexplained: Need | None = None
        self._annoyances: list[Annoyance] = []
        self._questions_borne = self._questions_put = 0
        needs = self._state(self._unsaid()) if rng.random() < self._habits.opens_with_needs else ()
        self.utterances = [Utterance("open", (Browse(), *needs))]

    def respond(self, heard: Heard) -> Utterance | None:
        """The next message, or None if the visit is over; `failure` then says whether it went wrong."""
        if heard.ordered is not None or heard.leaves:
            self.failure = "closed early" if heard.ordered is None else self._judge(heard.ordered)
            return None
        was_on_table, is_seen_again = self._offer, heard.offered in self._known
        self._offer = self._offer if heard.offered is None else heard.offered
        if self._offer is not None:
            self._known[self._offer] |= heard.told
        is_missed = heard.is_lost or self._is_ignored(heard)
        slips = () if is_missed else self._slips(heard)
        annoyance = self._annoyance(heard, is_missed, bool(slips), is_seen_again)
        if annoyance:
            self._annoyances.append(annoyance)
            if len(self._annoyances) >= self.errand.patience:
                self.failure = Counter(reversed(self._annoyances)).most_common(1)[0][0]
                return None
        last = self.utterances[-1]
        if is_missed and self._offer == was_on_table:
            utterance = replace(last, gist="accept") if Accept() in last.moves else last
        else:
            utterance = Utterance("correct", slips) if slips else self._go_on(heard)
        if annoyance or utterance.gist in ("rethink", "object"):
            negative = min(DISPLEASURE + PER_ANNOYANCE * len(self._annoyances), 1)
            sentiment = Scores({"negative": negative, "neutral": 1 - negative})
            utterance = replace(utterance, sentiment=sentiment, annoyance=annoyance)
        self.utterances.append(utterance)
        return utterance

    def _judge(self, row: int) -> Failure | None:
        if Accept() not in self.utterances[-1].moves:
            return "unasked order"
        return None if all(self._shelf.meets(need.meant, row) for need in self.errand.needs) else "wrong item"

    def _is_ignored(self, heard: Heard) -> bool:
        match self.utterances[-1].moves:
            case [AskAbout(columns=[column])]:
                return column not in heard.told
            case [Accept()]:
                return not (heard.question and heard.question.kind == "confirm")
        return False

    def _slips(self, heard: Heard) -> tuple[Move, ...]:
        """What it takes to put right the wishes that the assistant got wrong or left out, if that is seen."""
        if not heard.is_echo_stressed and self._rng.random() >= self._habits.noticing:
            return ()
        wrong = [wish.column for wish in heard.echoed if not self._is_mine(wish)]
        echoed = {wish.column for wish in heard.echoed}
        just_said = (move.constraint for move in self.utterances[-1].moves if isinstance(move, Constrain))
        return tuple(
            Constrain(self._said[header]) if header in self._said else Drop(header)
            for header in dict.fromkeys([*wrong, *(w.column for w in just_said if w.column not in echoed)])
        )

    def _is_mine(self, wish: Constraint) -> bool:
        if wish.column not in self._said:
            return False
        if wish.op in ("high", "low"):
            return self._needs[wish.column].meant.op == (">=" if wish.op == "high" else "<=")
        return wish.is_soft or self._shelf.meets(wish, self.errand.target)

    def _annoyance(self, heard: Heard, is_missed: bool, slips: bool, is_seen_again: bool) -> Annoyance | None:
        last, question = self.utterances[-1].gist, heard.question
        is_question = last != "object" and (heard.invites or bool(question and question.column))
        self._questions_borne += is_question
        if is_missed:
            return "misheard" if heard.is_lost else "ignored"
        if slips or any(self._said.get(need.column) == need.meant for need in self._failed()):
            return "misheard"
        is_asked_again = heard.requested in {*self._said, *self._waived}
        if is_asked_again or (is_seen_again and last in ("open", "rethink", "object", "ask", "accept")):
            return "repeated"
        is_unasked_for = bool(heard.told) and heard.offered is None and last != "ask"
        if is_unasked_for or (heard.greets and last != "open"):
            return "irrelevant"
        return (
            "interrogated"
            if is_question and self._questions_borne > self._habits.bearable_questions
            else None
        )

    def _go_on(self, heard: Heard) -> Utterance:
        question, rng, habits = heard.question, self._rng, self._habits
        if question and question.kind == "confirm" and Accept() in self.utterances[-1].moves:
            return Utterance("affirm", (Accept(),))
        if heard.greets and not self._said and self._offer is None:
            return self.utterances[0]
        has_the_floor = heard.invites or heard.offered is not None or rng.random() < habits.volunteering
        to_say = self._unsaid() if has_the_floor else []
        to_say += [need for need in self.errand.needs if need.column == heard.requested]
        if not self._unsaid() and (objection := self._object(to_say)):
            return objection
        if to_say:
            return Utterance("need", self._state(to_say))
        if question and question.kind == "check":
            return Utterance("affirm", tuple(map(Constrain, question.constraints)))
        header = None if heard.invites else heard.requested
        if header and (heard.offered is None or rng.random() < habits.obliging):
            self._waived.add(header)
            return Utterance("waive", (Drop(header),))
        if self._offer is None or heard.invites:
            return Utterance("close", (Close(),))
        return self._weigh(self._offer)

    def _object(self, to_say: Sequence[Need]) -> Utterance | None:
        """Turn down an offer that is known to fail a need: a change of goal, unless it was stated before."""
        need, is_explaining = self._unexplained or next(iter(self._failed()), None), bool(self._unexplained)
        if need is None:
            return None
        is_known = self._said.get(need.column) == need.meant
        self._offer, self._unexplained = None, None
        if not (is_known or is_explaining) and self._rng.random() < self._habits.giving_no_reason:
            self._unexplained = need
            return Utterance("object", (Object(),))
        self._said[need.column] = need.meant
        return Utterance("correct" if is_known else "rethink", self._state([need, *to_say]))

    def _weigh(self, row: int) -> Utterance:
        known = self._known[row]
        doubts = [
            header
            for header, need in self._needs.items()
            if header not in known and not (header in self._trusted and self._said.get(header) == need.meant)
        ]
        spare = max(self.errand.questions - self._questions_put - len(doubts), 0)
        if open_ := [*doubts, *[header for header in self.errand.wonders if header not in known][:spare]]:
            self._questions_put += 1
            return Utterance("ask", (AskAbout(columns=(self._rng.choice(open_),)),))
        return Utterance(
            "accept", (Accept(),), PLEASED if self._rng.random() < self._habits.delight else NEUTRAL
        )

    def _failed(self) -> list[Need]:
        if (row := self._offer) is None:
            return []
        known = (need for header, need in self._needs.items() if header in self._known[row])
        return [need for need in known if not self._shelf.meets(need.meant, row)]

    def _unsaid(self) -> list[Need]:
        return [need for header, need in self._needs.items() if need.said and header not in self._said]

    def _state(self, needs: Iterable[Need]) -> tuple[Move, ...]:
        wishes = (self._said.setdefault(need.column, need.said or need.meant) for need in needs)
        return tuple(map(Constrain, dict.fromkeys(wishes)))
