"""A bot's catalog skill, opened to simulated shoppers."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from offscript.errors import BotError, Place
from offscript.language.reading import Reading
from offscript.runtime.assembly import Assembly
from offscript.simulation.baselines import Haphazard
from offscript.simulation.channels import NOW, ByMoves, ByText, Channel
from offscript.simulation.errands import Errands
from offscript.simulation.habits import Habits
from offscript.simulation.phrasebook import Phrasebook, Phrases
from offscript.simulation.visit import Visit
from offscript.skills.catalog import wording
from offscript.skills.catalog.policy.choosing import policy_named
from offscript.skills.catalog.policy.situation import Policy
from offscript.skills.catalog.policy.space import Space
from offscript.skills.catalog.skill import CatalogSkill
from offscript.spec.documents import suggest

RANDOM = "random"


class Simulator:
    def __init__(self, assembly: Assembly, skill: str | None = None, habits: Habits | None = None) -> None:
        self.assembly = assembly
        self._dialogue = assembly.dialogue()
        catalogs = {name: one for name, one in self._dialogue.skills.items() if isinstance(one, CatalogSkill)}
        place = Place(assembly.folder.root / "skills")
        if not catalogs:
            raise BotError(place, "simulated shoppers need a skill of the kind `catalog`, and there is none")
        if skill is not None and skill not in catalogs:
            raise BotError(place, f"no catalog skill {skill!r}; {suggest(skill, catalogs)}")
        self.skill = catalogs[skill or next(iter(catalogs))]
        shelf = self.skill.shelf
        if not shelf.table.available.any():
            raise BotError(Place(assembly.folder.root / shelf.table.spec.table), "no item is in stock")
        self.space = Space(shelf)
        self.errands = Errands(shelf, habits or Habits.fitted())
        self._phrasebook = Phrasebook(shelf)

    def policy(self, name: str) -> Policy:
        root = self.assembly.folder.root
        if name == RANDOM:
            return Haphazard(self.space)
        return policy_named(name, root, self.skill.shelf, Place(root), RANDOM)

    def by_moves(self, noise: float = 0.0) -> ByMoves:
        return ByMoves(self.errands, noise)

    def by_text(self, phrases: Phrases | None = None) -> ByText:
        return ByText(Phrasebook(self.skill.shelf, phrases), self._read)

    def visit(self, policy: Policy, channel: Channel, seed: str) -> Visit:
        """A visit that has yet to take its first turn."""
        skills = {**self._dialogue.skills, self.skill.name: self.skill.with_policy(policy)}
        return Visit(replace(self._dialogue, skills=skills), self.skill.name, self.errands, channel, seed)

    def visits(self, policy: Policy, channel: Channel, count: int, series: str) -> Iterator[Visit]:
        """Finished visits. No two series share a shopper's seed."""
        return (self.visit(policy, channel, f"{series} {number}").finish() for number in range(count))

    def transcript(self, visit: Visit) -> list[tuple[str, str]]:
        """Each message and its reply. What went as moves is worded as it was meant, not as it was heard."""
        rng = Random(0)
        return [
            (
                message.text
                if isinstance(message := turn.received.message, Reading)
                else self._phrasebook.write(turn.utterance, rng),
                self.assembly.renderer.render(turn.acts, rng),
            )
            for turn in visit.turns
        ]

    def needs_of(self, visit: Visit) -> list[str]:
        wishes = (wording.wish(self.skill.shelf, need.meant) for need in visit.shopper.errand.needs)
        return [self.assembly.renderer.render([wish], Random(0)) for wish in wishes]

    def _read(self, text: str) -> Reading:
        return self.assembly.reader.read(text, NOW, self.assembly.wordlists(self._dialogue))
