"""A bot folder, written from the schemas and from what the training dialogues teach."""

from collections import Counter, defaultdict
from pathlib import Path

import yaml
from sgd_parts.dialogues import Slot
from sgd_parts.lessons import AGREEING, Lessons, entity_of, intent_of
from sgd_parts.prompts import CONFIRMED, OFFERED, QUESTIONS, prompts_of

LEAST_ANSWERS = 5


def write_bot(folder: Path, services: dict[str, list[Slot]], lessons: Lessons, *, has_nlu: bool) -> None:
    files: dict[str, object] = {"bot.yaml": {"format": 1}}
    examples = lessons.examples() if has_nlu else {}
    if has_nlu:
        files["nlu.yaml"] = {
            "intents": examples,
            "entities": {name: {"values": own} for name, own in lessons.listed().items()},
        }
    marks = "".join(text for own in examples.values() for text in own)
    for service, slots in services.items():
        steps = {slot.name: _step(slot, lessons) for slot in slots}
        for name, step in steps.items():
            if any(f"]({entity_of(name)}{end}" in marks for end in "):"):
                step["entity"] = entity_of(name)
        for name, question in QUESTIONS.items():
            steps[name] = {"type": "yes_no", "ask": question}
            if has_nlu and name in (OFFERED, CONFIRMED):
                steps[name]["intents"] = _answers(name, lessons)
        plan = {"kind": "plan", "title": service.partition("_")[0].lower(), "recheck": False, "steps": steps}
        files[f"skills/{service.lower()}.yaml"] = plan | (
            {"ignore": lessons.idle_intents()} if has_nlu else {}
        )
    (folder / "skills").mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("skills/*.yaml"):
        stale.unlink()
    for path, content in files.items():
        (folder / path).write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), "utf-8")


def _step(slot: Slot, lessons: Lessons) -> dict[str, object]:
    kind, entity = lessons.type_of(slot), entity_of(slot.name)
    step: dict[str, object] = {"type": kind, "ask": f"{slot.description}?", "optional": slot.is_optional}
    if kind == "choice":
        step["choices"] = {value: lessons.names[entity, place] for place, value in enumerate(slot.values)}
    elif kind == "yes_no":
        step["words"] = lessons.names[entity, slot.values.index("True")]
    elif kind == "number":
        step |= {"whole": True, "min": 1} | ({"max": max(map(int, slot.values))} if slot.values else {})
    elif kind == "time":
        # Opening hours tell which 'at 7' is meant.
        step |= {"min": min(lessons.values[entity]), "max": max(lessons.values[entity])}
    return step


def _answers(step: str, lessons: Lessons) -> dict[str, bool]:
    """Whether each intent, after this question, mostly agrees."""
    counts = defaultdict[str, Counter[bool]](Counter)
    for dialogue in lessons.dialogues:
        for prompt, turn in zip(prompts_of(dialogue), dialogue.turns, strict=True):
            if prompt.step == step:
                counts[intent_of(turn)][any(one.act in AGREEING for one in turn.acts)] += 1
    return {intent: own[True] > own[False] for intent, own in counts.items() if own.total() >= LEAST_ANSWERS}
