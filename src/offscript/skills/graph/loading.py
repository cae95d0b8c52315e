"""A graph skill built from its file."""

import re
from collections.abc import Collection, Iterator, Sequence

from jinja2 import Template, TemplateSyntaxError, meta, nodes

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
    spec = document.parse(GraphSpec)
    own = ("topic", "mine")
    misplaced = [
        ("states", name, key) for name, one in spec.states.items() for key in own if getattr(one, key)
    ]
    for keys in [("trivia",)] if spec.trivia else misplaced:
        raise BotError(document.place(*keys), f"only a sub-dialogue of a topics skill takes {keys[-1]!r}")
    return build_graph(document.path.stem, document, spec, workshop)


def build_graph(
    stem: str, document: Document, spec: GraphSpec, workshop: Workshop, names: Collection[str] = ()
) -> Loaded:
    """`names` are what its texts and conditions can use besides the usual."""
    check(document, spec, workshop)
    title = spec.title or stem.replace("_", " ")
    variables = [*map(identifier, workshop.variables.specs), *names]
    if spec.when is not None:
        known = ["today", "now", *variables, *workshop.actions]
        if fault := fault_in(spec.when, known, is_condition=True) or _uncalled(
            f"{{{{ {spec.when} }}}}", {*workshop.actions} - {*variables}
        ):
            raise BotError(document.place("when"), f"when: {fault}")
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
        states[name] = State(
            name, state, edges_of(state), _templates(document, spec, name, variables, workshop.actions), plan
        )

    errands = {name: state for name, state in spec.states.items() if state.action in ACTIONS}
    desk = Desk(errands, workshop.grammar) if errands else None
    skill = GraphSkill(
        stem, title, spec, states, starts_of(spec), _matcher(stem, document, spec, workshop), desk, workshop
    )
    fallbacks = (
        (Switch(stem), GoTo(name, is_fallback=True)) for name, state in spec.states.items() if state.fallback
    )
    return Loaded(skill, steps=steps, enabled=spec.enabled, last_resort=next(fallbacks, ()))


def _matcher(stem: str, document: Document, spec: GraphSpec, workshop: Workshop) -> Matcher:
    examples = [
        (words, name)
        for name, state in spec.states.items()
        for words in map(words_of, state.examples)
        if words
    ]
    similarity: Similarity | None = None
    if phrases := [words for words, _ in examples]:
        name = f"graph.{stem}"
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
    document: Document, spec: GraphSpec, name: str, variables: Sequence[str], functions: Collection[str]
) -> dict[str, Template]:
    slots = {key for state in spec.states.values() for key in state.steps} - {*variables}
    known = {"today", "now", *slots, *variables, *OF_THE_TURN}
    functions = {*functions} - known
    for index, branch in enumerate(spec.states[name].then):
        if branch.when is None:
            continue
        fault = fault_in(branch.when, sorted(known | functions), is_condition=True)
        if fault := fault or _uncalled(f"{{{{ {branch.when} }}}}", functions):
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
        if fault := _uncalled(text, functions):
            refuse(document, name, (key,), fault)
        if unknown := sorted(used - known - functions):
            refuse(
                document,
                name,
                (key,),
                f"no step is called {unknown[0]!r}; {suggest(unknown[0], sorted(known))}",
            )
    return templates


def _uncalled(template: str, functions: Collection[str]) -> str | None:
    """A function that is only named would always hold, and be said as its address."""
    if not any(name in template for name in functions):
        return None
    tree = JINJA.parse(template)
    called = [call.node for call in tree.find_all(nodes.Call) if not (call.args or call.kwargs)]
    for node in tree.find_all(nodes.Name):
        if node.name in functions and not any(node is one for one in called):
            return f"{node.name} is a function of actions.py; write {node.name}()"
    return None
