import pytest

from offscript import Bot, BotError

HEAD = "kind: graph\nstates:\n  start: {examples: hello there, say: Hi}\n"


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ("a: {examples: x, say: y, next: [strat]}", "no state is called 'strat'; did you mean 'start'?"),
        ("a: {examples: x, say: y, buttons: [{label: Go, to: strat}]}", "did you mean 'start'?"),
        ("a: {examples: x, say: y, buttons: [{label: Go, url: 'javascript:alert(1)'}]}", "'http' or 'https'"),
        ("a: {exmaples: x, say: y}", "did you mean 'examples'?"),
        ("a: {examples: x, action: reminder.sett}", "did you mean 'reminder.set'?"),
        ("a: {examples: x, action: reminder.list, say: y}", "takes no 'say'"),
        ("a: {examples: x, then: nothing}", "no enabled plan is called 'nothing'"),
        ("a: {examples: x, steps: {size: {}}, say: '{{ szie }}'}", "did you mean 'size'?"),
        ("a: {examples: x, say: '{{ oops'}", "not a valid template"),
        ("a: {examples: x, say: y, steps: {n: {type: number, max: nn}}}", "no step is called 'nn'"),
        ("a: {examples: x, say: y, steps: {n: {catalog: shop}}}", "only a plan can pick"),
        ("a: {examples: x, say: y, form: true}", "with no steps takes no 'form'"),
        ("a: {examples: x, generic: true, say: y, next: start}", "a generic state takes no 'next'"),
        ("a: {examples: x}", "says and does nothing"),
        ("a: {say: y}", "no message leads here; give it examples"),
        ("a: {examples: x, say: y, start: false}", "no message leads here"),
        ("a: {examples: Hello there!, say: y}", "also leads to 'start'"),
        ("a: {patterns: ['...'], say: y}", "has no words"),
        ("a: {patterns: [\"can't|won't\"], say: y}", "has to be one word"),
        ("a: {patterns: ['lost (my|a) .*'], say: y}", "a pattern has only words"),
        ("a: {examples: x, steps: {name: {}}, say: 'Hello {name}'}", "two braces, as in {{ name }}"),
        ("a b: {examples: x, say: y}", "letters, digits"),
    ],
)
def test_a_fault_is_refused_with_its_line(write_graph, state, cause):
    with pytest.raises(BotError) as refusal:
        Bot.load(write_graph(f"{HEAD}  {state}"))
    assert cause in refusal.value.cause
    assert (refusal.value.place.file.name, refusal.value.place.line) == ("support.yaml", 4)


def test_a_generic_state_cannot_count_on_a_slot(write_graph):
    states = (
        "  a: {examples: x, steps: {name: {}}, say: y}\n  b: {examples: z, generic: true, say: '{{ name }}'}"
    )
    with pytest.raises(BotError, match="may answer before 'name' is known"):
        Bot.load(write_graph(HEAD + states))


def test_an_action_has_to_take_its_argument(write_graph):
    with pytest.raises(BotError, match="has to take one argument"):
        Bot.load(write_graph(f"{HEAD}  a: {{examples: x, action: go}}", {"actions.py": "def go(): pass"}))
