"""The `faq.yaml` of a new bot: the demo shop's questions, with none of its invented answers."""

from pathlib import Path

from offscript.scaffold.writing import write_yaml
from offscript.spec.documents import shipped

_HEADING = """\
# Questions that shoppers often ask. An entry goes live once it has an answer, which is given word for word.
# Keep the entries that you leave blank: they stop a neighbour's answer from being given for their questions.
# Add entries of your own, with a few ways to put each question. After an edit, run `offscript check`.
# Put an answer in quotes if it holds ': ' or ' #'.
"""


def write_blank_faq(path: Path) -> None:
    entries = shipped("templates/shop/faq.yaml")["questions"]
    write_yaml({"questions": [{"ask": entry["ask"], "answer": None} for entry in entries]}, path, _HEADING)
