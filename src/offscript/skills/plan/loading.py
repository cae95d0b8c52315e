"""A plan skill built from its file."""

from offscript.orders import Seller
from offscript.skills.deeds.repertoire import Repertoire
from offscript.skills.deeds.responses import Responses
from offscript.skills.loading import Loaded, Workshop
from offscript.skills.plan.checking import check
from offscript.skills.plan.compiling import Source, compile_plan
from offscript.skills.plan.revisions import STRATEGIES
from offscript.skills.plan.skill import PlanSkill
from offscript.skills.plan.tree import Plan
from offscript.skills.plan.understanding.listener import Listener
from offscript.skills.plan.understanding.vocabulary import Vocabulary
from offscript.skills.plan.validating import as_an_answer
from offscript.spec.documents import Document, suggest
from offscript.spec.plan import PlanSpec, StepSpec


def load_plan(document: Document, workshop: Workshop) -> Loaded:
    return build_plan(document.path.stem, document, document.parse(PlanSpec), workshop)


def build_plan(name: str, document: Document, spec: PlanSpec, workshop: Workshop) -> Loaded:
    source = Source(document)
    spec = spec.model_copy(update={"steps": _with_questions(spec.steps, workshop.responses)})
    plan = compile_plan(name, source, spec, workshop.actions)
    if spec.strategy not in STRATEGIES:
        source.refuse(
            plan.root, ("strategy",), f"no strategy {spec.strategy!r}; {suggest(spec.strategy, STRATEGIES)}"
        )
    _check_sequel(plan, source, workshop)
    _check_names(plan, source, workshop.repertoire)

    def sellers() -> dict[str, Seller]:
        return {name: one.skill for name, one in workshop.loaded.items() if isinstance(one.skill, Seller)}

    steps = list(plan.root.walk())[1:]
    for node in steps:
        if node.spec.catalog and node.spec.catalog not in sellers():
            hint = suggest(node.spec.catalog, sellers())
            source.refuse(node, ("catalog",), f"no catalog skill is called {node.spec.catalog!r}; {hint}")
    check(plan, source, {name: seller.sample() for name, seller in sellers().items()})

    rivals = [text for name, other in workshop.plans.items() if name != plan.name for text in other.examples]
    vocabulary = Vocabulary(plan, rivals, sellers(), workshop.grammar, workshop.encoder, workshop.models)
    skill = PlanSkill(
        plan,
        Listener(vocabulary, workshop.stances(), workshop.repertoire.verdicts),
        sellers,
        workshop.repertoire,
    )
    return Loaded(skill, steps={node.path: source.place(node) for node in steps}, enabled=spec.enabled)


def _with_questions(steps: dict[str, StepSpec], responses: Responses) -> dict[str, StepSpec]:
    """A question's words say much about its answer, wherever they are written."""

    def completed(step: StepSpec) -> StepSpec:
        if step.steps:
            return step.model_copy(update={"steps": _with_questions(step.steps, responses)})
        ask = responses.wording(step.prompt[-1]) if step.prompt and not step.ask else ""
        return step.model_copy(update={"ask": ask}) if ask else step

    return {key: completed(step) for key, step in steps.items()}


def _check_names(plan: Plan, source: Source, repertoire: Repertoire) -> None:
    for node in plan.root.walk():
        repertoire.check(source.document, node.spec if node.parent else plan.spec, *source.keys_of(node))
        for value in node.spec.intents.values():
            if as_an_answer(node, value) is None:
                source.refuse(node, ("intents",), f"{value!r} is no value of this {node.type} step")


def _check_sequel(plan: Plan, source: Source, workshop: Workshop) -> None:
    plans, chain, sequel = workshop.plans, [plan.name], plan.spec.then
    if sequel and "." in sequel:
        states = [f"{name}.{state}" for name, graph in workshop.graphs.items() for state in graph.states]
        if sequel not in states:
            source.refuse(plan.root, ("then",), f"no state is called {sequel!r}; {suggest(sequel, states)}")
    elif sequel and sequel not in plans:
        source.refuse(plan.root, ("then",), f"no enabled plan is called {sequel!r}; {suggest(sequel, plans)}")
    while sequel in plans:
        if sequel in chain:
            source.refuse(plan.root, ("then",), f"these lead to each other: {' → '.join([*chain, sequel])}")
        chain, sequel = [*chain, sequel], plans[sequel].then
