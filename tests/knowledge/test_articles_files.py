import inspect
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.errors import BotError
from offscript.knowledge.articles import files
from offscript.knowledge.articles.blocks import blocks_of
from offscript.knowledge.articles.files import read_file, read_files
from offscript.knowledge.articles.prose import gathered, sentences_of

quickly = settings(max_examples=100, derandomize=True, deadline=None, database=None)

RSS = '<?xml version="1.0"?><rss version="2.0"><channel><title>Daily</title>{}</channel></rss>'
ENTITY = '<?xml version="1.0" encoding="utf-16"?><!DOCTYPE rss [<!ENTITY a "b">]><rss version="2.0"/>'


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(
            content if isinstance(content, bytes) else inspect.cleandoc(content).encode()
        )
        return read_file(tmp_path / name)

    return read


def texts(excerpts):
    return [one.text for one in excerpts]


def test_markdown_is_said_as_plain_text_under_its_headings(read):
    found = read(
        "Fun_Facts.md",
        """
        # Animals
        ## Octopuses
        They have **three** [hearts](http://example.org)[^1] &amp; ~~red~~ `blue` blood. ![a photo](x.png)

        <!-- check this -->
        Run it like so:

        ```sh
        make facts
        ```
        ## Bees
        - Bees dance to give directions
        - A hive has one queen.
          - She lives for years.
        """,
    )
    assert [(one.headings, one.text) for one in found] == [
        (("Animals", "Octopuses"), "They have three hearts & blue blood."),
        (("Animals", "Bees"), "Bees dance to give directions."),
        (("Animals", "Bees"), "A hive has one queen."),
        (("Animals", "Bees"), "She lives for years."),
    ]
    assert {one.collection for one in found} == {"fun facts"}


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_a_stray_nul_leaves_no_mark(read, name):
    assert texts(read(name, "Bees\0 dance.")) == ["Bees dance."]


def test_a_row_is_said_with_its_headers_and_a_list_of_names_with_its_lead(read):
    table = "| Film | Year |\n|---|---|\n| Jaws | 1975 |\n| Duel | |\n"
    found = read("a.md", f"{table}\nIt was a hit. The cast:\n\n- Roy Scheider\n- Robert Shaw")
    assert texts(found) == [
        "Film: Jaws; Year: 1975.",
        "Film: Duel.",
        "It was a hit.",
        "The cast: Roy Scheider, Robert Shaw.",
    ]


def test_front_matter_gives_a_title_a_date_and_a_collection(read):
    head = "---\nTitle: Jaws\ndate: 2027-03-10\ncollection: Film_Notes\ntags: [a, b]\n---\n"
    (one,) = read("a.md", f"{head}It was a hit.")
    assert (one.text, one.headings, one.collection) == ("It was a hit.", ("Jaws",), "film notes")
    assert one.published == datetime(2027, 3, 10, tzinfo=UTC)


def test_a_rule_at_the_top_is_no_front_matter(read):
    assert texts(read("a.md", "---\n\nHoney never spoils.\n\n---\n\nBees dance.")) == [
        "Honey never spoils.",
        "Bees dance.",
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Honey never spoils.\nA day on Venus is longer than its year.",
        "Honey never spoils\nA day on Venus is longer than its year",
        "FACTS\n=====\n\n1. Honey never spoils.\n2) A day on Venus is longer than its year.",
        "Facts:\n• Honey never spoils\n• A day on Venus is\n  longer than its year",
        "Honey never spoils.\r\n\r\n\r\nA day on Venus is longer\r\nthan its year.".encode("utf-8-sig"),
        "Honey never spoils.\nA day on Venus is longer than its year.".encode("utf-16"),
    ],
)
def test_a_text_file_of_facts_is_read_however_it_is_laid_out(read, content):
    assert texts(read("facts.TXT", content)) == [
        "Honey never spoils.",
        "A day on Venus is longer than its year.",
    ]


def test_a_paragraph_is_cut_after_three_whole_sentences(read):
    first = "Dr. No met J. K. Rowling in the U.S. Navy. It cost $3.50. He said “go!”"
    assert texts(read("a.txt", f"{first} They moved to the U.S. There they stayed.")) == [
        first,
        "They moved to the U.S. There they stayed.",
    ]


