"""The layout of the YAML files that a new bot is given."""

from pathlib import Path

from ruamel.yaml import YAML


def write_yaml(document: object, path: Path, heading: str = "") -> None:
    yaml = YAML()
    yaml.width = 110
    yaml.indent(sequence=4, offset=2)
    with path.open("w", encoding="utf-8") as file:
        file.write(heading)
        yaml.dump(document, file)
