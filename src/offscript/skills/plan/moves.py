"""What a user can do to a plan."""

from dataclasses import dataclass, field, replace

from pydantic import JsonValue

from offscript.dialogue.acts import Act
from offscript.dialogue.moves import Begin, Enquiry, Guess, Move
from offscript.skills.plan.memory import Option


@dataclass(frozen=True)
class At(Move):
    """A move on one step or sub-plan."""

    path: str
    """'' is the whole plan."""
    guessed: bool = field(default=False, kw_only=True)
    """Whether it was heard among words that the plan does not know, which may be another skill's."""

    @property
    def is_firm(self) -> bool:
        return not self.guessed


@dataclass(frozen=True)
class Give(At):
    """Answer a step: the one asked, one ahead, or one already answered."""

    value: JsonValue


@dataclass(frozen=True)
class GiveHalf(At):
    """Give the day or the time of a step that needs both."""

    half: str


@dataclass(frozen=True)
class Misfit(At):
    """Give something that the step cannot take."""

    reason: Act

    @property
    def is_miss(self) -> bool:
        return True


@dataclass(frozen=True)
class Refuse(At):
    """Skip a step, do without a sub-plan, or remove an entry."""


@dataclass(frozen=True)
class NoMore(At):
    """Close a list."""


@dataclass(frozen=True)
class Deny(At):
    """Say no to a proposed or volunteered value, giving no other."""


@dataclass(frozen=True)
class Unsure(At):
    """Not know, or not mind."""


@dataclass(frozen=True)
class Jump(At):
    """Turn to a part of the plan, taking it up if it is optional. For a list, that is a further entry."""


@dataclass(frozen=True)
class Revisit(At):
    """Want to change something, without saying to what."""


@dataclass(frozen=True)
class Postpone(At):
    pass


@dataclass(frozen=True)
class Explain(At, Enquiry):
    pass


@dataclass(frozen=True)
class Justify(At, Enquiry):
    """Ask why a step is asked."""


@dataclass(frozen=True)
class Recall(At, Enquiry):
    """Ask for the value of a step, or for those of a part."""


@dataclass(frozen=True)
class Keep(Move):
    """Withdraw a wish or a change, and leave things as they were."""


@dataclass(frozen=True)
class Ambiguous(Move):
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Choose(Move):
    """Say which of the options was meant; None for none of them."""

    index: int | None


@dataclass(frozen=True)
class Approve(Move):
    """Confirm the summary."""

    @property
    def commits(self) -> bool:
        return True


@dataclass(frozen=True)
class Pause(Enquiry, Guess):
    """Ask for a moment, or only acknowledge."""


@dataclass(frozen=True)
class MayBegin(Begin, Guess):
    """Show a readiness to start, or to go on."""


@dataclass(frozen=True)
class TooLate(Enquiry):
    """Want to change or cancel a plan that has already had its effects."""


def as_a_guess(move: Move) -> Move:
    return replace(move, guessed=True) if isinstance(move, At) else move


def meant_by(option: Option) -> list[Move]:
    match option.kind:
        case "give":
            return [Give(path, value) for path, value in ({option.path: option.value} | option.along).items()]
        case "half":
            return [GiveHalf(option.path, str(option.value))]
        case "refuse":
            return [Refuse(option.path)]
    return [Revisit(option.path) if option.kind == "revisit" else Jump(option.path)]


def one_of(options: list[Option]) -> list[Move]:
    """The moves of the only option, or else the need to ask which."""
    return [Ambiguous(tuple(options))] if len(options) > 1 else [m for one in options for m in meant_by(one)]
