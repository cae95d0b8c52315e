import shutil

import httpx2
import huggingface_hub
import pytest
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from offscript.language.encoder import MODEL_FILE, TOKENIZER_FILE, UnconvertedError, open_encoder
from offscript.spec.bot import DEFAULT_ENCODER

# Ends the process at the first attempt to reach anything, before the attempt is made.
NO_NETWORK = """
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and os._exit(99))
"""


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """The environment of a machine that has no network and has never had the encoder."""
    monkeypatch.delenv("OFFSCRIPT_ENCODER", raising=False)
    return {"HF_HUB_OFFLINE": 1, "HF_HOME": tmp_path / "home", "HF_HUB_CACHE": tmp_path / "home" / "hub"}


@pytest.fixture
def local_encoder(folder):
    for file in (MODEL_FILE, TOKENIZER_FILE):
        cached = huggingface_hub.try_to_load_from_cache(DEFAULT_ENCODER, file)
        if not isinstance(cached, str):
            pytest.skip("the default encoder is not in the cache")
        (folder / "minilm" / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(cached, folder / "minilm" / file)
    return folder / "minilm"


@pytest.mark.parametrize("command", ["chat", "check"])
def test_with_no_download_the_error_says_how_to_use_a_folder(spawn, folder, offline, command):
    line = spawn(command, folder, first=NO_NETWORK, **offline).refusal()
    assert all(part in line for part in ("cannot download", "folder", "OFFSCRIPT_ENCODER", "encoder:"))


def test_a_folder_named_in_the_environment_serves_offline(spawn, folder, offline, local_encoder):
    chat = spawn("chat", folder, "--json", say=["under 30"], OFFSCRIPT_ENCODER=local_encoder, **offline)
    assert chat.replies[0]["offer"]["key"] == "K1"


def test_a_folder_named_in_the_bot_serves_offline(spawn, folder, offline, local_encoder):
    (folder / "bot.yaml").write_text("encoder: minilm")
    assert spawn("chat", folder, "--json", say=["under 30"], **offline).replies[0]["offer"]["key"] == "K1"


def test_a_damaged_or_incomplete_folder_is_one_line(run, folder, local_encoder, monkeypatch):
    monkeypatch.setenv("OFFSCRIPT_ENCODER", str(local_encoder))
    (local_encoder / MODEL_FILE).write_bytes(b"not a model")
    assert "cannot open the encoder" in run("chat", folder).refusal()
    (local_encoder / MODEL_FILE).unlink()
    assert f"has no {MODEL_FILE}" in run("chat", folder).refusal()


def test_once_cached_a_start_makes_no_network_call_and_loads_no_trainer(spawn, folder):
    no_trainer = "sys.modules.update(sklearn=None, torch=None)"
    chat = spawn("chat", folder, "--json", say=["under 30"], first=NO_NETWORK + no_trainer)
    assert chat.replies[0]["offer"]["key"] == "K1"


def test_a_mirror_that_lacks_the_onnx_files_leads_to_converting(monkeypatch, tmp_path):
    def download(name, file):
        if file == TOKENIZER_FILE:
            return tmp_path / file
        answer = httpx2.Response(404, request=httpx2.Request("HEAD", "http://localhost/"))
        raise LocalEntryNotFoundError("not found") from HfHubHTTPError("404", response=answer)

    monkeypatch.delenv("OFFSCRIPT_ENCODER", raising=False)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with pytest.raises(UnconvertedError):
        open_encoder("makers/model", tmp_path)
