"""A run on disk, whole, so that it can be taken up again."""

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy
import torch

from offscript.learn.policies.run import Run, Trial

FORMAT = 1


def to_bytes(run: Run) -> bytes:
    moments = {
        f"optimiser/{index}/{name}": tensor.numpy()
        for index, state in run.learner.optimiser.state_dict()["state"].items()
        for name, tensor in state.items()
    }
    progress = {"trials": [asdict(trial) for trial in run.trials], "added": run.replay.added}
    metadata = {"origin": _origin(run), "progress": json.dumps(progress)}
    return safetensors.numpy.save(_arrays(run) | moments, metadata)


def resume(run: Run, path: Path) -> bool:
    """Bring a fresh run to where this file left off, unless the file is of another run or is damaged."""
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            metadata = file.metadata() or {}
        if metadata.get("origin") != _origin(run):
            return False
        stored = safetensors.numpy.load_file(path)
    except (OSError, safetensors.SafetensorError):
        return False
    for name, array in _arrays(run).items():
        np.copyto(array, stored.pop(name))
    state: dict[int, dict[str, torch.Tensor]] = {}
    for key, array in stored.items():
        _, index, name = key.split("/")
        state.setdefault(int(index), {})[name] = torch.tensor(array)
    run.learner.optimiser.load_state_dict(run.learner.optimiser.state_dict() | {"state": state})
    progress = json.loads(metadata["progress"])
    run.trials, run.replay.added = [Trial(**trial) for trial in progress["trials"]], progress["added"]
    return True


def _arrays(run: Run) -> dict[str, Any]:
    """Views, and not copies, of the run's own."""
    groups = {
        "actor": run.learner.policy.weights,
        "critic": {name: tensor.detach().numpy() for name, tensor in run.learner.critic.items()},
        "best": run.best,
        "replay": run.replay.arrays._asdict(),
    }
    return {f"{group}/{name}": array for group, arrays in groups.items() for name, array in arrays.items()}


def _origin(run: Run) -> str:
    spec = run.simulator.skill.shelf.table.spec
    table = sha256((run.simulator.assembly.folder.root / spec.table).read_bytes()).hexdigest()
    return json.dumps([FORMAT, asdict(run.settings), spec.model_dump_json(exclude={"policy"}), table])
