"""What a project has besides its domain and data. Of all that, only the action server's address is needed."""

import re

from offscript.errors import Place
from offscript.rasa.domain import SECTIONS, Domain
from offscript.rasa.project import YAML, Entry, Project

USUAL_ACTION_SERVER = "http://localhost:5055/webhook"

_CALLED_BY_RASA = {
    "action_session_start": "is called only when a client sends /session_start",
    "action_validate_slot_mappings": "is never called",
    "action_extract_slots": "is never called",
}
_REPLACEMENTS = {
    "FallbackClassifier": "abstaining, which needs no threshold; `min_confidence` in bot.yaml sets one",
    "DucklingEntityExtractor": "the typed steps of plans, so its entities are found only in forms",
}


def action_server_of(project: Project, domain: Domain) -> str:
    endpoints = project.settings("endpoints")
    project.omit_other_keys(endpoints, "action_endpoint")
    project.omit_other_keys(endpoint := endpoints["action_endpoint"], "url")
    if re.fullmatch(r"https?://[\w.\[\]:-]+(/[^\s$]*)?", url := str(endpoint["url"].value)):
        return url
    if endpoint["url"]:
        project.omit(endpoint["url"].place, "this is no plain address; set OFFSCRIPT_ACTION_SERVER to it")
    elif domain.custom_actions:
        cause = f"no endpoints.yml names the action server, so it is sought at {USUAL_ACTION_SERVER}"
        project.omit(domain.actions[domain.custom_actions[0]].place, cause)
    return USUAL_ACTION_SERVER


def list_the_rest(project: Project, domain: Domain) -> None:
    for document in project.documents:
        project.omit_other_keys(
            Entry(document, (), document.data), "version", "nlu", "rules", "stories", *SECTIONS
        )
    for name, entry in domain.intents.items():
        for key, setting in entry.items():
            project.omit(setting.place, f"{key!r} of the intent {name!r} has no counterpart")
    for name, when in _CALLED_BY_RASA.items():
        if name in domain.actions:
            project.omit(domain.actions[name].place, f"{name} {when}")

    config = project.settings("config")
    if not str(config["language"].value or "en").startswith("en"):
        cause = "for another language than English, name a multilingual `encoder` in bot.yaml"
        project.omit(config["language"].place, cause)
    for key, own in (("pipeline", "the built-in understanding"), ("policies", "the graph of the stories")):
        for part in config[key]:
            name = part["name"].value or part.value
            project.omit(part.place, f"{name} is replaced by {_REPLACEMENTS.get(str(name), own)}")
    for name, channel in project.settings("credentials").items():
        if name != "rest":
            project.omit(channel.place, f"the channel {name!r} is not set up")
    for path in sorted((project.root / "tests").rglob("*")):
        if path.suffix in YAML:
            project.omit(
                Place(path, 1), "test stories are not converted; `offscript test` has its own format"
            )
