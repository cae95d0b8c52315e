"""Days that are named from today: 'tomorrow', 'next Friday', 'the 5th'."""

from datetime import timedelta

from offscript.language.times.pieces import Day, Piece
from offscript.language.times.sentence import Sentence

# 'The 2nd' is as likely an item of a list as a day; 'the 12th' is not.
LONGEST_LIST = 5
YEARS_AHEAD = 75


def read_day(sentence: Sentence, start: int) -> Piece | None:
    piece = _named_day(sentence, start)
    if piece and sentence.word(piece.end) == "week" and sentence.goes_on(piece.end):  # A week after that day.
        dates = (day.nearest(sentence.today) for day in piece.days)
        return Piece(start, piece.end + 1, days=tuple(Day.of(day + timedelta(7)) for day in dates if day))
    return piece


def read_ordinal(sentence: Sentence, start: int) -> Piece | None:
    """A day of a month that is not named."""
    found = sentence.ordinal(start)
    if found is None:
        return None
    end = found.end + (sentence.words[found.end : found.end + 2] == ["day", "of"])
    is_before_clock = sentence.number(end) and sentence.word(end) != "one"
    if not (sentence.stands_alone(end) or is_before_clock):
        return None
    if sentence.word(end) == "of":
        if (month := sentence.at(end, "of the month")) and "every" not in sentence.words[end : month.end]:
            end = month.end
        elif not sentence.at(end + 1, "which", "every"):
            return None
        return Piece(start, end, days=(Day(day=found.meaning),), is_numbered=True)
    has_article = sentence.word(start - 1) == "the"
    is_figure = sentence.is_digits(start)
    is_led = sentence.follows(start - has_article, "before a day") and (has_article or is_figure)
    is_led = is_led or sentence.follows(start - has_article, "weekday", "doubtful weekday")
    is_day = is_led or sentence.expected == "date" or (has_article and found.meaning > LONGEST_LIST)
    is_day = is_day or (is_figure and not sentence.is_attached(start + 1))  # '5 tarikh'
    if not (is_day or has_article or is_figure):
        return None
    return Piece(start, found.end, days=(Day(day=found.meaning),), weak=not is_day, is_numbered=True)


def read_number(sentence: Sentence, start: int) -> Piece | None:
    """A year, or a number that is no hour but may be a day."""
    found = sentence.number(start)
    if found is None or sentence.is_amount(start, found.end):
        return None
    is_answer = len(sentence) == 1 or sentence.expected == "date"
    distance = (found.meaning - sentence.today.year) * (-1 if sentence.past else 1)
    if is_answer or sentence.follows(start, "before a year"):
        is_recent = sentence.word(start - 1) in ("in", "since") and -YEARS_AHEAD < distance < 0
        if (
            0 <= distance < YEARS_AHEAD or (is_recent and found.meaning % 100)
        ) and sentence.expected != "time":
            return Piece(start, found.end, days=(Day(found.meaning),))
    if 24 < found.meaning < 100 and sentence.stands_alone(found.end):
        return Piece(start, found.end, weak=True, number=found.meaning)
    return None


def _named_day(sentence: Sentence, start: int) -> Piece | None:
    if found := sentence.at(start, "days from today"):
        return Piece(start, found.end, days=(_from_today(sentence, found.meaning),))
    if found := sentence.at(start, "days either way"):
        sign = -1 if sentence.past else 1
        return Piece(start, found.end, days=(_from_today(sentence, sign * found.meaning),))
    if (found := sentence.at(start, "now")) and sentence.expected and found.end - start >= len(sentence) - 2:
        clocks = (sentence.now.time().replace(microsecond=0),)
        return Piece(start, found.end, days=(Day.of(sentence.today),), clocks=clocks)
    return _weekday(sentence, start)


def _weekday(sentence: Sentence, start: int) -> Piece | None:
    which = sentence.at(start, "which")
    first = which.end if which else start
    found = sentence.at(first, "weekday", "doubtful weekday")
    if found is None or sentence.at(first - 1, "holiday"):
        return None
    if sentence.at(first, "doubtful weekday") and sentence.follows(first, "before no weekday"):
        return None
    to_this_week = found.meaning - sentence.today.weekday()
    ahead, behind = to_this_week % 7 or 7, -(-to_this_week % 7 or 7)
    if later := sentence.then(found.end, "after next"):
        offsets = {ahead + 7, to_this_week + 14}
        return Piece(start, later.end, days=tuple(_from_today(sentence, days) for days in sorted(offsets)))
    if which is None:
        is_sure = (
            sentence.at(first, "weekday") or sentence.follows(start, "before a day") or sentence.expected
        )
        return Piece(start, found.end, days=(Day(weekday=found.meaning),), weak=not is_sure)
    # Speakers differ on whether 'next Friday' may fall in this week.
    offsets = {
        "this": {behind if sentence.past and to_this_week else to_this_week % 7},
        "coming": {ahead},
        "next": {ahead, to_this_week + 7},
        "last": {behind, to_this_week - 7},
    }[which.meaning]
    return Piece(start, found.end, days=tuple(_from_today(sentence, days) for days in sorted(offsets)))


def _from_today(sentence: Sentence, days: int) -> Day:
    return Day.of(sentence.today + timedelta(days))
