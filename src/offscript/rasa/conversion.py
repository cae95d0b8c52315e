"""A whole project as the files of a bot folder."""

from pathlib import Path
from typing import Any

from offscript.errors import BotError, Place
from offscript.rasa import forms, settings
from offscript.rasa.automaton import Automaton
from offscript.rasa.domain import Domain
from offscript.rasa.graph import Graph
from offscript.rasa.project import Project
from offscript.rasa.responses import responses_of
from offscript.rasa.slots import Slots
from offscript.rasa.stories import Said, stories_of
from offscript.rasa.threads import DEACTIVATE, Weave, by_intent
from offscript.rasa.understanding import answering_intents, corpus_of, nlu_file, without_blanks
from offscript.skills.deeds.repertoire import CANCEL, RESTART
from offscript.spec.bot import FORMAT
from offscript.spec.graph import MAX_STATES

DOMAIN_FILE = "domain.json"
# Rasa's own intents, which widgets send as payloads, and the action of each.
COMMANDS = {"restart": "action_restart", "session_start": "action_session_start"}

# Rasa's own actions. A response among their deeds is given only if the project has it.
BUILT_IN = {
    DEACTIVATE: [CANCEL],
    "action_restart": ["utter_restart", RESTART],
    "action_session_start": [CANCEL],
    "action_default_fallback": ["utter_default"],
    "action_default_ask_rephrase": ["utter_ask_rephrase"],
}


def convert(root: Path) -> tuple[dict[str, Any], list[str]]:
    """The content of each file by its path, and what is not carried over."""
    conversion = _Conversion(Project.read(root))
    files = conversion.files()
    omissions = sorted(conversion.project.omissions, key=lambda one: (one[0].file, one[0].line or 0))
    return files, [f"{place}: {cause}" for place, cause in omissions]


class _Conversion:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._domain = domain = Domain(project)
        self._responses = responses_of(project, domain)
        self._deeds = {
            *domain.custom_actions,
            *(one for name in self._responses for one in (name, name.partition("/")[0])),
        }
        stories = stories_of(project, domain)
        said = {
            one.intent: turn.place
            for story in stories
            for turn in story.turns
            for one in turn.events
            if isinstance(one, Said)
        }
        self._corpus = corpus_of(project, domain, [*said, *COMMANDS])
        for intent, place in said.items():
            if (
                domain.intents
                and intent in self._corpus.payloads
                and intent not in (*domain.intents, *COMMANDS)
            ):
                project.omit(place, f"the intent {intent!r} is not in the domain and has no examples")
        self._slots = Slots(project, domain, self._corpus)
        self._steps = {name: forms.steps_of(name, domain, self._slots, self._deeds) for name in domain.forms}
        for name in [name for name, steps in self._steps.items() if not steps]:
            project.omit(domain.forms[name].entry.place, f"the form {name!r} has no slot to ask for")
            del self._steps[name]
        for name, steps in self._steps.items():
            for slot in (slot for slot, step in steps.items() if not step.keys() & {"prompt", "hidden"}):
                cause = f"there is no utter_ask_{slot}, so that is asked for in the built-in words"
                project.omit(domain.forms[name].entry.place, cause)
        self._weave = Weave(stories, self._steps)
        self._answers = answering_intents(self._corpus)
        automaton = Automaton(project, self._weave, self._steps, self._deeds_of)
        self._graph = Graph(
            automaton, self._steps, self._answers, self._own_or_built_in("action_default_fallback")
        )
        self._stem = next(stem for stem in ("stories", "stories_and_rules") if stem not in self._steps)

    def files(self) -> dict[str, Any]:
        domain, url = self._domain, settings.action_server_of(self.project, self._domain)
        settings.list_the_rest(self.project, domain)
        bot = without_blanks(
            format=FORMAT,
            variables={name: self._slots.variable(slot) for name, slot in domain.slots.items()},
            action_server={"url": url, "domain": DOMAIN_FILE, "actions": domain.custom_actions}
            if domain.custom_actions
            else None,
        )
        return {
            "bot.yaml": bot,
            "nlu.yaml": nlu_file(self._corpus),
            "responses.yaml": {"responses": self._responses},
            **({DOMAIN_FILE: domain.as_json()} if domain.custom_actions else {}),
            **{f"skills/{name}.yaml": self._plan(name) for name in self._steps},
            f"skills/{self._stem}.yaml": self._stories(),
        }

    def _plan(self, name: str) -> dict[str, Any]:
        """An intent that a story answers in the middle of the form is left to that story."""
        interrupting = self._weave.settled([*self._weave.within.get(name, ()), *self._weave.beginnings])
        answered = [
            intent
            for intent, threads in by_intent(one for one in interrupting if one.is_in(name)).items()
            if intent not in self._answers
            and any(one.action not in (None, name) for one in self._weave.settled(threads))
        ]
        ignored = dict.fromkeys([*self._domain.forms[name].entry["ignored_intents"].names, *answered])
        return without_blanks(
            kind="plan",
            title=forms.title_of(name),
            intent=self._graph.beginning_of(name),
            start=False,
            ignore=[intent for intent in ignored if intent in self._corpus.names],
            steps=self._steps[name],
            validate=forms.validator_of(name, self._deeds),
            recheck=False,
            confirm=False,
        ) | self._graph.end_of(name, self._stem)

    def _stories(self) -> dict[str, Any]:
        states = self._graph.states()
        answered = {state.get("intent") for state in states.values()}
        answered |= {intent for name in self._steps for intent in self._graph.beginning_of(name)}
        for intent, action in COMMANDS.items():
            if intent not in answered:
                name = f"{intent}_" if intent in (*states, *self._steps) else intent
                states[name] = {"intent": intent, "generic": True, "do": self._own_or_built_in(action)}
        if len(states) > MAX_STATES:
            raise BotError(Place(self.project.root), f"the stories need more than {MAX_STATES:,} states")
        return {"kind": "graph", "title": "your questions", "opening": "How can I help?", "states": states}

    def _deeds_of(self, action: str, place: Place) -> list[str]:
        if action == "action_two_stage_fallback":
            self.project.omit(place, "the two-stage fallback only asks the user to rephrase")
            return self._own_or_built_in("action_default_ask_rephrase") or self._own_or_built_in(
                "action_default_fallback"
            )
        if action not in (*self._deeds, *BUILT_IN):
            self.project.omit(place, f"{action!r} is no response, form or custom action, and is skipped")
        return self._own_or_built_in(action)

    def _own_or_built_in(self, action: str) -> list[str]:
        if action in self._deeds:
            return [action]
        return [deed for deed in BUILT_IN.get(action, ()) if deed in (*self._deeds, CANCEL, RESTART)]
