"""A message as the answer to a question."""

from offscript.language.reading import LIKELY, SURE, Reading

# A longer message says something of its own.
LONGEST = 7
# The acts that speak of the conversation itself, whatever has been asked.
ASIDE = ("restart", "quit", "undo", "repeat", "summarise", "why", "complain", "goodbye", "person", "help")


def is_an_answer(reading: Reading) -> bool:
    """Whether it could answer an open question, as 'Jaws, and yours?' could and 'who made Jaws?' not."""
    is_aside = reading.has("farewell") or (reading.act.top in ASIDE and reading.act(reading.act.top) >= SURE)
    return not (is_aside or all(map(reading.asks, reading.clauses)))


def verdict(reading: Reading) -> bool | None:
    if len(reading.tokens) > LONGEST or reading.text.rstrip().endswith("?") or reading.has("contrast"):
        return None
    opening = {cue.kind for cue in reading.cues if cue.start == 0}
    if reading.is_only("idiom") or (reading.has("hedge") and "no" not in opening):
        # A hedge or an idiom decides nothing, unless the whole of it is a way to say yes, as 'why not' is.
        return ("yes" in opening and reading.is_only("yes")) or None
    if opening & {"no", "nay"} or reading.act("deny") >= LIKELY:
        return False
    if reading.has("not", "no"):
        return None
    is_assent = reading.is_only("ok", "approval", "courtesy") and reading.has("ok", "approval")
    return True if "yes" in opening or is_assent or reading.act("affirm") >= LIKELY else None
