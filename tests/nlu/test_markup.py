import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.language.nlu.markup import Mark, MarkupError, marked, unmarked


@pytest.mark.parametrize(
    ("source", "marks"),
    [
        ("to [Oslo](city) now", [Mark(3, 7, "city")]),
        ("to [Oslo](city:OSL) now", [Mark(3, 7, "city", value="OSL")]),
        ("to [Oslo](city as goal) now", [Mark(3, 7, "city", "goal")]),
        (
            'to [Oslo]{"entity": "city", "role": "to", "group": 1, "value": "OSL"} now',
            [Mark(3, 7, "city", "to", "1", "OSL")],
        ),
        ('to [Oslo][{"entity": "city"}, {"entity": "stop"}] now', [Mark(3, 7, "city"), Mark(3, 7, "stop")]),
    ],
)
def test_each_notation_is_read(source, marks):
    assert unmarked(source) == ("to Oslo now", tuple(marks))


@pytest.mark.parametrize(
    "source", ["a [note] in brackets", "call me (please)", "size [10] (or so, maybe)", "{braces}"]
)
def test_other_brackets_are_text(source):
    assert unmarked(source) == (source, ())


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("to [Oslo](city", "broken"),
        ("to Oslo](city)", "broken"),
        ("to [Oslo(city)", "broken"),
        ("to [Oslo] (city)", "broken"),
        ("to [Oslo]()", "broken"),
        ("to (Oslo)[city]", "broken"),
        ("to [](city)", "no words"),
        ('to [Oslo]{"entity": city}', "not valid JSON"),
        ('to [Oslo]{"role": "to"}', 'needs an "entity"'),
        ('to [Oslo]{"entity": "city", "rol": "to"}', "no key 'rol'"),
        ("to [New [York](state)](city)", "overlap"),
    ],
)
def test_a_broken_mark_is_named(source, cause):
    with pytest.raises(MarkupError, match=cause):
        unmarked(source)


WORDS = st.text("abé9-", min_size=1, max_size=5)
NAMES = st.sampled_from(["city", "first-name", "x.y"])
LABELS = st.tuples(
    NAMES, st.none() | NAMES, st.none() | NAMES, st.none() | st.text('a )("}]:', min_size=1, max_size=4)
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(WORDS, st.lists(LABELS, max_size=2)), max_size=5))
def test_what_is_written_is_read_back(words):
    text, marks = "", []
    for word, labels in words:
        marks += [Mark(len(text), len(text) + len(word), *label) for label in labels]
        text += f"{word} "
    assert unmarked(marked(text, marks)) == (text, tuple(marks))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*"[](){}:, ", "a", " as ", '"entity"', '"a"'])).map("".join))
def test_any_text_is_refused_or_has_marks_that_lie_apart_within_it(source):
    try:
        text, marks = unmarked(source)
    except MarkupError:
        return
    places = [place for span in dict.fromkeys((mark.start, mark.end) for mark in marks) for place in span]
    assert places == sorted(places) and all(0 <= place <= len(text) for place in places)
