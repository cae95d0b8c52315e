"""The figures or words that give an hour and its minutes: '7:30', 'seven oh five', 'ten to 7'."""

import re
from dataclasses import dataclass, replace

from offscript.language.times.dates import MONTHS
from offscript.language.times.sentence import Sentence


@dataclass(frozen=True)
class Face:
    """The figures of a time, before 'am' or 'pm'."""

    end: int
    hour: int
    minute: int = 0
    offset: int = 0
    """Minutes past the hour or, if negative, to it. 'Quarter to 1 pm' is counted back from 13:00."""
    is_plain: bool = False
    """Whether it can be nothing but a time, as '7:30' can."""
    second: int = 0
    is_exact: bool = False
    """Whether it is on the 24-hour clock, as '07:30' is."""


def read_face(sentence: Sentence, start: int) -> Face | None:
    if named := sentence.at(start, "named hour"):
        return Face(named.end, named.meaning, is_plain=True, is_exact=True)
    word = sentence.word(start)
    if word in ("1.5", "2.5") and sentence.word(start + 1) == "oclock":  # 'Dedh baje' and 'dhai baje'.
        return Face(start + 1, int(word[0]), 30)
    if figures := re.fullmatch(r"(\d\d?)[.,]?(\d\d)", word):
        return Face(start + 1, int(figures[1]), int(figures[2]), is_exact=word[0] == "0")
    hour = sentence.number(start)
    if hour is None or hour.meaning > 99 or sentence.ordinal(start):
        return None
    end, minute = hour.end, sentence.number(hour.end)
    is_pair = sentence.is_digits(start) and sentence.is_digits(end) and len(sentence.word(end)) == 2
    if minute and is_pair and sentence.gap(end) == ":":
        has_seconds = sentence.gap(end + 1) == ":" and sentence.is_digits(end + 1)
        face = Face(end + 1, hour.meaning, minute.meaning, is_plain=True, is_exact=word[0] == "0")
        return replace(face, end=end + 2, second=int(sentence.word(end + 1))) if has_seconds else face
    past = sentence.then(end, "minutes follow")
    if past and (after := sentence.number(past.end)):  # '5 bajkar 10 minute'
        return Face(after.end + _is_minutes(sentence, after.end), hour.meaning, after.meaning, is_plain=True)
    is_late = hour.meaning in range(13, 24) and not sentence.follows(start, "before a length")  # '19h30'
    is_due = is_late or sentence.follows(start, "at") or sentence.expected == "time"
    if (
        is_due
        and sentence.word(end) == "h"
        and (after := sentence.number(end + 1))
        and sentence.is_attached(end + 1)
    ):
        return Face(after.end, hour.meaning, after.meaning, is_plain=True, is_exact=True)
    if sentence.word(end) == "hundred" and sentence.then(end + 1, "military"):
        return Face(end + 1, hour.meaning, is_exact=True)
    if sentence.word(end) in ("oh", "o") and (ones := sentence.number(end + 1)) and ones.meaning < 10:
        return Face(ones.end, hour.meaning, ones.meaning)
    is_day = sentence.follows(start, *MONTHS) and not (
        sentence.number(start - 2)
        or sentence.follows(start - 1, "ordinal ending", "ordinal")
        or sentence.word(start - 2) == "of"
    )
    if minute and sentence.goes_on(end) and minute.meaning < 60 and not (is_day or sentence.ordinal(end)):
        if is_due and _is_minutes(sentence, minute.end) and not sentence.is_digits(end):
            return Face(minute.end + 1, hour.meaning, minute.meaning)
        is_spoken = not sentence.is_digits(end) and minute.meaning >= 10 and hour.meaning <= 23
        is_counted = sentence.then(minute.end, *MONTHS) or (
            sentence.is_amount(end, minute.end) and not sentence.then(minute.end, "military")
        )
        if (is_spoken or (is_pair and not sentence.gap(end))) and not is_counted:
            return Face(minute.end, hour.meaning, minute.meaning)
    return Face(end, hour.meaning, is_exact=word[0] == "0")


def beside_the_hour(sentence: Sentence, start: int, is_led: bool) -> Face | None:
    """'Half past six', 'ten to 7' and 'half seven', which in English is 7:30."""
    if fixed := sentence.at(start, "minutes from the hour"):
        end, offset, is_plain = fixed.end, fixed.meaning, True
    elif sentence.word(start) == "half":
        end, offset, is_plain = start + 1, 30, start == 0 or sentence.is_alert
    elif (count := sentence.number(start)) and 0 < count.meaning < 60:
        has_unit = _is_minutes(sentence, count.end)
        side = sentence.then(count.end + has_unit, "past or to")
        if side is None or (has_unit and sentence.word(count.end + 1) in ("before", "after")):
            return None
        is_plain = sentence.word(side.end - 1) == "past" or (
            has_unit and (is_led or not sentence.follows(start, "hence before", "before a day"))
        )
        is_round = count.meaning in range(5, 30, 5) and (is_led or not sentence.is_digits(start))
        if not (is_plain or is_round) or sentence.word(start - 1) in ("from", "between"):
            return None
        end, offset = side.end, side.meaning * count.meaning
    else:
        return None
    if fixed and sentence.then(end, "oclock"):  # 'Sawa baje' leaves the one unsaid.
        return Face(end, 1, offset=offset, is_plain=True)
    hour = read_face(sentence, end) if sentence.goes_on(end) else None
    if hour is None or hour.minute or hour.hour > 24 or sentence.is_amount(end, hour.end):
        return None
    return replace(hour, offset=offset, is_plain=is_plain or hour.is_plain)


def _is_minutes(sentence: Sentence, index: int) -> bool:
    unit = sentence.then(index, "unit")
    return unit is not None and unit.meaning == "60 seconds"
