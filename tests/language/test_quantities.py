import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.language.quantities import find_quantities
from offscript.language.tokens import tokenize, words_of

ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def amounts(text):
    """The likeliest reading of each quantity."""
    firsts = [quantity.amounts[0] for quantity in find_quantities(tokenize(text))]
    return [(amount.value, amount.unit and amount.unit.symbol) for amount in firsts]


def spelt(number):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = f" {'and ' * (number % size < 100)}{spelt(number % size)}" if number % size else ""
            return f"{spelt(number // size)} {name}{rest}"
    if number < 20:
        return ONES.split()[number]
    return TENS.split()[number // 10 - 2] + (f"-{spelt(number % 10)}" if number % 10 else "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2k", [(2000, None)]),
        ("$1.5k", [(1500, "USD")]),
        ("a grand", [(1000, None)]),
        ("fifteen hundred quid", [(1500, "GBP")]),
        ("two and a half kilos", [(2.5, "kg")]),
        ("half a litre", [(0.5, "L")]),
        ("1.499,50 €", [(1499.5, "EUR")]),
        ("17,5kg", [(17.5, "kg")]),
        ("2 000 km", [(2000, "km")]),
        ('15.6"', [(15.6, "in")]),
        ("500 in black", [(500, None)]),
        ("8GB, 256GB", [(8, "GB"), (256, "GB")]),
        ("1400 a month", [(1400, None)]),
        ("thanks a ton", []),
        ("9" * 400, []),
    ],
)
def test_amounts_as_people_write_them(text, expected):
    assert amounts(text) == expected


def test_an_ambiguous_mark_keeps_both_readings():
    (quantity,) = find_quantities(tokenize("1.500"))
    assert {amount.value for amount in quantity.amounts} == {1.5, 1500}


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 999_999))
def test_a_number_reads_the_same_in_digits_and_in_words(number):
    for text in (str(number), f"{number:,}", spelt(number)):
        assert amounts(f"under {text} please") == [(number, None)]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.text("0123456789.,' k€-"))
def test_any_text_is_cut_into_tokens_that_point_back_into_it(text):
    tokens = tokenize(text)
    assert tuple(token.word for token in tokens) == words_of(text)
    assert all(token.word and 0 <= token.start < token.end <= len(text) for token in tokens)
    assert all(quantity.end <= len(tokens) for quantity in find_quantities(tokens))
