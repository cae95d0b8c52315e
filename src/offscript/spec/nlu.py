"""The format of `nlu.yaml`, and of the files in `nlu/`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from offscript.spec.documents import Spec
from offscript.spec.scalars import Scalar, Texts


def _whole_sentence(example: Any) -> Any:
    if isinstance(example, dict | list):
        raise ValueError("put an example in quotes if it begins with a bracket or holds a colon")
    return example


# A blank list is left for the reader of the examples to report, with their other faults.
Sentences = Annotated[
    tuple[Annotated[Scalar, BeforeValidator(_whole_sentence)], ...],
    BeforeValidator(lambda given: () if given is None else given),
]


class EntitySpec(Spec):
    """What is known of an entity besides the examples that mark it."""

    values: tuple[Scalar, ...] | dict[Scalar, Texts] | str = Field(
        (), description="A list; a mapping to other names for each; or a text file with one on each line."
    )
    patterns: Texts = Field((), description="Regular expressions that its values match.")


class NluSpec(Spec):
    """The author's own intents and entities."""

    intents: dict[Scalar, Sentences] = Field(
        {},
        description="Example sentences by intent. Entities are marked as in 'from [Oslo](city as origin)'.",
    )
    entities: dict[Scalar, Annotated[EntitySpec, BeforeValidator(lambda given: given or {})]] = Field(
        {}, description="Lists of values, and patterns, by entity."
    )
    synonyms: dict[Scalar, Texts] = Field({}, description="A value's other names, whatever its entity.")
    payloads: Texts = Field((), description="Intents that only buttons send, and so have no examples.")
