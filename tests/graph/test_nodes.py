"""Graphs made of bot, user and function nodes."""

import pytest

from offscript import BotError

GRAPH = """
kind: graph
title: the quiz
begin: opening
when: is_open()
states:
  opening:
    examples: [start the quiz]
    ask: "{{ writer }} has {{ fans() }} fans. Are you one?"
    next: [fan, other]
  fan: {examples: ["yes"], then: judge}
  other: {anything: true, remember: {view: "{{ said }}"}, say: "Noted: {{ visitor.view }}"}
  judge: {action: judge, then: [few, many]}
  few: {say: You are rare.}
  many: {say: You are many.}
"""
ACTIONS = """
from offscript import Result

def is_open(answers):
    return answers.user != "banned" and Result("yes", variables={"writer": "Austen"})

def fans(answers):
    return 1 // (answers.user != "unlucky") * 70

def judge(answers):
    return Result(next="many" if "70 fans" in answers.recent[-1].reply else "nowhere")
"""


@pytest.fixture(scope="module")
def quiz(tmp_path_factory, open_bot):
    def quiz(graph=GRAPH):
        folder = tmp_path_factory.mktemp("quiz")
        (folder / "skills").mkdir()
        files = {"bot.yaml": "variables: {writer: }", "skills/quiz.yaml": graph, "actions.py": ACTIONS}
        for name, text in files.items():
            (folder / name).write_text(text)
        return open_bot(folder)

    return quiz


def test_the_condition_prepares_a_text_action_fills_and_a_function_picks_the_branch(quiz, talk):
    chat = talk(quiz(), "start the quiz")
    assert chat.text == "Austen has 70 fans. Are you one?" and not chat.effects
    assert talk(chat.bot, "start the quiz", "yes").text == "You are many."


def test_a_graph_whose_condition_fails_does_not_start(quiz):
    assert quiz().send("start the quiz", user="banned").text == "I can't help with the quiz just now, sorry."


def test_a_text_action_that_fails_is_apologised_for(quiz):
    reply = quiz().send("start the quiz", user="unlucky")
    assert "fans" not in reply.text and "sorry" in reply.text.lower()


def test_any_answer_is_taken_as_text_but_a_question_is_no_answer(quiz, talk):
    chat = talk(quiz(), "start the quiz", "what is the capital of Peru?")
    assert chat.source == "fallback" and chat.text.endswith("Are you one?")
    assert chat.says("I prefer {{ fans() }}").text == "Noted: I prefer {{ fans() }}"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fans()", "fans", r"write fans\(\)"),
        ("is_open()", "is_open", r"write is_open\(\)"),
        ("begin: opening", "begin: openin", "did you mean 'opening'"),
        ("remember:", "set:", "bot.yaml has no variable 'view'"),
        ("say: You are rare.", "topic: films", "only a sub-dialogue"),
    ],
)
def test_faults_are_refused(quiz, old, new, cause):
    with pytest.raises(BotError, match=cause):
        quiz(GRAPH.replace(old, new))
