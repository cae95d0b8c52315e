"""A whole message turned into the catalog's moves, clause by clause."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.dialogue.moves import Complain, Move
from offscript.language.grades import Degree
from offscript.language.quantities import Quantity
from offscript.language.reading import Reading
from offscript.skills.catalog.discrepancy import Discrepancy, detect
from offscript.skills.catalog.memory import Memory, Question
from offscript.skills.catalog.moves import (
    Accept,
    AskAbout,
    Browse,
    Close,
    Constrain,
    Drop,
    GoBack,
    Hold,
    ListItems,
    Object,
    Praise,
    Raise,
    Reject,
    Select,
    WishUnknown,
)  # fmt: skip
from offscript.skills.catalog.understanding import questions
from offscript.skills.catalog.understanding.acceptance import about_orders, acceptance, is_qualified
from offscript.skills.catalog.understanding.guessing import Guessing
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.references import Reference, in_view, references
from offscript.skills.catalog.understanding.scanner import Scanner
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.senses import (
    Attribute,
    Grade,
    Label,
    Mention,
    Name,
    Noun,
    Unknown,
)
from offscript.skills.catalog.understanding.vocabulary import Vocabulary
from offscript.skills.catalog.understanding.wishes import column_in, wishes

MAX_LISTED = 10
# Acts that are for the core or a responder, unless the message also says something of the table.
NOT_SHOPPING = (
    "greet",
    "thank",
    "goodbye",
    "help",
    "person",
    "service",
    "restart",
    "quit",
    "undo",
    "repeat",
    "summarise",
    "why",
    "complain",
)


class Listener:
    def __init__(self, vocabulary: Vocabulary, guessing: Guessing) -> None:
        self._vocabulary = vocabulary
        self._guessing = guessing
        self._scanner = Scanner(vocabulary, guessing)
        self.wordlist = vocabulary.wordlist

    def names_the_goods(self, reading: Reading) -> bool:
        found = self._vocabulary.phrases.find(reading.tokens)
        return any(isinstance(sense, Noun) for _, senses in found for sense in senses)

    def hear(self, reading: Reading, memory: Memory) -> list[Move]:
        scene = self._scene(memory)
        passages = Passage.split(reading, self._scanner.scan(reading, scene.asked))
        keys = scene.shelf.table.keys
        named = tuple(
            keys[row] for p in passages for name in p.of(Name) if not name.guessed for row in name.sense.rows
        )
        if move := about_orders(reading, passages, memory, named):
            return [move]
        heard: list[tuple[Passage, list[Move]]] = []
        for passage in passages:
            moves = [] if _is_aside(passage, scene) else self._clause(passage, scene)
            heard.append((passage, moves))
            spoken_of = [m.sense.columns[0] for m in passage.of(Attribute) if not m.guessed]
            scene = replace(
                scene, topic=next(filter(None, [*map(column_in, moves[::-1]), *spoken_of]), scene.topic)
            )
        moves = _settle(heard) or _by_act(reading, passages, memory)
        states_a_wish = any(isinstance(move, Constrain | Raise | WishUnknown) for move in moves)
        match detect(reading, states_a_wish=states_a_wish):
            case Discrepancy.GOAL if (
                moves and scene.yardstick and not isinstance(moves[0], Accept | Hold | AskAbout)
            ):
                return [Object(), *moves]
            case Discrepancy.GENERAL if not moves:
                return [Complain()]
        return moves

    def _scene(self, memory: Memory) -> Scene:
        rows = self._vocabulary.shelf.table.rows
        shown = (memory.offer,) if memory.offer else memory.listed
        return Scene(self._vocabulary, memory, memory.topic, tuple(rows[key] for key in shown))

    def _clause(self, passage: Passage, scene: Scene) -> list[Move]:
        pointed = references(passage, scene)
        left = passage.without(pointed)
        items = tuple(dict.fromkeys(key for reference in pointed for key in reference.items))
        if accepted := acceptance(passage, pointed):
            return [accepted, *wishes(left, scene)] if isinstance(accepted, Accept) else [accepted]
        if items and scene.topic and _is_same_question(left, scene):
            return [AskAbout(items, (scene.topic,))]
        if not passage.has("condition"):
            if compared := questions.comparison(passage, scene, pointed):
                return [compared]
            if not pointed and (ranged := questions.range_question(passage, scene)):
                return [
                    *(
                        move
                        for move in wishes(passage, scene)
                        if isinstance(move, Constrain) and passage.of(Label)
                    ),
                    ranged,
                ]
            if (
                (items or scene.yardstick)
                and not _asks_for_list(left)
                and questions.is_question(passage, pointed)
            ):
                if (
                    not items
                    and passage.has("all of them")
                    and not passage.has("it")
                    and len(in_view(scene)) > 1
                ):
                    items = in_view(scene)
                asked = questions.question(left, scene, items, self._guessing)
                if asked or not pointed:
                    return [asked] if asked else []
        return self._wishing(passage, scene, pointed)

    def _wishing(self, passage: Passage, scene: Scene, pointed: list[Reference]) -> list[Move]:
        """A clause that neither asks nor orders: wishes, and items taken up, turned down or measured against."""
        moves: list[Move] = []
        is_returning = passage.has("back") or passage.clause.act("back") > 0.4
        for reference in pointed:
            rows = tuple(scene.shelf.table.rows[key] for key in reference.items)
            is_refused = passage.negated(reference) or passage.vetoed(reference)
            is_criticised = passage.after(reference, "is", within=1) and passage.has("too", "rather")
            if passage.before(reference, "than", "similar", "same", within=3) or is_criticised:
                scene = replace(scene, yardstick=rows)
            elif is_refused and not reference.described:
                moves.append(Reject(reference.items))
            elif not reference.described or is_returning or (scene.memory.offer is None and not is_refused):
                is_to_order = scene.memory.question == Question("which_to_order") and reference.items
                moves.append(Accept(reference.items) if is_to_order else Select(reference.items))
            else:
                continue
            passage = passage.without([reference])
        if _asks_for_list(passage):
            counted = _count(passage)
            moves.append(ListItems(int(counted[0].amounts[0].value) if counted else None))
            passage = passage.without(
                [*counted, *(m for m in passage.of(Grade) if _is_about_the_list(passage, m))]
            )
        if (
            any(isinstance(move, Select) for move in moves)
            and not passage.of(Label)
            and not passage.has("too")
        ):
            return moves
        stated = wishes(passage, scene)
        if (
            passage.has("another")
            and scene.yardstick
            and not moves
            and passage.clause.act("done", "indifferent") < 0.5
        ):
            moves += [Reject()] * (not passage.of(Attribute) or not stated)
        return [*stated, *moves]


def _is_same_question(left: Passage, scene: Scene) -> bool:
    """'And the first?', straight after an answer."""
    opening = left.word(left.clause.start), left.word(left.clause.start + 1)
    is_elliptical = opening[0] == "and" or opening in (("what", "about"), ("how", "about"))
    return (
        is_elliptical
        and not left.mentions
        and scene.memory.question is None
        and not left.has("buy", "details")
    )


def _count(passage: Passage) -> list[Quantity]:
    """The 3 of 'show me 3 phones' and 'top 3'."""
    return [
        quantity
        for quantity in passage.quantities
        if quantity.amounts[0].unit is None
        and 1 < quantity.amounts[0].value <= MAX_LISTED * 3
        and (
            isinstance(passage.at(quantity.end), Noun | Grade | Label)
            or passage.after(quantity, "list")
            or passage.word(quantity.end)
            in ("", "of", "to", "that", "please", "matches", "suggestions", "items")
        )
        and (
            passage.before(quantity, "list", "request", within=2)
            and not passage.before(
                quantity, "below", "above", "at most", "at least", "around", "than", "introduces"
            )
            or passage.after(quantity, "list")
            or (
                passage.clause.act("list") > 0.6
                and len(passage.quantities) == 1
                and not passage.has("below", "above", "at most", "at least", "around", "than")
                and not passage.of(Attribute)
            )
        )
        and (passage.word(quantity.start - 1) not in ("for", "size", "a"))
    ][:1]


def _is_about_the_list(passage: Passage, grade: Mention[Grade]) -> bool:
    """'A few more options' asks for no more of anything else."""
    return grade.sense.column is None and not isinstance(passage.at(grade.end), Attribute)


def _asks_for_list(passage: Passage) -> bool:
    plural = [m for m in passage.of(Noun) if m.sense.plural]
    if passage.has("count"):
        is_of_one = passage.has("it", "availability") or passage.of(Attribute)
        return bool(plural) or (passage.has("overall", "asks") and not is_of_one)
    act = passage.clause.act("list")
    if passage.has("details", "comes in") or (passage.has("it") and passage.opens_with("question", "asks")):
        return False
    is_shown = bool(plural) and passage.word(
        (passage.opens_with("request", "question") or passage.clause).start
    ) in ("show", "what", "which")
    return (
        (passage.has("list") and act > 0.12)
        or act > 0.6
        or (act > 0.25 and is_shown)
        or bool(_count(passage))
    )


def _is_aside(passage: Passage, scene: Scene) -> bool:
    """Whether a clause is about something else, though a word of it may be the table's: 'how tall is Everest'."""
    act = passage.clause.act
    strays = [m for m in passage.mentions if m.guessed]
    if act("thank", "greet", "goodbye") > 0.8 and not (
        passage.of(Label) or passage.of(Noun) or passage.quantities
    ):
        return True
    if passage.of(Noun) and passage.has("request"):
        return False
    is_on_topic = (
        passage.has("it")
        or passage.of(Noun)
        or passage.has("want", "request", "condition")
        or references(passage, scene)
    )
    if is_on_topic and not (strays and act("other") > 0.75):
        return (
            act("service") > 0.6
            and not any(isinstance(m.sense, Attribute | Label) and not m.guessed for m in passage.mentions)
            and not passage.has("condition")
        )
    if act("service") > 0.5 and (strays or not passage.mentions):
        return True
    is_named = any(
        passage.reading.tokens[m.start].capital or passage.before(m, "is", within=2) for m in strays
    )
    if passage.opens_with("question") and strays and (is_named and act("other") > 0.1):
        return True
    is_anchored = bool(passage.of(Label) or passage.of(Attribute)) and not passage.opens_with("question")
    return bool(strays) and act("other") > (0.75 if is_anchored else 0.4) and len(passage.clause) > 2


