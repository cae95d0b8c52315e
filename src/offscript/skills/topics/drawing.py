"""Which sub-dialogue comes next."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from offscript.dialogue.skill import Context
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.memory import Memory, Running, Subject
from offscript.skills.topics.subjects import Subjects
from offscript.spec.feeds import NEWS
from offscript.spec.topics import Role, TopicsSpec


class Drawing:
    def __init__(
        self,
        spec: TopicsSpec,
        atlas: Atlas,
        subjects: Subjects,
        dialogues: Mapping[str, GraphSkill],
        trivia: Mapping[str | None, int],
        objection: Callable[[str], str | None],
    ) -> None:
        """`trivia` is how many may come in a row, for the variants that have a limit of their own."""
        self._spec = spec
        self._atlas = atlas
        self._subjects = subjects
        self._dialogues = dialogues
        self._trivia = trivia
        self._objection = objection

    def near(self, memory: Memory, context: Context, *, is_fresh: bool = False) -> Running | None:
        """From the subject's node or a more general one. A fresh subject gets one about itself first."""
        subject, atlas = memory.subject, self._atlas
        if subject == Subject():
            return None
        has_a_thing = bool(subject.entity or subject.name)
        drawn = []
        for topic, distance in atlas.distances(subject.topic).items():
            node = atlas.topics[topic]
            is_aside = topic in atlas.plain if has_a_thing else distance > 0
            for name in node.dialogues if subject.entity or not node.types else ():
                # Sorted by such times, they come in the order of weighted draws without replacement.
                wait = (
                    context.rng.expovariate(1) * len(node.dialogues) * self._spec.falloff ** -min(distance, 9)
                )
                drawn.append((is_fresh and is_aside, wait, name, topic))
        may_be_trivia = memory.trivia < self._trivia.get(context.visitor.variant, self._spec.trivia)
        fresh = (
            running
            for *_, name, topic in sorted(drawn)
            if may_be_trivia or not self._dialogues[name].spec.trivia
            if (running := self._prepared(name, topic, memory, context))
            if running.marks[0] not in memory.done
        )
        return self._first_to_start(fresh, memory, context)

    def asked_for(self, name: str, memory: Memory, context: Context) -> Running | None:
        """It may have run before, and no limit on trivia holds."""
        topic = next(topic for topic, node in self._atlas.topics.items() if name in node.dialogues)
        if self._atlas.topics[topic].types and topic not in self._atlas.distances(memory.subject.topic):
            return None
        running = self._prepared(name, topic, memory, context)
        return self._first_to_start(iter([running] if running else []), memory, context)

    def welcome(self, memory: Memory, context: Context) -> Running | None:
        fresh = (one for one in self._of_role("welcome", context) if one.topic not in memory.done)
        return self._first_to_start((replace(one, marks=(one.topic,)) for one in fresh), memory, context)

    def recommendation(self, memory: Memory, context: Context) -> Running | None:
        """Of a topic that has not been suggested, and has something left; first one that has not come up."""
        current = self._atlas.distances(memory.subject.topic)
        left = {
            topic: share
            for topic in self._atlas.plain
            if topic not in current and suggested(topic) not in memory.done
            if (share := self._share_left(topic, memory))
        }
        if not left:
            return None
        topic = context.rng.choice([topic for topic, share in left.items() if share == max(left.values())])
        wordings = (
            replace(one, suggestion=topic, marks=(one.dialogue, suggested(topic)))
            for one in self._of_role("recommendation", context)
        )
        order = {mark: place for place, mark in enumerate(memory.done)}
        return self._first_to_start(
            iter(sorted(wordings, key=lambda one: order.get(one.dialogue, -1))), memory, context
        )

    def names(self, running: Running, subject: Subject, named: list[str], context: Context) -> dict[str, Any]:
        """What the texts and conditions of a sub-dialogue can use."""
        is_about_the_topic = self._atlas.topics[running.topic].role == "generic" and subject.topic
        if is_about_the_topic and not (subject.entity or subject.name):
            subject = Subject(name=self._atlas.title(str(subject.topic)))
        return {
            "entity": self._subjects.things(subject, named),
            "mention": self._subjects.things(Subject(), named),
            "mine": "",
            "history": _history(context),
            "trivia": running.trivia or "",
            "suggestion": self._atlas.title(running.suggestion) if running.suggestion else "",
        }

    def _of_role(self, role: Role, context: Context) -> list[Running]:
        topic = self._atlas.roles.get(role)
        own = [Running(name, topic) for name in self._atlas.topics[topic].dialogues] if topic else []
        return context.rng.sample(own, len(own))

    def _share_left(self, topic: str, memory: Memory) -> float:
        own = self._atlas.topics[topic].dialogues
        return sum(name not in memory.done for name in own) / max(len(own), 1)

    def _prepared(self, name: str, topic: str, memory: Memory, context: Context) -> Running | None:
        subject, is_serious = memory.subject, name in self._spec.serious
        if topic in self._atlas.plain and not self._dialogues[name].spec.trivia:
            running = Running(name, topic, marks=(name,))
        else:
            running = Running(
                name, topic, marks=(f"{name} {subject.entity or subject.name or subject.topic}",)
            )
        if not is_serious and self._subjects.things(subject, []).is_grave:
            return None
        if (collection := self._dialogues[name].spec.trivia) is None:
            return running
        untold = [
            one
            for one in self._subjects.articles(subject, collection.casefold().replace("_", " "))
            if one.key not in memory.done
        ]
        if collection.casefold() != NEWS:
            context.rng.shuffle(untold)
        fitting = (one for one in untold if is_serious or not self._subjects.touches_on_grief(one))
        article = next((one for one in fitting if not self._objection(one.text)), None)
        return replace(running, trivia=article.text, marks=(*running.marks, article.key)) if article else None

    def _first_to_start(self, choices: Iterator[Running], memory: Memory, context: Context) -> Running | None:
        for running in choices:
            own = replace(context, names=self.names(running, memory.subject, [], context))
            if self._dialogues[running.dialogue].permit(own) is not None:
                return running
        return None


def suggested(topic: str) -> str:
    """The mark of a topic that is not to be suggested again."""
    return f"{topic}?"


def _history(context: Context) -> str:
    said = [text for turn in context.recent for text in (turn.message, turn.reply)]
    return "\n".join([*said, context.reading.text if context.reading else ""])
