"""Neighbouring pieces that say one thing together: 'Friday' and 'next week', 'evening' and '6:30'."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from offscript.language.times.duration import add_months
from offscript.language.times.pieces import Day, Piece, Repeat
from offscript.language.times.sentence import Found, Sentence

LONGEST_JOINT = 3
LEAP_YEAR = date(2000, 1, 1)
FURTHEST_SHIFT = 1000


def join(sentence: Sentence, pieces: Sequence[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        while joined and (
            both := _shifted(sentence, joined[-1], piece) or _both(sentence, joined[-1], piece)
        ):
            joined.pop()
            piece = both
        joined.append(piece)
    return joined


def _are_adjacent(sentence: Sentence, first: Piece, second: Piece) -> bool:
    between = range(first.end, second.start)
    if len(between) > LONGEST_JOINT or not all(sentence.at(index, "joins") for index in between):
        return False
    gaps = "".join(sentence.gap(index) for index in range(first.end, second.start + 1))
    is_abbreviation = len(sentence.word(first.end - 1)) <= 3 and not sentence.is_digits(first.end - 1)
    return not any(mark in gaps for mark in ("!?;" if is_abbreviation else ".!?;"))


def _both(sentence: Sentence, first: Piece, second: Piece) -> Piece | None:
    if not _are_adjacent(sentence, first, second) or second.repeat == Repeat():
        return None
    if _is_day_of_month(sentence, first, second):
        second = Piece(second.start, second.end, days=(Day(day=second.number),), is_numbered=True)
    if first.clocks and second.clocks:
        return None
    if (first.hours and second.hours) or not _can_lean(sentence, first, second):
        return None
    if any(piece.duration and not piece.days for piece in (first, second)):
        return None
    if any(piece == Piece(piece.start, piece.end, vague=True) for piece in (first, second)):
        return None
    both = Piece(
        first.start,
        second.end,
        days=first.days or second.days,
        clocks=first.clocks or second.clocks,
        hours=first.hours or second.hours,
        duration=first.duration or second.duration,
        repeat=first.repeat or second.repeat,
        vague=first.vague or second.vague,
        invalid=first.invalid or second.invalid,
        is_numbered=first.is_numbered or second.is_numbered,
    )
    if first.repeat and second.repeat:
        repeat = _both_repeats(first.repeat, second.repeat)
        return replace(both, repeat=repeat) if repeat else None
    if both.repeat and both.days:
        is_start = any(word in ("from", "starting") for word in sentence.words[first.end : second.start])
        return both if is_start and both.repeat.frequency else _repeated_on(both, both.repeat)
    if first.days and second.days:
        if any(word in ("from", "by", "starting") for word in sentence.words[first.end : second.start]):
            return None
        days = _both_days(sentence, first.days, second.days) or _both_days(sentence, second.days, first.days)
        return replace(both, days=days) if days else None
    return both if both.repeat != Repeat() else None


def _is_day_of_month(sentence: Sentence, first: Piece, second: Piece) -> bool:
    """The number in 'Monday 21', and in 'Friday 12' if the 12th is a Friday."""
    if second.number is None or first.end != second.start or not 0 < second.number <= 31:
        return False
    if first.clocks or first.hours or not first.days or first.days[0].weekday is None:
        return False
    day = Day(day=second.number).nearest(sentence.today, backwards=sentence.past)
    return second.number > 12 or (day is not None and day.weekday() == first.days[0].weekday)


def _can_lean(sentence: Sentence, first: Piece, second: Piece) -> bool:
    """Whether a bare number is shown to be an hour: in 'tomorrow 7', but not in 'for 4 tomorrow'."""
    joint = sentence.words[first.end : second.start]
    if first.weak and first.clocks:
        is_led = sentence.follows(first.start, "before an hour")
        is_count = first.number is not None and sentence.word(first.start - 1) == "for" and not is_led
        if first.number is not None and first.number > 24 and first.number % 100 == 0:
            return False
        if second.hours:
            return not (is_count and second.days)
        is_hour = is_led or first.number is None or sentence.follows(first.start, "range", "roughly")
        return is_hour and bool(second.days) and not second.weak
    if second.weak and second.clocks:
        if second.number is not None and (second.number > 24 or "for" in joint or "of" in joint):
            return False
        if second.number is not None and sentence.gap(second.start) in (",", "-", "–"):
            return False
        return bool(
            first.hours or first.repeat or not (first.weak or any(day.is_stretch for day in first.days))
        )
    is_bare = any(piece.weak and piece.number is not None for piece in (first, second))
    return not is_bare and (not (first.weak and second.weak) or first.repeat is not None)


def _both_days(sentence: Sentence, ones: tuple[Day, ...], others: tuple[Day, ...]) -> tuple[Day, ...]:
    """The days that a loose one, such as 'Friday' or 'the 5th', can mean beside the others."""
    one, other = ones[0], others[0]
    dates = {day: day.nearest(sentence.today, backwards=sentence.past) for day in others}
    if one.weekday is not None and other.weekday is None:
        if other.opens_week and (monday := dates[other]):
            return (Day.of(monday + timedelta(one.weekday)),)
        if other.is_stretch:
            return ()
        agreeing = tuple(day for day, found in dates.items() if not found or found.weekday() == one.weekday)
        return agreeing or (*others, one)
    if one.year is None and other.is_stretch and not other.opens_week and one.weekday is None:
        if one.month is None and other.month is not None:
            return (replace(other, day=one.day),)
        if one.month is not None and other.month is None:
            return tuple(replace(day, year=other.year) for day in ones)
    named = {day.nearest(sentence.today) for day in ones if day.year and not day.is_stretch}
    return tuple(day for day, found in dates.items() if found in named and not day.is_stretch)


def _both_repeats(first: Repeat, second: Repeat) -> Repeat | None:
    for wide, narrow in ((first, second), (second, first)):
        is_open = not wide.weekdays and wide.day is None
        if is_open and (narrow.weekdays or narrow.day):
            is_daily = wide.frequency in (None, "DAILY")
            return (
                narrow
                if is_daily
                else replace(wide, weekdays=narrow.weekdays, nth=narrow.nth, day=narrow.day)
            )
        if wide.frequency in ("HOURLY", "MINUTELY") and narrow == Repeat("DAILY"):
            return wide
    return None


def _repeated_on(piece: Piece, repeat: Repeat) -> Piece:
    """Moves the day into the rule, unless it is a particular one, on which the recurrence then starts."""
    day = piece.days[0]
    if day.year is not None or day.is_stretch or len(piece.days) > 1:
        is_unclear = repeat.frequency is None or repeat.frequency in ("HOURLY", "MINUTELY", "DAILY")
        return replace(piece, repeat=repeat if repeat.frequency else Repeat("YEARLY"), vague=is_unclear)
    if day.weekday is not None:
        weekdays = tuple(sorted({*repeat.weekdays, day.weekday}))
        repeat = replace(repeat, frequency=repeat.frequency or "WEEKLY", weekdays=weekdays)
        return replace(piece, days=(), repeat=repeat, vague=piece.vague or repeat.frequency == "MONTHLY")
    frequency = "YEARLY" if day.month else "MONTHLY"
    if day.nearest(LEAP_YEAR) is None:
        return replace(piece, repeat=replace(repeat, frequency=frequency), invalid=True)
    if repeat.frequency not in (None, frequency):
        return replace(piece, repeat=repeat, vague=True)
    return replace(piece, days=(), repeat=replace(repeat, frequency=frequency, month=day.month, day=day.day))


def _shifted(sentence: Sentence, first: Piece, second: Piece) -> Piece | None:
    """'Two weeks before Christmas'. But '3 nights from Friday' and 'for a week from Friday' are stays."""
    link, length = sentence.then(first.end, "shift"), first.duration
    if length is None or second.repeat or second.duration or second.weak:
        return None
    is_weeks = length.days % 7 == 0 and not (length.months or first.days)
    if is_weeks and sentence.word(first.end) == "on" and second.days and second.days[0].weekday is not None:
        link = Found(first.end + 1, 1)  # 'A week on Friday'.
    is_stay = sentence.word(first.start - 1) == "for" or sentence.word(first.end - 1).startswith("night")
    if link is None or is_stay or sentence.words[link.end : second.start] not in ([], ["the"]):
        return None
    if length.seconds:
        is_plain = sentence.word(first.end) != "from" and not (length.days or length.months)
        return _clock_shifted(first, second, link.meaning * length.seconds) if is_plain else None
    if not second.days:
        return None
    dates = [day.nearest(sentence.today, backwards=sentence.past) for day in second.days]
    days = [
        add_months(day, link.meaning * length.months) + timedelta(link.meaning * length.days)
        for day in dates
        if day and abs(day.year - sentence.today.year) < FURTHEST_SHIFT
    ]
    is_vague = second.vague or second.days[0].is_stretch
    return replace(second, start=first.start, days=tuple(map(Day.of, days)), vague=is_vague, invalid=not days)


def _clock_shifted(first: Piece, second: Piece, seconds: int) -> Piece | None:
    """'Ten minutes before 5pm'. Across midnight the day is no longer the one that was said."""
    moments = [datetime.combine(LEAP_YEAR, clock) + timedelta(seconds=seconds) for clock in second.clocks]
    clocks = tuple(sorted(moment.time() for moment in moments))
    is_vague = second.vague or (bool(second.days) and any(moment.date() != LEAP_YEAR for moment in moments))
    return replace(second, start=first.start, clocks=clocks, vague=is_vague) if clocks else None
