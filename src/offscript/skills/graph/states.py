"""A graph's states as built, and what each of them says."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Template

from offscript.dialogue.acts import Act, say
from offscript.dialogue.history import unsaid
from offscript.dialogue.skill import Context
from offscript.dialogue.widgets import button, card, quick_replies
from offscript.skills.deeds.performance import Failed
from offscript.skills.plan.skill import PlanSkill
from offscript.spec.graph import ButtonSpec, StateSpec

log = logging.getLogger("offscript")

Names = Mapping[str, Any]
"""The variables, and the slots collected so far, as a template sees them."""


@dataclass(frozen=True)
class State:
    name: str
    spec: StateSpec
    edges: tuple[str, ...]
    templates: Mapping[str, Template]
    """By their text."""
    plan: PlanSkill | None = None

    @property
    def only_speaks(self) -> bool:
        return not (
            self.plan or self.spec.action or self.asks or self.spec.then or self.spec.do or self.keeps
        )

    @property
    def asks(self) -> bool:
        return bool(self.spec.ask or self.spec.prompt)

    @property
    def keeps(self) -> bool:
        return bool(self.spec.set or self.spec.remember)

    def kept(self, texts: Mapping[str, str], names: Names) -> dict[str, str]:
        """A text that comes out empty leaves what was known as it is."""
        return {key: filled for key, text in texts.items() if (filled := self._filled(text, names))}

    def statement(self, names: Names, context: Context) -> list[Act]:
        variants = unsaid(self.spec.say, context.recent)
        acts = self._quoted(context.rng.choice(variants), names) if variants else []
        sends = dict(sent_by(self.spec))
        for one in self.spec.cards:
            title, subtitle, *details = (
                self._filled(text, names) for text in (one.title, one.subtitle, *one.details)
            )
            acts.append(
                card(
                    title,
                    subtitle or None,
                    str(one.image) if one.image else None,
                    details,
                    (_button(own, sends[own]) for own in one.buttons),
                )
            )
        return acts

    def question(self, names: Names) -> list[Act]:
        """With the ways to answer it, which a state can offer without asking anything."""
        answers = [quick_replies(self.spec.quick_replies)] if self.spec.quick_replies else []
        return [
            *self._quoted(self.spec.ask, names),
            *answers,
            *(_button(one, one.label) for one in self.spec.buttons),
        ]

    def _quoted(self, text: str | None, names: Names) -> list[Act]:
        return [say("graph.text", text=filled)] if (filled := self._filled(text, names)) else []

    def _filled(self, text: str | None, names: Names) -> str:
        try:
            return self.templates[text].render(names).strip() if text else ""
        except Failed:
            raise
        except Exception as error:  # A slip in wording must not undo an action that is already done.
            log.error("a text of the state %r failed: %s", self.name, error)
            return ""


def texts_of(spec: StateSpec) -> Sequence[tuple[str, str]]:
    """Each text that is a template, with its key."""
    on_cards = [text for one in spec.cards for text in (one.title, one.subtitle, *one.details)]
    keyed = [
        *(("say", text) for text in spec.say),
        ("ask", spec.ask),
        *(("cards", text) for text in on_cards),
        *(("set", text) for text in spec.set.values()),
        *(("remember", text) for text in spec.remember.values()),
    ]
    return [(key, text) for key, text in keyed if text]


def sent_by(spec: StateSpec) -> list[tuple[ButtonSpec, str]]:
    """Each button with its message. One of several that say 'Choose' adds its card's title."""
    uses = Counter(label for label, _ in {(one.label, one.to) for one in spec.all_buttons})
    return [(one, one.label) for one in spec.buttons] + [
        (
            one,
            f"{one.label} {number if '{' in card.title else card.title}"
            if one.to and uses[one.label] > 1
            else one.label,
        )
        for number, card in enumerate(spec.cards, start=1)
        for one in card.buttons
    ]


def _button(spec: ButtonSpec, sends: str) -> Act:
    return button(spec.label, url=str(spec.url)) if spec.url else button(spec.label, sends=spec.say or sends)
