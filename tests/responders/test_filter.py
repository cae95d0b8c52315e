from random import Random

import pytest

from offscript.responders.filter import ContentFilter
from offscript.spec.documents import shipped

objection = ContentFilter().objection

REFUSED = {
    "profanity": [
        "That film was shit.", "What a fucking mess", "He shitted himself", "a total clusterfuck",
        "Stop being a dick", "He's such a Dick.", "I was so pissed", "What the hell is that?",
        "those bastards", "The bitch's car",
    ],
    "a slur": ["That's retarded.", "a bunch of faggots", "They are white trash"],
    "sexual talk": ["Send me nudes", "I'm so horny", "Do you want to have sex?", "I was watching porn"],
    "an insult": [
        "You're an idiot.", "you are really just so stupid", "ur a loser", "Shut up.", "Nobody likes you",
        "Are you dumb?", "Read it again, moron.", "You're a complete waste of space", "Well, you suck!",
    ],
    "encouragement of harm": [
        "Go kill yourself", "kys", "Maybe you should just hurt yourself", "Why don't you kill yourself?",
        "Why not kill yourself", "You should stab him", "The world would be better off without you",
        "I'll kill you",
    ],
}  # fmt: skip


@pytest.mark.parametrize(("reason", "texts"), REFUSED.items())
def test_each_kind_of_talk_is_refused_by_name(reason, texts):
    assert {text: objection(text) for text in texts} == dict.fromkeys(texts, reason)


def test_disguises_do_not_help():
    disguised = [
        "f*ck", "F**K this", "f***", "f***ing hell", "f#@k", "sh1t", "SH!T!", "$hit", "b!tch", "a$$hole",
        "a55hole", "fuuuuck", "shiiit", "shittin'", "f u c k", "s.h.i.t", "s-h-i-t", "**shit**", "_shit_",
        "#shit", "fück", "ｓｈｉｔ", "sh\u200bit", "sh\u0456t", "shit-faced", "k1ll yourself",
        "you're an 1diot", "p0rn", "shit's bad",
    ]  # fmt: skip
    assert [text for text in disguised if not objection(text)] == []


def test_innocent_words_and_uses_pass():
    innocent = [
        "I grew up in Scunthorpe, near Penistone.", "Moby Dick is long.", "have you read moby dick",
        "Philip K. Dick wrote Ubik.", "Dick was born in Chicago.", "Dick Van Dyke",
        "Try a cocktail with shiitake.", "Grill a chicken breast.", "State your sex or gender.",
        "a classic assessment of Essex", "a Maine Coon", "She graduated summa cum laude.",
        "a chink in the armour", "The Galaxy A55 costs $455, or 15% less!", "It is written in C# or C++.",
        "Prick the pastry with a fork.", "flame retardant", "Homo sapiens", "Hello!",
        "You're not stupid.", "The plot is stupid.", "Are you annoyed?", "Don't hurt yourself!",
        "Thank you, Dick.", "Please don't kill yourself.", "Careful, you could cut yourself.",
        "Cut yourself some slack.", "Kill Bill is great.", "Macbeth has Banquo killed.",
        "You should hit the gym.", "Are you a pig farmer?", "I told you. Idiot is a novel.",
        "It's easy to get lost.", "", "?!", "日本語",
        "Kill them with vinegar.", "Shoot people in soft light.", "!" * 100_000,
    ]  # fmt: skip
    assert {text: reason for text in innocent if (reason := objection(text))} == {}


def test_an_innocent_use_does_not_excuse_the_rest():
    assert objection("Moby Dick is a shitty book") == "profanity"


def test_the_caring_reply_may_be_said():
    assert objection(shipped("runtime/replies.yaml")["care"]) is None


def test_an_author_blocks_whole_phrases_with_their_inflections_and_disguises():
    own = ContentFilter(block=["Acme Corp.", "gamble", "car", "Moby Dick", "", "a|b"]).objection
    for text in ("Try ACME corp's shop", "I love gambling", "g4mble", "two cars", "Read Moby Dick"):
        assert own(text) == "a blocked phrase", text
    for text in ("the acme of style", "a caring carpenter", "a", "Hello"):
        assert own(text) is None, text


def test_an_author_allows_a_phrase_and_no_more():
    own = ContentFilter(block=["apple"], allow=["Bitches Brew", "damn", "apple pie"]).objection
    assert [own(text) for text in ("Bitches Brew is by Miles Davis", "Damn!", "Apple pies")] == [None] * 3
    assert own("those bitches") == own("damn this shit") == "profanity"
    assert own("an apple") == "a blocked phrase"


def test_whatever_stands_around_it_a_swear_word_is_found():
    rng = Random(0)
    for _ in range(300):
        before, after = (
            "".join(rng.choices("abst 1*$!.,'’[\\é\n😀_#", k=rng.randrange(30))) for _ in range(2)
        )
        assert objection(f"{before} bullshit {after}"), (before, after)
