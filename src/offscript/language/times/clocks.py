"""Times of day, and the parts of the day that tell 7 from 19."""

from dataclasses import replace
from datetime import time, timedelta

from offscript.language.times.faces import Face, beside_the_hour, read_face
from offscript.language.times.pieces import Day, Piece, hours_of
from offscript.language.times.sentence import Found, Sentence

MINUTES_IN_A_DAY = 24 * 60


def read_clock(sentence: Sentence, start: int) -> Piece | None:
    """A time of day. It is weak if only its neighbours can show that it is one."""
    lead = sentence.at(start, "at")
    if _is_iso(sentence, start) and (iso := read_face(sentence, start + 1)):
        clocks = _readings(replace(iso, is_exact=True), None)
        has_zone = sentence.word(iso.end) in ("z", "+") or sentence.gap(iso.end) == "-"
        return Piece(start, iso.end, clocks=clocks, vague=has_zone, invalid=not clocks)
    first = lead.end if lead else start
    is_led = bool(lead) or sentence.gap(start) == "@"
    face = beside_the_hour(sentence, first, is_led) or read_face(sentence, first)
    if face is None:
        return None
    end, half = face.end, None
    if mark := sentence.then(end, "oclock"):
        end = mark.end
    named = sentence.then(end, "after twelve") if face.hour == 12 else None
    attached = sentence.at(end, "attached meridiem") if sentence.is_attached(end) else None
    if meridiem := sentence.then(end, "meridiem") or named or attached:
        is_due = is_led or face.is_plain or sentence.follows(start, "days from today", "weekday")
        is_doubtful = meridiem is attached and not is_due  # Flat 7a, or 9p in coins.
        end, half = (end, None) if is_doubtful else meridiem
    is_military = _is_military(sentence, first, face)
    if (face.is_exact or face.is_plain or is_led or is_military) and (
        hours := sentence.then(end, "military", "oclock")
    ):
        end, face = hours.end, replace(face, is_exact=face.is_exact or is_military)
    is_marked = face.is_plain or end > face.end
    if not is_marked and (sentence.is_amount(first, end) or _is_something_else(sentence, first, end)):
        return None
    clocks = _readings(face, half)
    if not clocks:
        is_meant = is_marked or (sentence.expected == "time" and end - start == len(sentence))
        return Piece(start, end, invalid=True) if is_meant and face.hour < 100 else None
    if zone := _zone(sentence, end):
        return Piece(start, zone.end, clocks=clocks, vague=not zone.meaning)
    # 'At 730' is a time, but 'at 500' and 'at 250' are as likely prices.
    is_run_together = sentence.is_digits(first) and len(sentence.word(first)) > 2 and not face.is_exact
    is_marked = is_marked or (face.is_exact and len(sentence.word(first)) == 4 and len(sentence) == 1)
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
    is_led = is_led or (sentence.is_alert and part.end > start + 1)
    return replace(piece, weak=not is_led and sentence.expected != "time")


def within(clocks: tuple[time, ...], hours: range) -> tuple[time, ...]:
    return tuple(clock for clock in clocks if clock.hour in hours or clock.hour + 24 in hours)


def _zone(sentence: Sentence, index: int) -> Found | None:
    """'EST' or 'London time', and whether that is the user's own zone."""
    if own := sentence.at(index, "own zone"):
        return Found(own.end, True)
    zone = sentence.at(index, "zone") if sentence.goes_on(index) or "(" in sentence.gap(index) else None
    if zone:
        has_offset = sentence.is_figure(zone.end) or sentence.word(zone.end) == "+"
        is_own = sentence.word(index).upper() == sentence.now.tzname() and not has_offset
        return Found(zone.end + (sentence.word(zone.end) == "time"), is_own)
    for last in (index + 1, index + 2):
        if sentence.word(last) == "time" and all(token.capital for token in sentence.tokens[index:last]):
            return Found(last + 1, False) if sentence.goes_on(index) else None
    return None


def _is_military(sentence: Sentence, start: int, face: Face) -> bool:
    """Whether '1800 hours' is a time of day, and no length."""
    has_four_digits = sum(map(str.isdecimal, sentence.word(start))) == 4
    return (
        has_four_digits
        and face.hour < 24
        and face.minute < 60
        and not sentence.follows(start, "before a length")
    )


def _is_iso(sentence: Sentence, index: int) -> bool:
    """The T of '2027-03-14T10:30'."""
    is_joint = sentence.is_attached(index) and sentence.is_attached(index + 1)
    return bool(sentence.at(index, "between date and time")) and is_joint and sentence.gap(index + 2) == ":"


def _readings(face: Face, half: int | None) -> tuple[time, ...]:
    if (
        max(face.minute, face.second) > 59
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
    return tuple(time(*divmod(minute, 60), face.second) for minute in minutes)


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
