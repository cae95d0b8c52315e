"""The values of text steps. Any words could be one, so where a text begins and ends has to be worked out."""

from offscript.skills.plan.understanding.texts.answering import bare
from offscript.skills.plan.understanding.texts.introducing import introduced

__all__ = ["bare", "introduced"]
