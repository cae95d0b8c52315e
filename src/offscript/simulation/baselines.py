"""The two policies that the paper measures against (Tiwari et al., section 7.1)."""

from dataclasses import dataclass

import numpy as np

from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.policy.situation import Situation
from offscript.skills.catalog.policy.space import Space


@dataclass(frozen=True)
class Haphazard:
    """Any decision that can be carried out."""

    space: Space

    def choose(self, situation: Situation) -> Decision:
        choices = self.space.possible(situation, self.space.state(situation))
        return self.space.decisions[situation.rng.choice(np.flatnonzero(choices).tolist())]


class RuleAgent:
    """Asks about each featured column, offers, and closes, whatever the shopper says."""

    def choose(self, situation: Situation) -> Decision:
        requests = (Decision("request", column.header) for column in situation.shelf.featured)
        script = [*requests, Decision("result"), Decision("done")]
        return script[min(situation.memory.track.turns, len(script) - 1)]
