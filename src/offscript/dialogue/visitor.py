"""What is known of the user, in this conversation and from earlier ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from offscript.dialogue.acts import Act, say
from offscript.dialogue.history import Past

MOST_FACTS = 50
LONGEST_FACT = 100


@dataclass(frozen=True)
class Visitor:
    told: Mapping[str, str] = field(default_factory=dict)
    """What they have said of themselves, under keys such as 'name' and 'dog name'."""
    is_returning: bool = False
    variant: str | None = None
    """The variant of the bot that they get."""

    @property
    def names(self) -> dict[str, object]:
        """As a text or condition sees them."""
        facts = {key.replace(" ", "_"): value for key, value in self.told.items()}
        return facts | {"returning": self.is_returning, "variant": self.variant}


def learning(known: Mapping[str, str], told: Mapping[str, str]) -> dict[str, str]:
    """An empty value forgets its key. Past the limit, the oldest facts go."""
    older = [(key, value) for key, value in known.items() if key not in told]
    newer = [(key[:LONGEST_FACT], value[:LONGEST_FACT]) for key, value in told.items() if value]
    return dict([*older, *newer][-MOST_FACTS:])


def fact(key: str, value: str) -> Act:
    return say("visitor.fact", key=key, value=value)


def acknowledgement(told: Mapping[str, str], recent: Sequence[Past]) -> tuple[Act, ...]:
    """What shows that the most telling of these facts has been heard."""
    key = min(told, key=lambda key: (not key.endswith("name"), key == "pet"), default="pet")
    if key == "pet":  # 'My dog is ill' has more to say than that there is a dog.
        return ()
    if any(told[key] in turn.reply for turn in recent):
        return (say("visitor.reminded", fact=fact(key, told[key])),)
    if key.endswith("name"):
        return (say("visitor.named", name=told[key], companion=key.removesuffix("name").strip()),)
    return (say("visitor.noted", fact=fact(key, told[key])),)
