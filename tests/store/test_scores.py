from offscript.store import scores
from offscript.store.scores import Scores

NONSENSE, A_PERSON = "what is the capital of Peru?", "let me talk to a human"


def test_an_empty_log_has_no_scores(site):
    with site.engine.store.reading() as db:
        assert (scores.overall(db), scores.by_day(db)) == (Scores(0, 0, None, None), {})
        assert scores.handoff_counts(db) == {"total": 0, "claimed": 0, "by_reason": {}, "by_ending": {}}


def test_e2e_needs_a_task_done_with_no_operator_and_aor_one_answer(site):
    site.order("completed")
    site.send("under 30", "only answered")
    assert site.send(NONSENSE, "never answered").source == "fallback"
    for conversation in ("helped", "asked in vain"):
        site.order(conversation)
        site.send(A_PERSON, conversation)
    site.engine.operators.release("helped", "Kim")
    site.wait(minutes=5)
    site.engine.operators.expire()
    assert [site.send(NONSENSE, "failing").handoff for _ in range(4)] == [False, False, True, True]

    with site.engine.store.reading() as db:
        assert scores.overall(db) == Scores(conversations=6, turns=14, e2e=2 / 6, aor=4 / 6)
        assert scores.by_day(db) == {"2027-03-10": scores.overall(db)}
        assert scores.handoff_counts(db) == {
            "total": 3,
            "claimed": 1,
            "by_reason": {"asked": 2, "failures": 1},
            "by_ending": {"expired": 1, "open": 1, "returned": 1},
        }


def test_each_utc_day_is_judged_by_itself(site):
    site.order("regular")
    site.wait(hours=16, minutes=59)
    site.send(NONSENSE, "other")
    site.wait(minutes=1)
    site.order("regular")
    site.send(A_PERSON, "regular")
    site.engine.operators.release("regular", None)
    site.wait(days=1)
    site.order("regular")
    with site.engine.store.reading() as db:
        assert scores.by_day(db) == {
            "2027-03-10": Scores(2, 3, 0.5, 0.5),
            "2027-03-11": Scores(1, 3, 0, 1),
            "2027-03-12": Scores(1, 2, 1, 1),
        }
        assert scores.overall(db) == Scores(2, 8, 0, 0.5)