@quickly
@given(st.lists(st.sampled_from(["Dr.", "The", "end.", "U.S.", "it", "Why?", "“Go!”", "e.g."]), max_size=150))
def test_cutting_loses_no_word_and_adds_none(words):
    cut = " ".join(gathered(sentences_of(" ".join(words))))
    assert cut.rstrip(".") == " ".join(words).rstrip(".")


@quickly
@given(
    st.lists(st.sampled_from(["<", ">", "<![", "<p>", "</ul>", "<tr>", "</td>", "&#27;", "\x1b", "a ", "<!"]))
)
def test_any_markup_gives_printable_text(pieces):
    assert all(block.text.isprintable() for block in blocks_of("".join(pieces)))


def test_a_key_outlives_an_edit_elsewhere_in_the_file(read):
    (before,) = read("a.md", "Honey never spoils.")
    other, after = read("a.md", "Bees dance.\n\nHoney *never* spoils.")
    assert before.key == after.key != other.key


def test_a_feed_entry_is_its_headline_and_opening_without_markup(read):
    item = """<item><title>Otters &amp; {{ 7 * 7 }} return</title>
      <pubDate>Wed, 10 Mar 2027 09:00:00 +0100</pubDate>
      <description><![CDATA[<script>alert(1)</script><p>They are <b>back</b>.</p>
      <p>Experts say that the river is now [&#8230;]</p><a href="x">Read more</a>]]></description></item>"""
    (one,) = read("daily.rss", RSS.format(item))
    assert (one.text, one.collection) == ("Otters & {{ 7 * 7 }} return. They are back.", "news")
    assert one.published == datetime(2027, 3, 10, 8, tzinfo=UTC)


def test_atom_is_read_and_a_headline_is_not_said_twice(read):
    (one,) = read(
        "blog.xml",
        """<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Otters return</title>
        <updated>2027-03-10T00:00:00Z</updated>
        <content type="html">&lt;p&gt;Otters return to the Thames.&lt;/p&gt;</content></entry></feed>""",
    )
    assert (one.text, one.headings, one.published.day) == (
        "Otters return to the Thames.",
        ("Otters return",),
        10,
    )


def test_a_bare_ampersand_does_not_spoil_a_feed(read):
    assert texts(read("a.rss", RSS.format("<item><title>Fish & chips</title></item>"))) == ["Fish & chips."]


def test_a_feed_file_that_holds_a_path_is_not_followed(read, tmp_path):
    read("real.rss", RSS.format("<item><title>Private</title></item>"))
    with pytest.raises(BotError, match="not an RSS or Atom feed"):
        read("a.rss", bytes(tmp_path / "real.rss"))


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.md", "---\ntitle: Jaws\nnote: a: b\n---\nText.", 3, "front matter is not valid YAML"),
        ("a.md", "---\ndate: 01/02/2027\n---\nText.", 1, "in the form 2027-03-10"),
        ("a.md", f"---\na: {'b' * 10_001}\n---\n", 2, "at most 10,000 characters"),
        ("a.md", f"---\na: b\n---\n{'>' * 30} Deep.", 4, "nested more than 20"),
        ("a.txt", b"\x89PNG\x81\0\0\0\0\0\0\x8d" * 9, None, "save it as UTF-8"),
        ("a.txt", b"a" * 5_000_001, None, "at most 5,000,000 bytes"),
        ("a.xml", "<html><body>Hello</body></html>", None, "not an RSS or Atom feed"),
        ("a.rss", b"", None, "not an RSS or Atom feed"),
        (
            "a.rss",
            '<rss version="2.0"><channel>\n<item><title>One</title></item>\n<item><ti',
            3,
            "not well-formed",
        ),
        ("a.rss", ENTITY.encode("utf-16"), None, "XML entities"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_file_is_refused_with_its_place(read, name, content, line, cause):
    with pytest.raises(BotError, match=cause) as caught:
        read(name, content)
    assert (caught.value.place.file.name, caught.value.place.line) == (name, line)


def test_too_many_passages_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_PASSAGES", 1)
    (path := tmp_path / "a.txt").write_text("Honey never spoils.\nBees dance.")
    with pytest.raises(BotError, match="at most 1 passages"):
        read_files([path])
