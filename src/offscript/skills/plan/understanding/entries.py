"""Values that begin a further entry of a list."""

from collections.abc import Iterator

from offscript.skills.plan.moves import Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.scene import Scene


def in_the_next_entry(scene: Scene, slot: Slot) -> Slot | None:
    """The same step in the entry after the last, if the step is in a list that has room."""
    entry = slot.subject
    if not (entry.is_entry and entry.parent):
        return None
    following = scene.sheet.edited({entry.path: True}).next_entry(entry.parent)
    return following.child(slot.node.key) if following else None


def copied_items(scene: Scene, steps: list[Slot]) -> Iterator[tuple[Slot, Give]]:
    """An entry that is begun by a variant alone is of the same item as the one before it."""
    begun = (step.subject for step in steps if step.node.type == "choice" and step not in scene.sheet.slots)
    for entry in dict.fromkeys(begun):
        yield from copied_item(scene, entry)


def copied_item(scene: Scene, entry: Slot) -> Iterator[tuple[Slot, Give]]:
    sheet = scene.sheet
    for last in sheet.entries(entry.parent)[-1:] if entry.parent else ():
        for item in sheet.children(last):
            if item.node.type == "item" and item.path in sheet.answers:
                copy = entry.child(item.node.key)
                yield copy, Give(copy.path, sheet.answers[item.path])
