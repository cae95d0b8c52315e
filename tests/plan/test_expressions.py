from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.language.times import Duration
from offscript.skills.plan.expressions import ABSENT, ExpressionError, Several, Unknown, parse
from offscript.skills.plan.expressions.partial import truth

VALUES = {
    "five": 5, "open": Unknown(0), "skipped": ABSENT, "day": date(2027, 1, 31), "month": Duration(months=1),
    "so_far": Several((2, 3), further=Unknown(0)), "all": Several((2, ABSENT, 3)),
}  # fmt: skip


def value_of(source, values=VALUES):
    return parse(source).evaluate(lambda name: values[name[0]])


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("round_up(9000 / 1.099 ** 2, 100)", 7500),
        ("0.1 + 0.2 <= 0.3", True),
        ("five + skipped - skipped", 5),
        ("skipped or 7", 7),
        ("skipped > 3", ABSENT),
        ("skipped > 3 and five > 9", False),
        ("five + open <= 4", False),
        ("open > 3 or five == 5", True),
        ("sum(so_far) < 5", False),
        ("(sum(all), count(all), max(all))", (5, 2, 3)),
        ("day + month", date(2027, 2, 28)),
        ("day + 1 == '2027-02-01'", True),
        ("'Red' in ['red', 'blue']", True),
    ],
)
def test_an_expression_has_its_value(source, value):
    assert value_of(source) == value


@pytest.mark.parametrize("source", ["five + open <= 9", "sum(so_far) >= 9", "count(so_far) == 2", "not open"])
def test_what_depends_on_an_open_step_is_undecided(source):
    assert truth(value_of(source)) is None


@pytest.mark.parametrize("source", ["9 ** (9 ** 9)", "'x' * 1000000000", "1 / 0"])
def test_what_cannot_be_worked_out_fails_at_once(source):
    with pytest.raises((ArithmeticError, TypeError)):
        value_of(source)


terms = st.recursive(
    st.sampled_from(["a", "b", "c", "0", "2", "7"]),
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner),
    max_leaves=5,
)
comparisons = st.builds("{} {} {}".format, terms, st.sampled_from(["<", "<=", "==", "!=", ">", ">="]), terms)
conditions = st.recursive(
    comparisons,
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or", "and not"]), inner),
    max_leaves=3,
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    conditions,
    st.fixed_dictionaries(dict.fromkeys("abc", st.integers(0, 9))),
    st.sets(st.sampled_from("abc")),
)
def test_a_verdict_reached_early_is_the_one_that_python_reaches_in_the_end(source, values, still_open):
    final = eval(source, {}, values)
    assert value_of(source, values) is final
    assert truth(value_of(source, values | dict.fromkeys(still_open, Unknown(0)))) in (None, final)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("ab1 .,()[]{}'+-*/<=|%~:", max_size=20))
def test_any_text_is_an_expression_or_a_clear_error(source):
    try:
        assert callable(parse(source).evaluate)
    except ExpressionError as error:
        assert str(error)