def _settle(heard: list[tuple[Passage, list[Move]]]) -> list[Move]:
    """Join the clauses' moves. Beside an acceptance, wishes are its conditions."""
    moves = _without_echoes(list(dict.fromkeys(move for _, own in heard for move in own)))
    accepted = [move for move in moves if isinstance(move, Accept)]
    if any(isinstance(move, Hold) for move in moves) or (
        accepted and any(isinstance(m, Reject) and not m.items for m in moves) and not accepted[0].items
    ):
        return [move for move in moves if not isinstance(move, Accept)]
    if not accepted:
        return moves
    conditions = tuple(move.constraint for move in moves if isinstance(move, Constrain))
    unsettled = [
        passage
        for passage, own in heard
        if not any(isinstance(move, Constrain) for move in own)
        and not (any(isinstance(m, Accept) for m in own) and not passage.has("condition", "retraction"))
    ]
    unknown = [move for move in moves if isinstance(move, WishUnknown)]
    is_clear = (
        any(move.clear for move in accepted)
        and not is_qualified(
            unsettled, next(passage.clause.start for passage, own in heard if accepted[0] in own)
        )
        and not unknown
    )
    selected = [move.items for move in moves if isinstance(move, Select)]
    items = next(filter(None, [*(move.items for move in accepted), *selected]), ())
    asked = [move for move in moves if isinstance(move, AskAbout)]
    return [
        *unknown,
        *asked,
        Accept(items, conditions, is_clear and not any(move.tests or move.unknown for move in asked)),
    ]


