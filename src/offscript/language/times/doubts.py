"""Which weak pieces are about time after all: the 7 that answers 'When?', the 20 of 'remind me in 20'."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.language.times.duration import Duration
from offscript.language.times.lengths import moment_after
from offscript.language.times.pieces import Day, Piece
from offscript.language.times.sentence import Sentence

BARE_MINUTES = range(5, 100)


def meant(sentence: Sentence, pieces: Sequence[Piece]) -> list[Piece]:
    """The sure pieces, and one weak one if the message has no better time."""
    pieces = [_as_expected(sentence, piece) if piece.weak else piece for piece in pieces]
    sure = [piece for piece in pieces if not piece.weak]
    if any(piece.clocks for piece in sure):
        return sure
    for piece in pieces:
        # A weak piece with a day and a time is 'now' or 'in 20'.
        if piece.weak and piece.clocks and (not sure if piece.days else _times_an_alert(sentence, piece)):
            return sorted([*sure, replace(piece, weak=False)], key=lambda piece: piece.start)
    return sure


def _as_expected(sentence: Sentence, piece: Piece) -> Piece:
    """Lets a bare number count, as an answer or after a word such as 'until'."""
    before = sentence.word(piece.start - 1) if piece.number is not None else ""
    if before == "in":
        return _without_a_unit(sentence, piece, piece.number or 0)
    is_count = before == "for" and (piece.start > 1 or sentence.expected == "date")
    if sentence.expected == "date" and piece.number is not None and piece.number < 100 and not is_count:
        return Piece(piece.start, piece.end, days=(Day(day=piece.number),))
    is_hour = sentence.follows(piece.start, "before an hour") and (piece.number or 0) <= 24
    if piece.clocks and not piece.days and (is_hour or (sentence.expected == "time" and not is_count)):
        return replace(piece, weak=False)
    return piece


def _without_a_unit(sentence: Sentence, piece: Piece, count: int) -> Piece:
    """'In 20' is minutes for an alert, and may be years for a loan."""
    is_due = bool(sentence.expected) or sentence.follows(piece.start - 1, "alert")
    bare = Piece(piece.start, piece.end, weak=not is_due)
    if count in BARE_MINUTES and (sentence.is_alert or sentence.expected == "time"):
        return moment_after(sentence, replace(bare, duration=Duration(seconds=60 * count)), 1)
    return replace(bare, vague=True)


def _times_an_alert(sentence: Sentence, piece: Piece) -> bool:
    """'Remind me at 1800' and 'an alarm for 7.30', whose figures would elsewhere be prices."""
    is_figures = piece.number is None or piece.number > 99
    is_led = sentence.at(piece.start, "at") or sentence.follows(
        piece.start, "alert", "before an alert's hour"
    )
    return sentence.is_alert and is_figures and bool(is_led or sentence.then(piece.end, "after a day"))
