"""Policies by name."""

from pathlib import Path

from offscript.errors import Place, PolicyError
from offscript.skills.catalog.policy.learned import Learned
from offscript.skills.catalog.policy.situation import Policy
from offscript.skills.catalog.policy.written import Written
from offscript.skills.catalog.shelf import Shelf
from offscript.spec.documents import suggest

WRITTEN = "written"


def policy_file(root: Path, name: str) -> Path:
    return root / "policies" / f"{name}.safetensors"


def policy_named(name: str, root: Path, shelf: Shelf, place: Place, *others: str) -> Policy:
    """The written policy, or a trained one of this bot. `others` are further names to suggest."""
    if name == WRITTEN:
        return Written()
    trained = sorted(path.stem for path in (root / "policies").glob("*.safetensors"))
    if name not in trained:
        raise PolicyError(place, f"no policy {name!r}; {suggest(name, [WRITTEN, *others, *trained])}")
    return Learned.read(policy_file(root, name), shelf)
