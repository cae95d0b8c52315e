"""Situations as vectors and decisions as indexes (Tiwari et al., sections 5.4 and 5.5)."""

from collections.abc import Sequence
from math import log1p

import numpy as np
from numpy.typing import NDArray

from offscript.language.reading import Scores
from offscript.skills.catalog.moves import Accept, AskAbout, Browse, Close, Constrain, Drop, Object
from offscript.skills.catalog.policy.decisions import KINDS, Decision, Kind
from offscript.skills.catalog.policy.narrowing import best_question, narrowing
from offscript.skills.catalog.policy.situation import Situation, gist_of
from offscript.skills.catalog.shelf import WISHABLE, Floats, Rows, Shelf

Choices = NDArray[np.bool_]

MAX_TURNS = 20
MAX_COLUMNS = 32
MAX_QUESTIONS = 4

# A change to any of these layouts needs a new `learned.FORMAT`.
INTENTS = (Browse, Constrain, AskAbout, Object, Drop, Close, Accept)
GENERAL: tuple[Kind, ...] = ("specification", "result", "done", "salutation")
BY_COLUMN: tuple[Kind, ...] = ("request", "inform", "confirm", "result")
WISHED, ASKED, TOLD, BROUGHT_UP, IN_GOAL, SETTLED, MATCHING = range(COLUMN_FEATURES := 7)
SCALARS = 11
GENERAL_FEATURES = len(INTENTS) + len(KINDS) + MAX_TURNS + SCALARS
TRAITS = 6


class Space:
    """A state has 2n + N + 11 general features and 7 for each column. Each column adds 4 decisions."""

    def __init__(self, shelf: Shelf, headers: Sequence[str] | None = None) -> None:
        self.headers = topics(shelf)[:MAX_COLUMNS] if headers is None else list(headers)
        self.size = GENERAL_FEATURES + COLUMN_FEATURES * len(self.headers)
        self._places = {header: place for place, header in enumerate(self.headers)}
        on_sale = np.flatnonzero(shelf.table.available)
        opening = best_question(shelf, (column.header for column in shelf.featured), on_sale)
        self.decisions = [
            *(Decision(kind, opening if kind == "specification" else None) for kind in GENERAL),
            *(Decision(kind, header) for header in self.headers for kind in BY_COLUMN),
        ]
        self._is_askable = np.array(
            [shelf.columns[one].spec.featured for one in self.headers], dtype=np.bool_
        )
        traits = [_traits(shelf, header, on_sale) for header in self.headers]
        self.traits = np.array(traits, dtype=np.float32).reshape(-1, TRAITS)
        """What each column is like, for a policy that does not know it by name."""

    def index(self, decision: Decision) -> int:
        return 0 if decision.kind == "specification" else self.decisions.index(decision)

    def state(self, situation: Situation) -> Floats:
        state = np.zeros(self.size, dtype=np.float32)
        state[:GENERAL_FEATURES] = _general(situation)
        columns, memory = self._columns(state), situation.memory
        last = memory.track.decision
        for feature, headers in (
            (WISHED, [wish.column for wish in situation.newest]),
            (ASKED, situation.asked),
            (TOLD, memory.track.told),
            (BROUGHT_UP, [last.column] if last and last.column else ()),
            (IN_GOAL, [wish.column for wish in memory.goal.constraints]),
            (SETTLED, memory.settled),
        ):
            for header in headers:
                if header in self._places:
                    columns[self._places[header], feature] = 1
        for wish in memory.goal.hard:
            if wish.column in self._places:
                meeting = situation.shelf.meeting(wish)
                columns[self._places[wish.column], MATCHING] = np.count_nonzero(meeting) / len(meeting)
        return state

    def possible(self, situation: Situation, state: Floats) -> Choices:
        """The decisions that can be carried out, however unwise."""
        choices, by_column = self._no_choices()
        choices[: len(GENERAL)] = True
        by_column["request"][:] = by_column["result"][:] = self._is_askable
        by_column["inform"][:] = situation.memory.offer is not None
        by_column["confirm"][:] = self._columns(state)[:, IN_GOAL]
        return choices

    def sensible(self, situation: Situation, state: Floats) -> Choices:
        """The guard: the decision that is owed, or else those that cannot be rude or go round in circles."""
        (choices, by_column), columns, memory = self._no_choices(), self._columns(state), situation.memory
        if owed := situation.owed:
            choices[self.index(owed)] = True
            return choices
        choices[GENERAL.index("result")] = True
        is_open = self._is_askable & (columns[:, IN_GOAL] + columns[:, SETTLED] == 0)
        for place in np.flatnonzero(is_open) if len(memory.settled) < MAX_QUESTIONS else ():
            codes = situation.shelf.columns[self.headers[place]].codes[situation.candidates]
            by_column["result"][place] = codes.min() < codes.max()
        # A question in place of a new offer would leave 'it' meaning an item that no longer suits.
        if memory.offer or any(isinstance(move, AskAbout) for move in situation.moves):
            return choices
        last = memory.track.decision.kind if memory.track.decision else None
        choices[GENERAL.index("specification")] = last != "specification" and not memory.seen
        by_column["request"][:] = by_column["result"]
        by_column["confirm"][:] = columns[:, WISHED] * (last != "confirm")
        return choices

    def at_hand(self, state: Floats) -> Choices:
        """The decisions that are about no column, or about one that the shopper has just spoken of."""
        spoken_of = self._columns(state)[:, (WISHED, ASKED)].any(axis=1)
        return np.concatenate([np.ones(len(GENERAL), dtype=np.bool_), spoken_of.repeat(len(BY_COLUMN))])

    def _no_choices(self) -> tuple[Choices, dict[Kind, Choices]]:
        """A mask of all decisions, and views of it by kind."""
        choices = np.zeros(len(self.decisions), dtype=np.bool_)
        return choices, {
            kind: choices[len(GENERAL) + place :: len(BY_COLUMN)] for place, kind in enumerate(BY_COLUMN)
        }

    def _columns(self, state: Floats) -> Floats:
        return state[GENERAL_FEATURES:].reshape(-1, COLUMN_FEATURES)


