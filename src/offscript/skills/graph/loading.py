"""A graph skill built from its file."""

import re
from collections.abc import Iterator, Sequence

from jinja2 import Template, TemplateSyntaxError, meta

from offscript.dialogue.moves import GoTo, Switch
from offscript.errors import BotError
from offscript.language.tokens import words_of
from offscript.skills.deeds.templates import fault_in
from offscript.skills.graph.checking import check, edges_of, refuse, starts_of
from offscript.skills.graph.intents import Intents
from offscript.skills.graph.matching import Matcher
from offscript.skills.graph.patterns import Pattern
from offscript.skills.graph.similarity import ByMeaning, ByWords, Similarity
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.graph.states import State, texts_of
from offscript.skills.loading import Loaded, Workshop
from offscript.skills.plan.loading import build_plan
from offscript.skills.plan.scopes import JINJA
from offscript.skills.plan.skill import PlanSkill
from offscript.skills.reminders.desk import Desk
from offscript.skills.reminders.requests import ACTIONS
from offscript.spec.documents import Document, suggest
from offscript.spec.graph import GraphSpec
from offscript.spec.plan import PlanSpec
from offscript.spec.variables import OF_THE_TURN, identifier

_IN_SINGLE_BRACES = re.compile(r"(?<!{){ *(\w+) *}")


def load_graph(document: Document, workshop: Workshop) -> Loaded:
    spec, stem = document.parse(GraphSpec), document.path.stem
    check(document, spec, workshop)
    title = spec.title or stem.replace("_", " ")
    variables = list(map(identifier, workshop.variables.specs))
    states, steps = {}, {name: document.place("states", name) for name in spec.states}
    for name, state in spec.states.items():
        plan = None
        if state.steps:
            shared = {
                key: getattr(state, key)
                for key in ("examples", "intro", "steps", "constraints", "confirm", "form")
            }
            own = PlanSpec(title=state.title or title, currency=spec.currency, **shared)
            loaded = build_plan(f"{stem}.{name}", document.within("states", name), own, workshop)
            assert isinstance(loaded.skill, PlanSkill)
            plan, steps = (
                loaded.skill,
                steps | {f"{name}.{path}": place for path, place in loaded.steps.items()},
            )
        states[name] = State(name, state, edges_of(state), _templates(document, spec, name, variables), plan)

    errands = {name: state for name, state in spec.states.items() if state.action in ACTIONS}
    desk = Desk(errands, workshop.grammar) if errands else None
    skill = GraphSkill(
        stem, title, spec, states, starts_of(spec), _matcher(document, spec, workshop), desk, workshop
    )
    fallbacks = (
        (Switch(stem), GoTo(name, is_fallback=True)) for name, state in spec.states.items() if state.fallback
    )
    return Loaded(skill, steps=steps, enabled=spec.enabled, last_resort=next(fallbacks, ()))


def _matcher(document: Document, spec: GraphSpec, workshop: Workshop) -> Matcher:
    examples = [
        (words, name)
        for name, state in spec.states.items()
        for words in map(words_of, state.examples)
        if words
    ]
    similarity: Similarity | None = None
    if phrases := [words for words, _ in examples]:
        name = f"graph.{document.path.stem}"
        by_words = spec.matcher == "tfidf"
        similarity = (
            ByWords(phrases) if by_words else ByMeaning(phrases, workshop.encoder, workshop.models, name)
        )
    intents = Intents(
        {name: state.intent for name, state in spec.states.items()}, workshop.repertoire.verdicts
    )
    return Matcher(examples, list(_patterns(document, spec)), intents, similarity, spec.threshold)


def _patterns(document: Document, spec: GraphSpec) -> Iterator[tuple[Pattern, str | None]]:
    for name, texts in (
        (None, spec.ignore),
        *((name, state.patterns) for name, state in spec.states.items()),
    ):
        for index, text in enumerate(texts):
            try:
                yield Pattern.parse(text), name
            except ValueError as error:
                keys = ("states", name, "patterns") if name else ("ignore",)
                raise BotError(document.place(*keys, index), f"{text!r} is no pattern: {error}") from error


def _templates(
    document: Document, spec: GraphSpec, name: str, variables: Sequence[str]
) -> dict[str, Template]:
    slots = {key for state in spec.states.values() for key in state.steps} - {*variables}
    known = {"today", "now", *slots, *variables, *OF_THE_TURN}
    for index, branch in enumerate(spec.states[name].then):
        if branch.when is not None and (fault := fault_in(branch.when, sorted(known), is_condition=True)):
            refuse(document, name, ("then", index), fault)
    templates = {}
    for key, text in texts_of(spec.states[name]):
        try:
            used = meta.find_undeclared_variables(JINJA.parse(text))
            templates[text] = JINJA.from_string(text)
        except TemplateSyntaxError as error:
            refuse(document, name, (key,), f"not a valid template: {error.message}")
        except RecursionError:
            refuse(document, name, (key,), "the template is nested too deeply")
        if lone := known.intersection(_IN_SINGLE_BRACES.findall(text)):
            refuse(document, name, (key,), f"a slot takes two braces, as in {{{{ {min(lone)} }}}}")
        if spec.states[name].generic and used & slots:
            refuse(
                document, name, (key,), f"a generic state may answer before {min(used & slots)!r} is known"
            )
        if unknown := sorted(used - known):
            refuse(
                document,
                name,
                (key,),
                f"no step is called {unknown[0]!r}; {suggest(unknown[0], sorted(known))}",
            )
    return templates
