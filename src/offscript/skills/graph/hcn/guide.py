"""A graph's network: where it is kept, and how it follows a conversation."""

from collections.abc import Collection
from dataclasses import asdict
from zlib import crc32

from offscript.language.models import Model, Models
from offscript.language.reading import Reading, Scores
from offscript.skills.graph.hcn.features import Turn
from offscript.skills.graph.hcn.network import Network
from offscript.skills.graph.hcn.paths import Outline
from offscript.skills.graph.memory import Memory, Trail
from offscript.spec.graph import GraphSpec

FORMAT = 1
DECIMALS = 3


class Guide:
    """Until it is trained it has no opinion, and the graph runs by similarity."""

    def __init__(self, name: str, spec: GraphSpec, encoder: str, models: Models) -> None:
        """`encoder` is its hash."""
        self.name = name
        self.outline = Outline.of(spec)
        self.has_cnn = spec.features == "cnn"
        self._models = models
        self._key = f"hcn.{name}", [FORMAT, encoder, spec.features, asdict(self.outline)]
        self._use(models.load(*self._key))

    @property
    def is_trained(self) -> bool:
        return self._network is not None

    @property
    def can_learn(self) -> bool:
        """Not if buttons, patterns and the like are the only ways through the graph."""
        return any(self.outline.examples[state] for state in self.outline.targets)

    def keep(self, model: Model) -> None:
        self._models.save(*self._key, model)
        self._use(model)

    def choose(self, memory: Memory, reading: Reading, reach: Collection[str]) -> Scores:
        """Among the states in reach that have examples."""
        if self._network is None:
            return Scores({})
        allowed = [state for state in reach if self.outline.examples[state]]
        if not self._edges(memory):
            return self._network.step(Turn(reading, None, allowed))[0]
        return self._network.step(Turn(reading, memory.state, allowed), memory.trail.values)[0]

    def trail(self, before: Memory, reading: Reading, state: str) -> Trail:
        """After a message has led to a state, by whatever means. Going there by no edge starts afresh."""
        if self._network is None:
            return Trail()
        previous, values = (before.state, before.trail.values) if state in self._edges(before) else (None, ())
        _, values = self._network.step(Turn(reading, previous, ()), values)
        return Trail(self.checksum, tuple(round(value, DECIMALS) for value in values))

    def _edges(self, memory: Memory) -> Collection[str]:
        """None while slots are being filled, since what follows a state comes after its steps."""
        return self.outline.edges[memory.state] if memory.state and not memory.running else ()

    def _use(self, model: Model | None) -> None:
        self._network = Network(model) if model else None
        self.checksum = crc32(model.arrays["choice.weight"].tobytes()) if model else None
