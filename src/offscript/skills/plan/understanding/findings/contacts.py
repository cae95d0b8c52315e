"""Email addresses and phone numbers."""

import re
from collections.abc import Iterator, Sequence

from offscript.language.phrases import covering
from offscript.language.reading import Reading
from offscript.skills.plan.understanding.findings.finding import Finding
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.scene import Scene

_EMAIL = re.compile(
    r"(?<![\w.+'%-])[\w.+'%-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.[^\W\d_]{2,24}(?![\w@])"
)
_PHONE = re.compile(r"(?<![\w$€£.,])[+(]{0,2}\d[\d ().-]{5,22}\d(?![\w@])")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def contacts_in(reading: Reading, mentions: Sequence[Mention], scene: Scene) -> Iterator[Finding]:
    for match in _EMAIL.finditer(reading.text):
        if ".." not in match.group() and (span := covering(reading.tokens, *match.span())):
            yield Finding(span.start, span.end, email=match.group().lstrip(".'"))
    steps = [slot for slot in scene.steps if slot.node.type == "phone"]
    is_expected = scene.awaited in steps or any(one.weight(slot) for one in mentions for slot in steps)
    text = _EMAIL.sub(lambda found: "_" * len(found.group()), reading.text)
    for match in _PHONE.finditer(text) if steps else ():
        number, digits = match.group(), sum(map(str.isdecimal, match.group()))
        is_likely = (is_expected or digits >= 9 or number[0] in "+(") and not _ISO_DATE.match(number)
        if 7 <= digits <= 15 and is_likely and (span := covering(reading.tokens, *match.span())):
            yield Finding(span.start, span.end, phone=number)
