"""The seven kinds of action (Tiwari et al., section 5.5), and what a policy remembers of its own."""

from dataclasses import dataclass
from typing import Literal, get_args

Kind = Literal["specification", "request", "inform", "confirm", "result", "done", "salutation"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Decision:
    """One of:

    - `specification`: ask what the shopper wants, with a question on `column` to start them off;
    - `request`: ask what they want of `column`;
    - `inform`: tell the offer's `column`;
    - `confirm`: check that their wish for `column` was heard right;
    - `result`: offer the best item, and then ask about `column`, if there is one;
    - `done`: order the offer if it has just been accepted, and else say goodbye;
    - `salutation`: greet.
    """

    kind: Kind
    column: str | None = None


@dataclass(frozen=True)
class Track:
    """The course of a search so far."""

    turns: int = 0
    decision: Decision | None = None
    """The latest."""
    is_repeat: bool = False
    """Whether that was also the one before it."""
    heard: str = ""
    """The gist of the shopper's last message."""
    told: tuple[str, ...] = ()
    """The offer's columns that have been stated."""
