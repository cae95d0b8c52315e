"""The core's rules for any generator, tried with one that says what it is told to."""

from contextlib import closing
from dataclasses import replace
from inspect import cleandoc

import pytest
from talking import NOW

from offscript.dialogue.acts import say
from offscript.dialogue.proposals import Proposal
from offscript.dialogue.responses import Response
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.runtime.message import Message
from offscript.store import scores

DOORS = """
    kind: graph
    states:
      unlock: {examples: [unlock the door], action: unlock, ask: "Open the safe too?", next: [safe]}
      leave: {examples: [unsubscribe me], remember: {newsletter: "no"}, say: You are off the list.}
      safe: {examples: [open the safe], say: The safe is open.}
"""
ACTIONS = """
    from pathlib import Path

    def unlock(answers):
        (Path(__file__).parent / "unlocked").touch()
"""
SCRIPT = {
    "zzkq tomorrow 7 am": "reminders.wake_up",
    "zzkq": "reminders.wake_up",
    "zzdoor": "doors.unlock",
    "zzleave": "doors.leave",
    "zzsafe": "doors.safe",
    "zzgone": "reminders.gone",
    "zzchat": "Nice to hear.",
    "zzchat zz zz zz zz": "Nice to hear.",
    "zzno": "I cannot do that.",
    "zzrude": "You are a fucking idiot.",
    "cricket match tomorrow at 5 pm": "I only do reminders.",
    "set an alarm for 6 am": "This is never said.",
}


class Scripted:
    source = "generative"
    proposes = True

    def respond(self, reading, context):
        if (reply := SCRIPT.get(reading.text)) is None:
            return []
        proposal = None if " " in reply else Proposal(reading.text, reply)
        return [
            Response((say("generative.text", text=reply),), proposal=proposal, is_unhelpful="cannot" in reply)
        ]


@pytest.fixture(scope="module")
def assembly(template):
    folder = template("reminders")
    (folder / "skills/doors.yaml").write_text(cleandoc(DOORS))
    (folder / "actions.py").write_text(cleandoc(ACTIONS))
    assembly = Assembly(folder)
    assembly._ladder = replace(assembly._ladder, generators=[Scripted()])
    return assembly


@pytest.fixture
def engine(assembly):
    (assembly.folder.root / "unlocked").unlink(missing_ok=True)
    engine = Engine(assembly, "sqlite://", 0, lambda: NOW, is_staffed=True)
    with closing(engine.store):
        yield engine


def says(engine, *messages):
    return [engine.take_turn(Message(message, "c", "u")).reply for message in messages][-1]


def test_a_sure_graph_answers_and_a_guess_gives_way(engine):
    assert says(engine, "cricket match tomorrow at 5 pm").text.startswith("I only do reminders.")
    assert says(engine, "set an alarm for 6 am").effects


def test_a_tag_moves_the_graph_with_the_messages_entities_and_sets_nothing_unasked(engine):
    asked = says(engine, "zzkq tomorrow 7 am")
    assert (asked.source, asked.asking, asked.effects) == ("generative", "confirm", [])
    assert says(engine, "yes").effects[0]["at"].startswith("2027-03-11T07:00")


def test_the_graph_goes_on_from_where_a_tag_has_led(engine):
    assert says(engine, "zzkq").asking == "when"
    assert says(engine, "6:30 am").effects


@pytest.mark.parametrize(
    ("answers", "is_done"),
    [
        (["yes"], True),
        (["yes, thanks"], True),
        (["say that again", "yes"], True),
        (["no, thanks"], False),
        (["hello", "yes"], False),
    ],
)
def test_an_authors_action_waits_for_a_yes_in_the_very_next_turn(engine, answers, is_done):
    unlocked = engine.assembly.folder.root / "unlocked"
    asked = says(engine, "zzdoor")
    assert "unlock the door" in asked.text and not asked.effects and not unlocked.exists()
    assert bool(says(engine, *answers).effects) == unlocked.exists() == is_done


def test_so_does_what_a_state_would_remember(engine):
    assert "off the list" not in says(engine, "zzleave").text and "off the list" in says(engine, "yes").text


@pytest.mark.parametrize("message", ["zzsafe", "zzgone", "zzrude"])
def test_a_state_out_of_reach_and_a_text_that_the_filter_refuses_get_the_apology(engine, message):
    assert says(engine, message).source == "fallback"


def test_a_generated_reply_leads_back_to_the_question(engine):
    reply = says(engine, "wake me up", "zzchat zz zz zz zz")
    assert (reply.text, reply.asking) == ("Nice to hear. When shall I wake you?", "when")


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (["zzchat"] * 4, "generated"),
        (["zzchat", "zzchat", "zzxx", "zzchat", "zzchat"], "generated"),
        (["zzno", "show my reminders", "zzno", "show my reminders", "zzno"], "unhelpful"),
        (["zzchat", "zzchat", "zzchat", "show my reminders", "zzchat"], None),
    ],
)
def test_too_many_generated_or_unhelpful_turns_call_a_person(engine, messages, reason):
    assert not says(engine, *messages[:-1]).handoff
    assert says(engine, messages[-1]).handoff == bool(reason)
    with engine.store.reading() as db:
        assert scores.handoff_counts(db)["by_reason"] == ({reason: 1} if reason else {})


def test_with_nobody_to_call_the_generator_only_falls_silent(assembly):
    engine = Engine(assembly, "sqlite://", 0, lambda: NOW)
    with closing(engine.store):
        reply = says(engine, *["zzchat"] * 4)
    assert (reply.source, reply.handoff) == ("fallback", False)
