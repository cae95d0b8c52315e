"""A test file read so that messages stay as typed: to YAML, `1.50` is 1.5 and `2027-02-30` is an error."""

from collections.abc import Container
from itertools import pairwise
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import RoundTripConstructor, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from offscript.errors import BotError, Place
from offscript.spec.documents import Document

_TAG = "tag:yaml.org,2002:"
_TYPES = {_TAG + kind for kind in ("str", "bool", "int", "float", "value", "merge")}
# What YAML must not see in the value of each key. A name can be null, but in a message that is a word.
_UNSEEN = {
    **dict.fromkeys(("name", "user", "key", "column"), _TYPES),
    **dict.fromkeys(("turns", "say", "text", "not_text"), _TYPES | {_TAG + "null"}),
}
# Below these the keys are the author's own, so a slot called `name` may well hold a number.
_DATA_KEYS = {"slots", "values", "value", "returns"}


class _Verbatim(RoundTripConstructor):
    def construct_document(self, node: Node) -> Any:
        _keep_text(node, (), is_data=False)
        return super().construct_document(node)


# A reply gives times as ISO strings too.
_Verbatim.add_constructor(_TAG + "timestamp", SafeConstructor.construct_yaml_str)
# The round-trip constructor makes an integer of a boolean that has an anchor.
_Verbatim.add_constructor(_TAG + "bool", SafeConstructor.construct_yaml_bool)


def read_verbatim(path: Path) -> Document:
    try:
        Document.read(path)  # For its limits on size and depth, and its wording of what is not YAML.
    except BotError as error:
        if not isinstance(error.__cause__, ValueError):  # An impossible date is a fair thing to say.
            raise
    parser = YAML()
    parser.Constructor = _Verbatim
    try:
        return Document(path, parser.load(path.read_bytes()))
    except MarkedYAMLError as error:
        raise BotError(Place(path, error.problem_mark.line + 1), str(error.problem)) from error
    except (ValueError, KeyError) as error:
        raise BotError(Place(path), f"not valid YAML: {error}") from error


def _keep_text(node: Node, unseen: Container[str], *, is_data: bool) -> None:
    if isinstance(node, ScalarNode):
        if node.value and node.tag in unseen:
            node.tag = _TAG + "str"
    elif isinstance(node, SequenceNode):
        _refuse_split_number(node.value)
        for entry in node.value:
            _keep_text(entry, unseen, is_data=is_data)
    elif isinstance(node, MappingNode):
        _refuse_split_number([part for pair in node.value for part in pair])
        for key, value in node.value:
            name = key.value if isinstance(key, ScalarNode) else ""
            _keep_text(key, () if name == "<<" else _TYPES, is_data=is_data)
            below_data = is_data or name in _DATA_KEYS
            _keep_text(value, () if below_data else _UNSEEN.get(name, ()), is_data=below_data)


def _refuse_split_number(nodes: list[Node]) -> None:
    """In brackets, `€1,647` is two entries, and a reply with `€1` and `647` anywhere in it would pass."""
    for left, right in pairwise(nodes):
        if (
            all(isinstance(node, ScalarNode) and not node.style for node in (left, right))
            and right.start_mark.index == left.end_mark.index + 1
            and right.start_mark.line == left.end_mark.line
            and left.value[-1:].isdigit()
            and right.value[:1].isdigit()
        ):
            problem = (
                f"the comma splits {left.value},{right.value} in two; "
                "quote it if it is text, write a number without it, or put a space after it"
            )
            raise MarkedYAMLError(problem=problem, problem_mark=left.start_mark)
