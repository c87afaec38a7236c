"""All that a user's program can rely on: commands, flags, choices and Python names."""

import inspect

import click

import pennybench
from pennybench.cli.main import main


def interface():
    """One line for each name, so that a later release can be checked for every line."""
    return sorted({*_command_lines(main, "pennybench"), *_python_lines()})


def _command_lines(command, path):
    yield path
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    for parameter in command.params:
        is_argument = parameter in arguments
        for name in [f"argument {arguments.index(parameter) + 1}"] if is_argument else parameter.opts:
            yield f"{path} {name}"
            if not parameter.required:
                yield f"{path} {name} is optional"
            if parameter.multiple or parameter.nargs == -1:
                yield f"{path} {name} may be repeated"
            yield from (f"{path} {name}={choice}" for choice in getattr(parameter.type, "choices", ()))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _command_lines(command.get_command(context, name), f"{path} {name}")


def _python_lines():
    for name in pennybench.__all__:
        value = getattr(pennybench, name)
        yield f"python {name}"
        if inspect.isfunction(value):
            for place, one in enumerate(inspect.signature(value).parameters.values(), 1):
                where = "keyword" if one.kind is one.KEYWORD_ONLY else f"argument {place}"
                yield f"python {name} {where} {one.name}"
                if one.default is not one.empty:
                    yield f"python {name} {one.name} is optional"
        yield from (f"python {name}.{field}" for field in getattr(value, "model_fields", ()))
