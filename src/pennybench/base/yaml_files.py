"""YAML that people write: suites, households, tasks and facts."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from pennybench.base.errors import InputError
from pennybench.base.files import read_text

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader


class _Loader(SafeLoader):
    """Refuses a repeated key, where YAML would silently keep the last."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f'"{key.value}" is given twice', problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    text = read_text(path)
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: not valid YAML ({error.problem}). "
            "Indent with spaces, and quote text that holds ': ' or starts with '{'."
        ) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML ({error}).") from None


def yaml_files_at(listing: Path, entry: str) -> list[Path]:
    """The file that an entry of `listing` names, or the YAML files in the folder that it names."""
    place = (listing.parent / entry).resolve()
    inside = (file for file in place.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    files = sorted(inside, key=Path.as_posix) if place.is_dir() else [place]
    if not files:
        raise InputError(f"{listing}: {entry} holds no .yaml file.")
    return files
