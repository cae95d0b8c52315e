import json

import pytest

NOW = "2027-03-10T09:00"


@pytest.fixture
def used(folder, run):
    """A bot from which Ana has ordered, and with which someone else has got nowhere."""
    assert run(
        "chat", folder, "--json", "--user", "ana", "--now", NOW, say=["under 30", "I'll take it"]
    ).replies
    assert run("chat", folder, "--json", "--now", NOW, say=["what is the capital of Peru?"]).replies
    return folder


def test_export_writes_a_users_data_and_erase_removes_it(used, run):
    exported = json.loads(run("export", used, "--user", "ana").out)
    assert exported["user"] == "ana" and exported["orders"][0]["item_name"] == "Aldo Mini"
    assert [turn["message"] for turn in exported["turns"]] == ["under 30", "I'll take it"]
    by_conversation = json.loads(
        run("export", used, "--conversation", exported["conversations"][0]["id"]).out
    )
    assert by_conversation["turns"] == exported["turns"]

    erased = run("erase", used, "--user", "ana")
    assert erased.code == 0 and "turns 2 orders 1" in " ".join(erased.out.split())
    assert "nothing is stored about the user 'ana'" in run("export", used, "--user", "ana").refusal()
    stored = b"".join(path.read_bytes() for path in used.glob(".offscript/bot.db*"))
    assert b"Peru" in stored and b"take it" not in stored


@pytest.mark.parametrize("command", ["export", "erase"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "either --user or --conversation"),
        (["--user", "a", "--conversation", "b"], "either --user or --conversation"),
        (["--user", ""], "1 to 200 printable characters"),
        (["--conversation", "nobody"], "nothing is stored about the conversation 'nobody'"),
    ],
)
def test_they_need_one_known_id(folder, run, command, flags, cause):
    assert cause in run(command, folder, *flags).refusal()


def test_they_use_the_database_that_they_are_given(folder, run, db):
    assert run("chat", folder, "--json", "--user", "ana", "--db", db, say=["under 30"]).replies
    assert json.loads(run("report", folder, "--json", "--db", db).out)["turns"] == 1
    assert run("export", folder, "--user", "ana", "--db", db).code == 0
    assert "bot.db" in run("erase", folder, "--user", "ana").refusal()
    assert run("erase", folder, "--user", "ana", "--db", db).code == 0


def test_the_report_gives_fractions(used, run):
    report = json.loads(run("report", used, "--json").out)
    assert [report[key] for key in ("conversations", "turns", "e2e", "aor")] == [2, 3, 0.5, 0.5]
    assert report["daily_mean"] == {"e2e": 0.5, "aor": 0.5} and len(report["days"]) == 1
    assert "Whole log 2 3 0.500 0.500" in " ".join(run("report", used).out.split())


def test_an_empty_log_has_no_scores(folder, run):
    report = json.loads(run("report", folder, "--json").out)
    assert [report[key] for key in ("conversations", "turns", "e2e", "aor")] == [0, 0, None, None]
    assert run("report", folder).out == "No conversations have been logged, so there are no scores yet.\n"
