import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import transformers

from offscript import BotError, EncoderError
from offscript.language.encoder import open_encoder
from offscript.language.nlu.files import read_files
from offscript.language.own_encoder import encoder_of
from offscript.language.sentences import Sentences
from offscript.learn import encoders, fine_tuning
from offscript.learn.pretrained import SOURCES
from offscript.spec.bot import DEFAULT_ENCODER
from offscript.spec.folder import BotFolder


@pytest.fixture(scope="module")
def tuned(write_bot):
    bot, steps = BotFolder.open(write_bot()), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fine_tuning, "LEAST_STEPS", 12)
        encoders.for_a_bot(bot, read_files(bot.nlu_files), lambda *counts: steps.append(counts))
    assert steps[-1] == (12, 12)
    return bot


def vectors(encoder, texts):
    return np.array([one.vector for one in Sentences(encoder, by_word=False)(texts)])


def test_it_parts_the_intents_and_leaves_other_talk_in_place(tuned):
    frozen, own = open_encoder(DEFAULT_ENCODER, Path()), encoder_of(tuned)
    examples = read_files(tuned.nlu_files).examples
    is_alike = np.array([[one.intent == other.intent for one in examples] for other in examples])

    def separation(encoder):
        distances = 1 - (found := vectors(encoder, [one.text for one in examples])) @ found.T
        return distances[~is_alike].mean() / distances[is_alike].mean()

    assert separation(own) > 1.05 * separation(frozen)
    chat = ["is it waterproof", "what are your opening hours", "that is too expensive"]
    assert (vectors(own, chat) * vectors(frozen, chat)).sum(axis=1).min() > 0.9


def test_a_batch_gives_what_single_calls_do(tuned):
    texts = ["a box to Oslo", "my parcel is late", "hello"]
    singly = np.concatenate([vectors(encoder_of(tuned), [text]) for text in texts])
    assert (vectors(encoder_of(tuned), texts) * singly).sum(axis=1).min() > 0.98


def test_it_is_served_without_pytorch(tuned):
    script = f"""if True:
        import sys, offscript
        with offscript.Bot.load({str(tuned.root)!r}) as bot:
            print(bot.send("send a parcel to Lyon").slots, "torch" in sys.modules)"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed == "{'destination': 'Lyon'} False\n"


def test_a_model_with_no_onnx_is_converted_and_used_only_while_it_is_named(write_bot):
    folder = write_bot({"bot.yaml": "encoder: tiny"})
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    transformers.BertModel(transformers.BertConfig(**shape)).save_pretrained(folder / "tiny")
    transformers.AutoTokenizer.from_pretrained(SOURCES[DEFAULT_ENCODER]).save_pretrained(folder / "tiny")
    with pytest.raises(EncoderError, match="`offscript train` makes one"):
        encoder_of(BotFolder.open(folder))
    encoders.for_a_bot(BotFolder.open(folder), None, print)
    assert encoder_of(BotFolder.open(folder)).encode(["hello"]).vector.shape == (16,)
    (folder / "bot.yaml").write_text("format: 1")
    assert encoder_of(BotFolder.open(folder)).encode(["hello"]).vector.shape == (384,)


def test_a_folder_of_the_authors_is_not_overwritten(write_bot):
    folder = write_bot({"encoder/notes.txt": "mine"})
    with pytest.raises(BotError, match="in the way"):
        encoders.for_a_bot(BotFolder.open(folder), None, print)
    assert (folder / "encoder/notes.txt").exists()
