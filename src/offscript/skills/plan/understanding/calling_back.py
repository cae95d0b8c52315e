"""What is said to a plan that is not in focus, and would mean something else to the skill that is."""

from offscript.dialogue.moves import Begin, Cancel, Move
from offscript.orders import Unpicked
from offscript.skills.plan.moves import Recall, Refuse, TooLate
from offscript.skills.plan.understanding.deviations import deviations
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import stance_of


def called_back(message: Message) -> list[Move]:
    """'Back to my order', 'cancel the booking', 'drop the Aero' and, too late, 'my email was wrong'."""
    memory, root = message.scene.memory, message.scene.sheet.root
    named = [mention for mention in message.mentions if mention.is_strong and not mention.weight(root)]
    if memory.stage == "committed":
        details = [one for one in message.scene.steps if one.node.type in ("text", "email", "phone")]
        is_of_a_detail = any(mention.weight(one) for mention in named for one in details)
        return [TooLate()] if is_of_a_detail and message.has("change") else []
    if message.strays(message.whole) or message.findings:
        return []
    if named:
        is_by_value = all(isinstance(key, str) for one in named for key in one.weights) and not any(
            one.is_by_place for one in named
        )
        moves = deviations(message, message.segments) if is_by_value and message.has("refuse") else []
        return [move for move in moves if isinstance(move, Refuse)]
    is_titled, stance = bool(message.mentions), stance_of(message, message.whole)
    is_picking = (memory.asked or "").startswith("item")
    has_enough = message.has("enough") and (not is_picking or message.says("no", "not"))
    if (
        stance == "resume"
        or (is_titled and message.has("jump", "undo"))
        or (has_enough and message.says("deal"))
    ):
        return [Unpicked() if is_picking else Begin()]
    if is_titled and stance in ("cancel", "refuse"):
        return [Cancel()]
    return [Recall("")] if stance == "summary" or (is_titled and stance == "recall") else []
