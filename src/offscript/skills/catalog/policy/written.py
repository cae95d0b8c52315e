"""The default policy."""

from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.policy.narrowing import best_question
from offscript.skills.catalog.policy.situation import Situation

MAX_QUESTIONS = 2


class Written:
    """Offer as soon as there is anything to go on.

    From then on it asks nothing: an offer draws out a hidden preference in fewer turns than a question does.
    """

    def choose(self, situation: Situation) -> Decision:
        shelf, memory = situation.shelf, situation.memory
        if owed := situation.owed:
            return owed
        if memory.goal.constraints or memory.seen or len(memory.settled) >= MAX_QUESTIONS:
            return Decision("result")
        unasked = (column.header for column in shelf.featured if column.header not in memory.settled)
        if column := best_question(shelf, unasked, situation.candidates):
            return Decision("request" if memory.settled else "specification", column)
        return Decision("result")
