"""YAML that people write: suites, households, tasks and facts."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from pennybench.base.errors import InputError
from pennybench.base.files import read_text

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader

_MOST_FROM_ALIASES = 10_000_000  # characters
_NODE_SIZE = 10  # characters that each value counts for, besides its text
_DEEPEST = 100
_SAFE_DEPTH = 2000  # a file with fewer brackets cannot crash the parser, and is not measured
_MAY_EXPAND = re.compile(r"(?<![^\s\[{,:])\*[\w-]|(?:[-?:]\s+){50}|\n {200}")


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
        _require_bounded(text, path)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: not valid YAML ({error.problem}). "
            "Indent with spaces, and quote text that holds ': ' or starts with '{'."
        ) from None
    except InputError:
        raise
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML ({error}).") from None


def _require_bounded(text: str, path: Path) -> None:
    """Aliases of aliases can stand for billions of values, and deep nesting crashes the C parser."""
    if not (_MAY_EXPAND.search(text) or text.count("[") + text.count("{") > _SAFE_DEPTH):
        return
    anchors: dict[str | None, int] = {}
    open_nodes: list[tuple[str | None, int]] = []  # each with its anchor, and the size before it
    size = from_aliases = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            added = anchors.get(event.anchor, _MOST_FROM_ALIASES + 1)  # unless it lies inside itself
            size, from_aliases = (
                size + added,
                from_aliases + added * (event.anchor in anchors or event.anchor in dict(open_nodes)),
            )
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = _NODE_SIZE + len(event.value)
            size += anchors[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, size))
            size += _NODE_SIZE
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            anchors[anchor] = size - before
        if from_aliases > _MOST_FROM_ALIASES:
            raise InputError(
                f"{path}: its aliases (*name) stand for more than the limit of 10 MB. Use fewer."
            )
        if len(open_nodes) > _DEEPEST:
            raise InputError(f"{path}: nested more deeply than the limit of {_DEEPEST} levels.")


def yaml_files_at(listing: Path, entry: str) -> list[Path]:
    """The file that an entry of `listing` names, or the YAML files in the folder that it names."""
    place = (listing.parent / entry).resolve()
    inside = (file for file in place.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    files = sorted(inside, key=Path.as_posix) if place.is_dir() else [place]
    if not files:
        raise InputError(f"{listing}: {entry} holds no .yaml file.")
    return files
