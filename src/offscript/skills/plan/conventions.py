"""What a step's name and question already say about it, so that the author need not."""

from typing import Any

from offscript.language.tokens import words_of
from offscript.skills.plan.tree import Node
from offscript.spec.documents import shipped


def complete(node: Node) -> None:
    spec, known = node.spec, shipped("language/data/steps.yaml")
    node.label = spec.label or node.key.replace("_", " ")
    own, asked = (*words_of(node.key.replace("_", " ")),), words_of(spec.ask or "")
    entry: dict[str, Any] = next((one for one in known["steps"] if _describes(one, node, own)), {})
    node.words = (*spec.words, *entry.get("words", ()))
    # 'Where are you travelling from?' is answered 'from Turin'.
    stranded = [word for word in asked[-1:] if word in known["stranded"]]
    node.after = spec.after or (*stranded, *entry.get("after", ()))
    usual = "place" if asked[:1] == ("where",) else "label" if spec.entity and not spec.free else "free"
    node.shape = "code" if spec.pattern else entry.get("shape", usual)
    is_a_count = asked[:2] == ("how", "many") or entry.get("whole", False)
    node.whole = (
        spec.whole if spec.whole is not None else is_a_count and node.type == "number" and not spec.unit
    )
    is_past = entry.get("past", False) or any(word in known["past tense"] for word in asked[:5])
    node.past = is_past if spec.past is None else spec.past


def _describes(entry: dict[str, list[str]], node: Node, own: tuple[str, ...]) -> bool:
    """Whether the step has one of the entry's types, and one of its names within its own name or label.

    A plain `date` takes after its sub-plan, as that of a return does.
    """
    is_plain = (
        node.key in ("date", "day", "when") and node.parent is not None and node.parent.parent is not None
    )
    outer = node.parent.key.replace("_", " ") if is_plain and node.parent else ""
    names = f" {' '.join(own)} | {' '.join(words_of(node.label))} | {outer} "
    return node.type in entry["types"] and any(f" {name} " in names for name in entry["names"])
