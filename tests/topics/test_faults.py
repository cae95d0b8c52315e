import pytest

from offscript import BotError
from offscript.runtime.assembly import Assembly

TOPICS, GENRE = "skills/chat.yaml", "skills/chat/genre.yaml"


@pytest.mark.parametrize(
    ("file", "change", "line", "cause"),
    [
        (
            TOPICS,
            ("    words: [movie", "    parents: [film]\n    words: [movie"),
            7,
            "cycle: films → film → films",
        ),
        (TOPICS, ("  person: {", "  void: {}\n  person: {"), 21, "void: a dead end"),
        (TOPICS, ("parents: [films]", "parents: [flims]"), 20, "did you mean 'films'?"),
        (TOPICS, ("[cooking]", "[cooking, cookin]"), 19, "no sub-dialogue is called 'cookin'"),
        (TOPICS, ("role: generic", "role: welcome"), 5, "has the role 'welcome' already"),
        (TOPICS, ("when: entity.", "when: thing."), 22, "'thing'"),
        (GENRE, ("begin: ask\n", ""), 1, "needs 'begin'"),
        (GENRE, ("    next: [answered]\n", ""), 5, "a dead end: no state takes the answer"),
        (GENRE, ('say: "Good music."', "ask: And?\n    next: [answered]"), 4, "goes round in a circle"),
        (GENRE, ('say: "Good music."', "then: [{to: ask, when: mention}]"), 10, "if no condition holds"),
        (GENRE, ('say: "Good music."', "topic: suggested"), 10, "cannot turn to 'suggested'"),
        (GENRE, ('say: "Good music."', "say: Good.\n    steps: {band: {}}"), 11, "fills no slots"),
        (GENRE, ('say: "Good music."', "say: Good.\n    mine: Jazz."), 11, "there is none"),
        (GENRE, ("Good music.", "{{ entiy }}"), 10, "did you mean 'entity'?"),
        ("backstory.yaml", ("how old are you", "do you like dogs"), 4, "also stands on line 2"),
        ("knowledge/world.ttl", (":curie a :Person ;", ":curie a ;"), 9, ""),
        ("knowledge/notes.docx", "text", None, "knowledge/ takes"),
        ("skills/chat/stray.yaml", "kind: graph", None, "no topic of chat.yaml lists it"),
        ("skills/more.yaml", "kind: topics", 1, "one topics skill"),
    ],
)
def test_a_fault_is_refused_with_its_place(edited, file, change, line, cause):
    folder = edited({file: change})
    with pytest.raises(BotError) as refusal:
        Assembly(folder)
    assert (refusal.value.place.file, refusal.value.place.line) == (folder / file, line)
    assert cause in refusal.value.cause


def test_a_skill_with_no_topics_lets_a_bot_answer_from_its_knowledge(edited, open_bot):
    folder = edited({TOPICS: "kind: topics"})
    for path in folder.glob("skills/chat/*"):
        path.unlink()
    bot = open_bot(folder)
    assert [bot.send(text).source for text in ("I like pizza", "who directed Jaws?")] == [
        "fallback",
        "knowledge",
    ]
    assert bot.send("hello").text.endswith("?")
