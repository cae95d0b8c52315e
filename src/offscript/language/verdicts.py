"""A message as the answer to a question that takes yes or no."""

from offscript.language.reading import LIKELY, Reading

# A longer message says something of its own.
LONGEST = 7


def verdict(reading: Reading) -> bool | None:
    if (
        len(reading.tokens) > LONGEST
        or reading.text.rstrip().endswith("?")
        or reading.has("hedge", "contrast")
    ):
        return None
    opening = {cue.kind for cue in reading.cues if cue.start == 0}
    if opening & {"no", "nay"} or reading.act("deny") >= LIKELY:
        return False
    if reading.has("not", "no"):
        return None
    is_yes = "yes" in opening or (
        reading.is_only("yes", "ok", "approval", "courtesy") and not reading.has("thanks")
    )
    return True if is_yes or reading.act("affirm") >= LIKELY else None
