"""The policy consulted, and its decision carried out."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.dialogue.acts import say
from offscript.dialogue.moves import Move
from offscript.skills.catalog.asking import ask_about
from offscript.skills.catalog.discrepancy import Discrepancy
from offscript.skills.catalog.exchange import Exchange
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.memory import Memory, Question
from offscript.skills.catalog.offering import offer, widen_to_kin
from offscript.skills.catalog.policy.decisions import Decision, Track
from offscript.skills.catalog.policy.situation import Situation, gist_of
from offscript.skills.catalog.wording import columns_stated


def propose(
    turn: Exchange, newest: Sequence[Constraint] = (), moves: Sequence[Move] = (), *, keep: bool = False
) -> None:
    """Ask or offer, as the policy sees fit. With `keep`, an offer that still matches stays on the table."""
    widen_to_kin(turn)
    follow(turn, decide(turn, moves, newest), newest, keep=keep)


def decide(turn: Exchange, moves: Sequence[Move], newest: Sequence[Constraint] = ()) -> Decision:
    context = turn.context
    turn.decision = turn.policy.choose(
        Situation(turn.shelf, turn.memory, moves, newest, context.sentiment, context.rng)
    )
    return turn.decision


def follow(turn: Exchange, decision: Decision, newest: Sequence[Constraint] = (), *, keep: bool) -> None:
    match decision:
        case Decision("specification", column):
            _invite(turn, column)
        case Decision("request", str(column)):
            ask_about(turn, column)
        case Decision("inform", str(column)) if turn.offer is not None:
            turn.state(turn.offer, [column])
        case Decision("confirm", str(column)) if wishes := turn.memory.goal.on(column):
            turn.ask(Question("check", column, wishes), "ask.check", wishes=turn.wishes(wishes))
        case Decision("done"):
            turn.acts.append(say("goodbye"))
        case Decision("salutation"):
            turn.acts.append(say("greet"))
        case _:
            offer(turn, newest, keep=keep, then_ask=decision.column)


def _invite(turn: Exchange, column: str | None) -> None:
    memory = turn.memory
    if memory.discrepancy == Discrepancy.GOAL:
        turn.ask(Question("objection"), "ask.objection")
    elif memory.goal.constraints:
        turn.ask(Question("needs"), "ask.else")
    elif column is None or column in memory.settled:
        turn.ask(Question("needs"), "ask.needs")
    else:
        ask_about(turn, column)
        turn.closing.append(turn.act("ask.or_needs"))


def tracked(turn: Exchange, before: Memory, moves: Sequence[Move]) -> Memory:
    """The memory at the end of a turn, with what a policy needs to know of that turn in the next."""
    memory, track = turn.memory, turn.memory.track
    price = [turn.shelf.price.header] if turn.shelf.price and memory.offer in memory.seen else []
    told = (*(track.told if memory.offer == before.offer else price), *columns_stated(turn.acts))
    is_repeat = turn.decision is not None and turn.decision == track.decision
    track = Track(track.turns + 1, turn.decision, is_repeat, gist_of(moves), tuple(dict.fromkeys(told)))
    return replace(memory, track=track)
