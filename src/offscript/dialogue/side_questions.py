"""Side questions and bad news, which are answered beside whatever else a message does."""

from dataclasses import dataclass, replace

from offscript.dialogue.agenda import Agenda
from offscript.dialogue.expectations import Skills, interpret, is_awaited, is_chat, is_firm
from offscript.dialogue.ladder import Answer, Ladder
from offscript.dialogue.moves import Move, Switch
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.reading import Clause, Reading

MAX_CLAUSES = 6

Moves = tuple[Move, ...]


@dataclass(frozen=True)
class Asides:
    ladder: Ladder
    skills: Skills
    agenda: Agenda
    context: Context
    is_chatting: bool

    def taken_from(self, reading: Reading, moves: Moves) -> tuple[Moves, list[Answer]]:
        """The moves that remain once the responders have had their share, and their answers."""
        if not reading.tokens or reading.fields or any(move.quotes for move in moves):
            return moves, []
        is_compound = 1 < len(reading.clauses) <= MAX_CLAUSES
        if is_compound and (answers := self._by_clause(reading, moves)):
            return self._with_the_rest(reading, moves, answers)
        if not (whole := self._answer(reading, moves, is_heard=bool(moves))):
            return moves, []
        # 'No phone, can I pay by card?' is an answer too, though its question was known only from the whole.
        is_an_answer = is_compound and is_awaited(self.skills, self.agenda, moves)
        return tuple(move for move in moves if is_an_answer and not move.is_question), [whole]

    def _by_clause(self, reading: Reading, moves: Moves) -> dict[Clause, Answer]:
        answers = {}
        for clause in reading.clauses:
            if not (reading.asks(clause) or any(map(clause.overlaps, reading.troubles))):
                continue
            part = replace(reading.part([clause]), told={})
            heard = interpret(self.skills, self.agenda, part)
            found = self._answer(part, heard, is_heard=bool(moves))
            if self.is_chatting and moves and not (found or heard) and _expects_an_answer(part):
                # A chat would take the rest for an answer, and pass the question over in silence.
                found = self.ladder.climb([*self.ladder.lower, *self.ladder.last], part, self.context)
            # Only as a whole does a message ask for the way back.
            if found and not found.response.resumes:
                answers[clause] = found
        return answers

    def _with_the_rest(
        self, reading: Reading, whole: Moves, by_clause: dict[Clause, Answer]
    ) -> tuple[Moves, list[Answer]]:
        # The 'if I do not like it' of 'can I return it if I do not like it?' belongs to the question.
        openings = {cue.start for cue in reading.cues if cue.kind in ("condition", "reason")}
        tails = openings & {clause.end for clause in by_clause if reading.asks(clause)}
        left = [clause for clause in reading.clauses if clause not in by_clause and clause.start not in tails]
        answers = list(by_clause.values())
        if not left:
            return (), answers
        rest = replace(reading.part(left), topics={})
        # The 'ok' of 'ok, but do you ship to Spain?' places no order.
        may_commit = any(move.commits for move in whole)
        moves = tuple(
            one for one in interpret(self.skills, self.agenda, rest) if may_commit or not one.commits
        )
        if _are_worth_making(moves, answers):
            return moves, answers
        is_news = rest.told and not reading.troubles
        noted = self.ladder.climb(self.ladder.upper, rest, self.context) if is_news else None
        return (), [noted, *answers] if noted else answers

    def _answer(self, part: Reading, heard: Moves, *, is_heard: bool) -> Answer | None:
        """`is_heard` is whether a skill hears anything in the whole. If not, lower responders can wait."""
        asks = any(map(part.asks, part.clauses))

        def will_do(response: Response) -> bool:
            # 'It arrived damaged' may be the very answer that a plan is waiting for.
            is_free = asks or not is_awaited(self.skills, self.agenda, heard) or response.interrupts
            return not is_firm(heard) or (response.sure and is_free)

        found = self.ladder.climb(self.ladder.upper, part, self.context, will_do)
        if found or not (is_heard and asks):
            return found
        return self.ladder.climb(self.ladder.lower, part, self.context, lambda response: response.sure)


def _expects_an_answer(part: Reading) -> bool:
    """'You know?' and 'who does not?' do not."""
    return len(part.tokens) > 2 and part.has("question") and part.word(len(part.tokens) - 1) != "not"


def _are_worth_making(moves: Moves, answers: list[Answer]) -> bool:
    """Beside an answer, a chat's guess is not. Beside bad news, neither is its next quip, nor any guess."""
    own = [move for move in moves if not isinstance(move, Switch)]
    if any(answer.response.is_grave for answer in answers):
        return is_firm(own) and not all(move.is_remark for move in own)
    return bool(own) and (is_firm(own) or not is_chat(own))
