"""The format of `entities.yaml`."""

from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from offscript.spec.bot import Variants
from offscript.spec.documents import Spec
from offscript.spec.scalars import Texts, one_or_several


class TemplateSpec(Spec):
    """What can be said of an entity of some type that has some relation."""

    type: Texts = Field((), description="The kinds of entity that it is for. Default: any.")
    relation: Texts = Field((), description="The first of these that the entity has gives {{ value }}.")
    backward: bool = Field(False, description="Whether the entity is the relation's object, not its subject.")
    say: Variants = Field(description="A text with {{ entity }} and {{ value }}, or a list of them.")
    joke: bool = Field(False, description="A joke is never made of anything grave, nor to a user who is sad.")

    @field_validator("say", mode="before")
    @classmethod
    def _is_text(cls, say: Any) -> Any:
        if any(isinstance(one, dict) for one in one_or_several(say)):
            raise ValueError("put a text that begins with {{ or holds a colon in quotes")
        return say

    @model_validator(mode="after")
    def _has_a_relation_to_reverse(self) -> Self:
        if self.backward and not self.relation:
            raise ValueError("`backward` needs a `relation`")
        return self


class EntitiesSpec(Spec):
    """What the bot says when a user remarks on something that it knows."""

    templates: tuple[TemplateSpec, ...] = Field(description="An entry for each type and relation.")

    @field_validator("templates", mode="before")
    @classmethod
    def _may_be_blank(cls, templates: Any) -> Any:
        return () if templates is None else templates
