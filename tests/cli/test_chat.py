import json

import pytest

from offscript import Reply

ORDER = ["under 30", "I'll take it"]


def test_json_has_the_fields_of_a_reply_and_no_greeting(run, folder):
    assert run("chat", folder, "--json").replies == []
    [reply] = run("chat", folder, "--json", say=["under 30"]).replies
    assert list(reply) == list(Reply.model_fields)
    assert (reply["source"], reply["focus"], reply["offer"]["key"]) == ("catalog", "products", "K1")
    assert reply["goal"] == [{"column": "Price (EUR)", "op": "<", "value": 30}]


def test_every_line_gets_exactly_one_object(spawn, folder):
    odd = [b"", b"  ", b"x" * 200_000, b"a\0b", b"\xff\xfe\xc3", b"a\rb", "a\u2028b\x0cc".encode()]
    chat = spawn("chat", folder, "--json", say=b"\n".join([b"under 30\r", *odd, b"thanks"]), LC_ALL="C")
    assert len(chat.replies) == len(odd) + 2
    assert all(reply["text"] for reply in chat.replies) and chat.replies[-1]["offer"]["key"] == "K1"
    assert "Traceback" not in chat.err


def test_a_message_past_the_limit_is_refused_and_the_conversation_goes_on(run, make_folder, kettles):
    folder = make_folder(kettles, files={"bot.yaml": "max_message_length: 20"})
    chat = run("chat", folder, "--json", say=["under 30".ljust(20), "over 100".ljust(21), "I'll take it"])
    offered, refused, accepted = chat.replies
    assert "error" not in offered and "20 characters" in refused["error"]
    assert refused["goal"] == offered["goal"]
    assert accepted["effects"][0]["key"] == "K1"
    assert len(chat.err.splitlines()) == 1


def test_what_actions_print_stays_out_of_the_json(run, make_folder, kettles):
    actions = "print('loading')\ndef place(order): print('placing')"
    folder = make_folder(kettles, skill_yaml="on_accept: place", files={"actions.py": actions})
    chat = run("chat", folder, "--json", say=ORDER)
    assert len(chat.replies) == 2
    assert chat.err.split() == ["loading", "placing"]


def test_a_failing_action_is_one_line_on_stderr(run, make_folder, kettles):
    actions = "def place(order): raise OSError('the till is off')"
    folder = make_folder(kettles, skill_yaml="on_accept: place", files={"actions.py": actions})
    chat = run("chat", folder, "--json", say=ORDER)
    [line] = chat.err.splitlines()
    assert "the till is off" in line and chat.replies[1]["effects"] == []


def test_debug_goes_to_stderr_beside_json(run, folder):
    chat = run("chat", folder, "--json", "--debug", say=["under 30"])
    assert len(chat.replies) == 1
    assert [line.split()[0] for line in chat.err.splitlines()] == ["reading", "moves", "goal", "ms"]


def test_in_a_terminal_the_bot_speaks_first_and_debug_is_a_switch(run, folder):
    lines = ["under 30", "x" * 2000, "/debug", "over 100", "/quit", "black"]
    chat = run("chat", folder, say=lines)
    assert chat.code == 0 and "1,000 characters" in chat.err
    assert chat.out.index("bot ›") < chat.out.index("you ›")
    assert chat.out.count("bot ›") == 3 and chat.out.count("reading ") == 1
    assert "Price (EUR) > 100" in chat.out


def test_markup_and_control_characters_reach_the_terminal_as_text(run, make_folder, kettles):
    folder = make_folder(kettles.replace("Aldo Mini", "[bold]Aldo[/bold] :smile:"))
    chat = run("chat", folder, "--debug", say=["[/oops] \x1b[2J", *ORDER])
    assert "[bold]Aldo[/bold] :smile:" in chat.out and "\x1b" not in chat.out
    assert "[bold]Aldo[/bold] :smile:" in run("orders", folder).out


def test_each_run_is_a_new_conversation(run, folder):
    run("chat", folder, "--json", say=["under 30"])
    [reply] = run("chat", folder, "--json", say=["I'll take it"]).replies
    assert reply["effects"] == [] and reply["goal"] == []


def test_a_seed_fixes_the_wording(run, folder):
    def wording(seed):
        return run("chat", folder, "--seed", seed, say=["hello", "under 30", "over 100", "thanks"]).out

    assert wording(1) == wording(1)
    assert len({wording(seed) for seed in range(4)}) > 1


def test_the_clock_can_be_frozen_in_a_zone(run, folder):
    run("chat", folder, "--json", "--now", "2027-03-10T09:00", "--tz", "Asia/Tokyo", say=ORDER)
    [order] = json.loads(run("orders", folder, "--json").out)
    assert order["placed_at"] == "2027-03-10T00:00:00+00:00"


@pytest.mark.parametrize(
    ("option", "value", "named"),
    [
        ("--now", "tomorrow", "--now"),
        ("--now", "0001-01-01T00:00+14:00", "--now"),
        ("--tz", "Mars/Olympus", "--tz"),
        ("--tz", "../x", "--tz"),
        ("--user", "", "user id"),
        ("--user", "x" * 201, "user id"),
    ],
)
def test_a_bad_option_is_refused_before_any_turn(run, folder, option, value, named):
    assert named in run("chat", folder, "--json", option, value, say=["hello"]).refusal()


def test_unreadable_cells_are_one_line_on_stderr(run, make_folder, kettles):
    chat = run("chat", make_folder(kettles + "K5,Elba,60,red,5,a,b\nK6,Faro,9,red,5,a,b"), "--json")
    [line] = chat.err.splitlines()
    assert chat.code == 0 and "products.csv:6" in line and "offscript check" in line


def test_a_missing_column_is_one_line_on_stderr_and_the_bot_still_sells(run, make_folder, kettles):
    folder = make_folder(kettles, skill_yaml="columns: {Color: {label: shade}}")
    chat = run("chat", folder, "--json", say=ORDER)
    [line] = chat.err.splitlines()
    assert "products.yaml:3" in line and "did you mean 'Colour'" in line
    assert chat.replies[1]["effects"]


def test_parts_are_shown_in_order_and_a_typed_label_presses_its_button(run, diner):
    assert run("chat", diner, say=["hello", "very"]).out.partition("you › hello\n")[2].splitlines() == [
        "bot › Welcome <b>in</b>!",
        "bot › Picture: https://diner.example/room.png",
        "bot › Hungry?",
        "      [Very]  [Not now]",
        "you › very",
        "bot › Good.",
    ]
