"""Times of day, and the parts of the day that tell 7 from 19."""

import re
from dataclasses import dataclass, replace
from datetime import time, timedelta

from offscript.language.times.pieces import Day, Piece, hours_of
from offscript.language.times.sentence import Sentence

MINUTES_IN_A_DAY = 24 * 60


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
    is_exact: bool = False
    """Whether it is on the 24-hour clock, as '07:30' is."""


def read_clock(sentence: Sentence, start: int) -> Piece | None:
    """A time of day. It is weak if only its neighbours can show that it is one."""
    lead = sentence.at(start, "at")
    if _is_iso(sentence, start) and (iso := _face(sentence, start + 1)):
        clocks = _readings(replace(iso, is_exact=True), None)
        has_zone = sentence.word(iso.end) in ("z", "+") or sentence.gap(iso.end) == "-"
        return Piece(start, iso.end, clocks=clocks, vague=has_zone, invalid=not clocks)
    first = lead.end if lead else start
    is_led = bool(lead) or sentence.gap(start) == "@"
    face = _beside_the_hour(sentence, first, is_led) or _face(sentence, first)
    if face is None:
        return None
    end, half = face.end, None
    if mark := sentence.then(end, "oclock"):
        end = mark.end
    attached = sentence.at(end, "attached meridiem") if sentence.is_attached(end) else None
    if meridiem := sentence.then(end, "meridiem") or attached:
        is_doubtful = meridiem is attached and not (is_led or face.is_plain)  # Flat 7a, or 9p in coins.
        end, half = (end, None) if is_doubtful else meridiem
    is_due = is_led or (sentence.expected == "time" and len(sentence.word(first)) == 4)
    if (face.is_exact or face.is_plain or is_due) and (hours := sentence.then(end, "military", "oclock")):
        end = hours.end
    is_marked = face.is_plain or end > face.end
    if not is_marked and (sentence.is_amount(first, end) or _is_something_else(sentence, first, end)):
        return None
    clocks = _readings(face, half)
    if not clocks:
        is_meant = is_marked or (sentence.expected == "time" and end - start == len(sentence))
        return Piece(start, end, invalid=True) if is_meant and face.hour < 100 else None
    if zone := sentence.then(end, "zone"):
        return Piece(start, zone.end, clocks=clocks, vague=True)
    # 'At 730' is a time, but 'at 500' and 'at 250' are as likely prices.
    is_run_together = sentence.is_digits(first) and len(sentence.word(first)) > 2 and not face.is_exact
    if is_marked or (is_led and not (is_run_together and face.minute not in (15, 30, 45))):
        return Piece(start, end, clocks=clocks)
    number = sentence.number(first)
    value = number.meaning if number and number.end == end else None
    return Piece(start, end, clocks=clocks, weak=True, number=value) if sentence.stands_alone(end) else None


def read_part_of_day(sentence: Sentence, start: int) -> Piece | None:
    if sentence.word(start) == "tonight":
        return Piece(start, start + 1, days=(Day.of(sentence.today),), hours=range(17, 29))
    which = {"this": 0, "last": -1}.get(sentence.word(start))
    part = sentence.at(start + (which is not None), "part of day")
    if part is None or sentence.follows(start, "greeting"):
        return None
    piece = Piece(start, part.end, hours=hours_of(part.meaning))
    if which is not None:
        return replace(piece, days=(Day.of(sentence.today + timedelta(which)),))
    is_led = sentence.word(start - 1) == "at" or sentence.words[max(start - 2, 0) : start] == ["in", "the"]
    return replace(piece, weak=not is_led and sentence.expected != "time")


def within(clocks: tuple[time, ...], hours: range) -> tuple[time, ...]:
    return tuple(clock for clock in clocks if clock.hour in hours or clock.hour + 24 in hours)


def _is_iso(sentence: Sentence, index: int) -> bool:
    """The T of '2027-03-14T10:30'."""
    is_joint = sentence.is_attached(index) and sentence.is_attached(index + 1)
    return bool(sentence.at(index, "between date and time")) and is_joint and sentence.gap(index + 2) == ":"