def topics(shelf: Shelf) -> list[str]:
    """The columns that a wish or a question can be about, the featured ones first."""
    columns = [*shelf.featured, *shelf.of_kind(*WISHABLE)]
    return list(dict.fromkeys(column.header for column in columns))


def sentiment_score(sentiment: Scores | None) -> float:
    """Eq. 11."""
    if sentiment is None:
        return 0.5
    likelihood = sentiment(top := sentiment.top)
    return 1 - likelihood if top == "negative" else likelihood / 2 if top == "neutral" else likelihood


def _traits(shelf: Shelf, header: str, on_sale: Rows) -> list[float]:
    spec = shelf.columns[header].spec
    kinds = (spec.kind == kind for kind in ("price", "category", "flag"))
    return [*kinds, bool(spec.featured), bool(spec.better), narrowing(shelf, header, on_sale)]


def _general(situation: Situation) -> list[float]:
    shelf, memory, track = situation.shelf, situation.memory, situation.memory.track
    intents, turn = {type(move) for move in situation.moves}, min(track.turns, MAX_TURNS - 1)
    last = track.decision.kind if track.decision else None
    offer = shelf.rows_of([memory.offer])[0] if memory.offer else None
    return [
        *(intent in intents for intent in INTENTS),
        *(kind == last for kind in KINDS),
        *(number == turn for number in range(MAX_TURNS)),
        turn / MAX_TURNS,
        sentiment_score(situation.sentiment),
        gist_of(situation.moves) == track.heard,
        track.is_repeat,
        memory.discrepancy,
        bool(situation.newest),
        offer is not None,
        offer is not None and offer in situation.candidates,
        log1p(len(situation.candidates)) / log1p(len(shelf.table)),
        min(len(memory.settled) / MAX_QUESTIONS, 1),
        memory.closed,
    ]
