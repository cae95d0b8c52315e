"""A real OpenAI-compatible server on loopback: `transformers serve`, with a small chat model."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec

import httpx2
import pytest
from huggingface_hub import snapshot_download

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FILES = ["*config.json", "model.safetensors", "special_tokens_map.json", "tokenizer.json"]
PACKAGES = ["accelerate", "openai", "torch", "transformers"]
PATIENCE = 120
ENVIRONMENT = {
    # The model is in the cache by then, so the server has no host to ask for anything.
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    "MKL_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}


class ModelServer:
    model = MODEL

    def __init__(self, log_file):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self._log_file = f"http://127.0.0.1:{self.port}/v1", log_file
        # The weights are bfloat16, which most processors only emulate.
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--device", "cpu", "--dtype", "float32"]
        with log_file.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL, *flags],
                env=os.environ | ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @property
    def log(self):
        return self._log_file.read_text()

    def wait_until_it_completes(self):
        url = f"{self.url}/chat/completions"
        request = {"model": MODEL, "messages": [{"role": "user", "content": "Hello"}], "max_tokens": 1}
        deadline = time.monotonic() + PATIENCE
        with httpx2.Client(timeout=PATIENCE, trust_env=False) as client:
            while self._process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx2.TransportError):
                    response = client.post(url, json=request)
                    assert response.is_success, f"the model server answered {response.text}:\n{self.log}"
                    return
                time.sleep(0.2)
        raise AssertionError(f"the model server did not start:\n{self.log}")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        # The whole group, since the model runs in a process of its own.
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


@pytest.fixture(scope="session")
def model_server(tmp_path_factory):
    """A `ModelServer` that runs until the tests end. Its `url` ends in /v1, and it serves only its `model`.

    Each of xdist's workers starts its own, so keep the tests that use it in one file.
    """
    if missing := [package for package in PACKAGES if not find_spec(package)]:
        pytest.skip(f"`transformers serve` needs {', '.join(missing)}; `make install` installs the dev extra")
    try:
        snapshot_download(MODEL, allow_patterns=FILES)
    except (OSError, httpx2.HTTPError) as error:
        pytest.skip(f"{MODEL} is not in the cache and could not be fetched: {error}")
    with ModelServer(tmp_path_factory.mktemp("model") / "log") as server:
        server.wait_until_it_completes()
        yield server