def _readings(face: Face, half: int | None) -> tuple[time, ...]:
    if (
        face.minute > 59
        or face.hour > 24
        or (face.hour == 24 and face.minute)
        or (half == 0 and face.hour > 12)
    ):
        return ()
    if face.hour > 12 or (half is None and (face.is_exact or face.hour == 0)):
        hours = [face.hour]
    else:
        hours = [face.hour % 12 + shift for shift in ((0, 12) if half is None else (half,))]
    minutes = sorted((60 * hour + face.minute + face.offset) % MINUTES_IN_A_DAY for hour in hours)
    return tuple(time(*divmod(minute, 60)) for minute in minutes)


def _face(sentence: Sentence, start: int) -> Face | None:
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
        return Face(
            end + 1 + has_seconds, hour.meaning, minute.meaning, is_plain=True, is_exact=word[0] == "0"
        )
    is_due = sentence.follows(start, "at") or sentence.expected == "time"
    if (
        is_due
        and sentence.word(end) == "h"
        and (after := sentence.number(end + 1))
        and sentence.is_attached(end + 1)
    ):
        return Face(after.end, hour.meaning, after.meaning, is_plain=True, is_exact=True)
    if sentence.word(end) in ("oh", "o") and (ones := sentence.number(end + 1)) and ones.meaning < 10:
        return Face(ones.end, hour.meaning, ones.meaning)
    if minute and sentence.goes_on(end) and minute.meaning < 60 and not sentence.ordinal(end):
        is_spoken = not sentence.is_digits(end) and minute.meaning >= 10 and hour.meaning <= 23
        is_counted = sentence.then(minute.end, "month", "doubtful month") or (
            sentence.is_amount(end, minute.end) and not sentence.then(minute.end, "military")
        )
        if (is_spoken or (is_pair and not sentence.gap(end))) and not is_counted:
            return Face(minute.end, hour.meaning, minute.meaning)
    return Face(end, hour.meaning, is_exact=word[0] == "0")


def _beside_the_hour(sentence: Sentence, start: int, is_led: bool) -> Face | None:
    """'Half past six', 'ten to 7' and 'half seven', which in English is 7:30."""
    if fixed := sentence.at(start, "minutes from the hour"):
        end, offset, is_plain = fixed.end, fixed.meaning, True
    elif sentence.word(start) == "half":
        end, offset, is_plain = start + 1, 30, False
    elif (count := sentence.number(start)) and 0 < count.meaning < 30:
        unit = sentence.then(count.end, "unit")
        has_unit = unit is not None and unit.meaning == "60 seconds"
        side = sentence.then(count.end + has_unit, "past or to")
        if side is None or (has_unit and sentence.word(count.end + 1) in ("before", "after")):
            return None
        is_plain = sentence.word(side.end - 1) == "past" or (has_unit and is_led)
        is_round = count.meaning % 5 == 0 and (is_led or not sentence.is_digits(start))
        if not (is_plain or is_round) or sentence.word(start - 1) in ("from", "between"):
            return None
        end, offset = side.end, side.meaning * count.meaning
    else:
        return None
    hour = _face(sentence, end) if sentence.goes_on(end) else None
    if hour is None or hour.minute or hour.hour > 24 or sentence.is_amount(end, hour.end):
        return None
    return replace(hour, offset=offset, is_plain=is_plain or hour.is_plain)


def _is_something_else(sentence: Sentence, start: int, end: int) -> bool:
    """A day of a month, a house number, 'at one point', or a part of a date or a telephone number."""
    if sentence.then(end, "month") or (sentence.then(end, "doubtful month") and sentence.word(end) != "may"):
        return True
    if not sentence.stands_alone(end) and (sentence.word(start) == "one" or sentence.then(end + 1, "street")):
        return True
    if sentence.word(start) == "one" and sentence.word(end) == "of":
        return True
    return any(
        sentence.is_digits(other)
        and (sentence.gap(joint) in ("/", ":", ".") or len(sentence.word(other)) > 2)
        and sentence.gap(joint) != ","
        and (sentence.goes_on(joint) or sentence.tokens[joint].gap == ".")
        for other, joint in ((end, end), (start - 1, start))
        if other == end or sentence.gap(joint)
    )