def _without_echoes(moves: list[Move]) -> list[Move]:
    """Leave out what the message says again more exactly: 'something recent, from 2016' is one wish."""
    wished = [move.constraint for move in moves if isinstance(move, Constrain)]
    exact = {wish.column for wish in wished if not wish.is_soft and not wish.relative}
    pinned = {wish.column for wish in wished if wish.op == "in"}
    is_holding = Hold() in moves

    def is_echo(move: Move) -> bool:
        match move:
            case Constrain(wish, "unless stated"):
                return is_holding or wish.column in exact
            case Constrain(wish) if wish.op in ("high", "low") or wish.relative:
                last = [other for other in wished if other.column == wish.column][-1]
                first = next(other for other in wished if other.column == wish.column)
                is_reversal = wish.is_soft and {first.op, wish.op} == {"high", "low"}
                return (
                    wish.column in (pinned if wish.extreme else exact)
                    or (wish.relative and last.op == "near")
                    or is_reversal
                )
            case Raise(column):
                return any(wish.column == column for wish in wished) or any(
                    isinstance(other, Drop | Reject | Accept | Select | ListItems) for other in moves
                )
        return move in (AskAbout(), AskAbout(unknown="")) and len(moves) > 1 and not wished

    return [move for move in moves if not is_echo(move)]


def _by_act(reading: Reading, passages: Sequence[Passage], memory: Memory) -> list[Move]:
    """The move of a message that names nothing in the table, from its act alone."""
    act, asked = reading.act.top, memory.question.column if memory.question else None
    has_shown = bool(memory.offer or memory.listed)
    names_goods = any(passage.of(Noun) for passage in passages)
    if (
        reading.has("forget")
        and not any(passage.of(Unknown) for passage in passages)
        and act not in NOT_SHOPPING
        and (column := asked or memory.topic)
        and act != "reject"
    ):
        return [Drop(column)]
    if reading.act(act) < 0.25 and not names_goods:
        return []
    match act:
        case "browse":
            return [Close() if reading.has("recommend") and (asked or has_shown) else Browse()]
        case "need" | "greet" if names_goods or (
            act == "need" and reading.has("want", "request") and reading.act(act) > 0.5
        ):
            return [Reject()] if has_shown and _wants_better(passages) else [Browse()]
        case "indifferent":
            return [Drop(asked)] if asked and not reading.has("recommend") else [Close()]
        case "done":
            return [Close()]
        case "deny" if not has_shown or asked:
            return [Drop(asked)] if asked else [Close()]
        case "reject" | "deny" if has_shown:
            return [Reject()]
        case "feedback" if has_shown:
            return [Object()]
        case "praise" | "affirm" if has_shown:
            return [Praise()]
        case "accept" if has_shown and not reading.has("not"):
            return [Accept(clear=False)]
        case "hold":
            return [Hold()]
        case "back":
            return [GoBack()]
        case "list":
            return [ListItems()]
        case "ask" if not has_shown and any(
            passage.of(Attribute) or passage.has("it") for passage in passages
        ):
            return [AskAbout()]
    return []


def _wants_better(passages: Sequence[Passage]) -> bool:
    return any(m.sense.degree == Degree.COMPARATIVE for passage in passages for m in passage.of(Grade))
