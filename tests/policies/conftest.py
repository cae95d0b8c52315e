import numpy as np
import pytest

from offscript.runtime.assembly import Assembly
from offscript.simulation.simulator import Simulator
from offscript.skills.catalog.policy import network
from offscript.skills.catalog.policy.learned import Learned


@pytest.fixture(scope="session")
def phones(shop_folder):
    return Simulator(Assembly(shop_folder))


@pytest.fixture(scope="session")
def simulator_of(make_folder):
    return lambda catalog, **options: Simulator(Assembly(make_folder(catalog, **options)))


@pytest.fixture(scope="session")
def untrained():
    """A policy with random weights."""

    def untrained(space, seed=0, *, is_shared=False):
        rng = np.random.default_rng(seed)
        flat = network.flat_shapes(space.size, 8, len(space.decisions))
        shapes = network.shared_shapes(8) if is_shared else flat
        return Learned(
            {name: rng.normal(size=shape).astype("float32") for name, shape in shapes.items()}, space
        )

    return untrained
