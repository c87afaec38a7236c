"""A small Python-like language over decimals, dates, text and lists. Nothing is passed to `eval`."""

import ast
import datetime
import decimal
import functools
import operator
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import Any, cast

from pennybench.base.errors import InputError, at
from pennybench.base.values import Value, as_date, as_number, as_whole, formatted, unknown

Function = Callable[..., Any]
Names = Mapping[str, Value]

NO_NAMES: Names = MappingProxyType({})
_DECIMALS = decimal.Context(prec=28)  # so that no result depends on the caller's decimal settings
_LONGEST_SEQUENCE = 100_000
_LARGEST_NUMBER = Decimal("1e18")

_ARITHMETIC: dict[type, Function] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda a, b: (a / b).to_integral_value(decimal.ROUND_FLOOR),
    ast.Mod: lambda a, b: a - b * (a / b).to_integral_value(decimal.ROUND_FLOOR),
    ast.Pow: operator.pow,
}
_COMPARISONS: dict[type, Function] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_RESPELLED = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\b(?P<date>\d{4}-\d\d-\d\d)\b"""
    r"|[‘’“”](?P<text>.*?)[‘’“”](?!\w)|[–−×\xa0\n]"
)
_OTHER_DATE = re.compile(r"\d\d?([/.-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([/.])\d\d?\2\d\d?")
_PLAIN_SIGNS = {"–": "-", "−": "-", "×": "*", "\xa0": " ", "\n": " "}
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*?)(?::\s*([a-z_]+)\s*)?\}|[{}]")


class NoResult(InputError, ArithmeticError):
    """A valid expression whose arithmetic fails on these values, as in a division by zero."""


class Scope:
    """Evaluates expressions. Each named definition is evaluated on first use, then cached."""

    def __init__(self, functions: Mapping[str, Function], definitions: Mapping[str, str]) -> None:
        self._functions = functions
        self._definitions = definitions
        self._values: dict[str, Value] = {}
        self._pending: list[str] = []

    def with_functions(self, more: Mapping[str, Function]) -> "Scope":
        return Scope({**self._functions, **more}, self._definitions)

    def evaluate(self, expression: str, names: Names = NO_NAMES) -> Value:
        try:
            with decimal.localcontext(_DECIMALS):
                return self._value(_parse(expression), names)
        except InputError as error:
            cause = str(error)
        except ZeroDivisionError:
            raise NoResult(f"`{expression.strip()}`: division by zero") from None
        except ArithmeticError:
            cause = "the arithmetic has no usable result (0 / 0, or a number too large)"
            raise NoResult(f"`{expression.strip()}`: {cause}") from None
        except (RecursionError, MemoryError):
            cause = "nested too deeply"
        except (TypeError, ValueError, IndexError) as error:
            cause = str(error).replace("decimal.Decimal", "number")
        raise InputError(f"`{expression.strip()}`: {cause}")

    def number(self, expression: str, names: Names = NO_NAMES) -> Decimal:
        value = self.evaluate(expression, names)
        if not isinstance(value, Decimal):
            raise InputError(f"`{expression.strip()}`: gives {formatted(value)!r}, where a number is needed")
        return value

    def holds(self, condition: str, names: Names = NO_NAMES) -> bool:
        value = self.evaluate(condition, names)
        if not isinstance(value, bool):
            raise InputError(
                f"`{condition.strip()}`: a condition must be true or false. Compare with > or =="
            )
        return value

    def render(self, template: str, names: Names = NO_NAMES) -> str:
        """Fill in each `{expression}` or `{expression:format}`. Doubled braces stand for themselves."""

        if "{" not in template and "}" not in template:
            return template

        def fill(match: re.Match[str]) -> str:
            if match[0] in ("{{", "}}"):
                return match[0][0]
            if match[1] is None:
                nearby = template[max(0, match.start() - 30) : match.end() + 30]
                raise InputError(f'unmatched {match[0]} in "{nearby}". Close it, or double it to keep it')
            value = self.evaluate(match[1], names)
            try:
                text = formatted(value, match[2])
            except InputError as error:
                raise InputError(f"`{match[0]}`: {error}") from None
            # "${rent}" and "{rate:percent}%" are natural to write, and must not double the sign.
            if template.endswith("$", 0, match.start()):
                text = text.removeprefix("$")
            return text.removesuffix("%") if template.startswith("%", match.end()) else text

        return _PLACEHOLDER.sub(fill, template)

    def _value(self, node: ast.expr, names: Names) -> Value:
        match node:
            case ast.Constant(value=bool() | str() | int() | float() as constant):
                return _checked_value(constant)
            case ast.Name(id=name):
                return _checked_value(names[name]) if name in names else self._defined(name, names)
            case ast.List(elts=items):
                return _checked_value([self._value(item, names) for item in items])
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return _arithmetic(node.op, self._value(node.left, names), self._value(node.right, names))
            case ast.UnaryOp(op=ast.Not()):
                return not self._value(node.operand, names)
            case ast.UnaryOp(op=ast.USub()):
                return -as_number(self._value(node.operand, names))
            case ast.BoolOp():
                combine = all if isinstance(node.op, ast.And) else any
                return combine(self._value(part, names) for part in node.values)
            case ast.Compare() if all(type(op) in _COMPARISONS for op in node.ops):
                sides = [self._value(side, names) for side in (node.left, *node.comparators)]
                return all(map(_compare, node.ops, sides, sides[1:]))
            case ast.IfExp():
                return self._value(node.body if self._value(node.test, names) else node.orelse, names)
            case ast.Subscript():
                return self._item(node, names)
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node, names)
            case ast.Tuple():
                raise InputError("a stray comma. Write 1200 for 1,200, and a list as [a, b]")
        raise InputError(f"`{ast.unparse(node)}` is not part of the expression language")

    def _defined(self, name: str, names: Names) -> Value:
        if name not in self._values:
            if name not in self._definitions:
                raise unknown("name", name, [*names, *self._definitions])
            if name in self._pending:
                raise InputError(f"defined in a circle: {' > '.join([*self._pending, name])}")
            self._pending.append(name)
            try:
                self._values[name] = self.evaluate(self._definitions[name])
            finally:
                self._pending.pop()
        return self._values[name]

    def _item(self, node: ast.Subscript, names: Names) -> Value:
        items = self._value(node.value, names)
        if not isinstance(items, list):
            raise InputError(f"`{ast.unparse(node.value)}` is not a list")
        if isinstance(node.slice, ast.Slice):
            ends = (node.slice.lower, node.slice.upper, node.slice.step)
            first, last, step = (as_whole(self._value(end, names)) if end else None for end in ends)
            return items[first:last:step]
        return items[as_whole(self._value(node.slice, names))]

    def _call(self, name: str, node: ast.Call, names: Names) -> Value:
        if name not in self._functions:
            raise unknown("function", name, self._functions)
        arguments = [self._value(argument, names) for argument in node.args]
        keywords = {str(keyword.arg): self._value(keyword.value, names) for keyword in node.keywords}
        return _checked_value(self._functions[name](*arguments, **keywords))


@functools.lru_cache(maxsize=8192)
def _parse(expression: str) -> ast.expr:
    source = _RESPELLED.sub(_as_python, expression).strip()
    if not source:
        raise InputError("the expression is empty")
    if _OTHER_DATE.fullmatch(source):
        raise InputError("write a date as year-month-day, such as 2026-03-09")
    try:
        return ast.parse(source, mode="eval").body
    except SyntaxError as error:
        raise InputError(
            f"not a valid expression ({error.msg}). Write numbers without $, % or commas"
        ) from None


def names_in(expression: str) -> set[str]:
    """The variable and function names that the expression uses."""
    with at(f"`{expression.strip()}`"):
        return {node.id for node in ast.walk(_parse(expression)) if isinstance(node, ast.Name)}


def _as_python(found: re.Match[str]) -> str:
    """Rewrite a bare date, curly quotes or a sign such as × as Python. Straight-quoted text is kept."""
    if found["date"]:
        return f"date('{found['date']}')"  # or 2025-10-15 would be a subtraction that gives 2000
    return _PLAIN_SIGNS.get(found[0], found[0]) if found["text"] is None else repr(found["text"])


def _checked_value(value: Any) -> Value:
    """Convert an int or float to Decimal, and refuse a value so large that it would slow evaluation."""
    if type(value) in (int, float):
        value = Decimal(repr(value))
    if isinstance(value, Decimal) and not abs(value) < _LARGEST_NUMBER:
        raise OverflowError
    if isinstance(value, str | list) and _is_too_long(value):
        raise InputError(
            f"the result is too long. The limit is {_LONGEST_SEQUENCE:,} items or characters in all"
        )
    return cast(Value, value)


def _is_too_long(value: str | list[Any]) -> bool:
    """A list counts with all that is inside it, since a list of two lists of two lists doubles each time."""
    room, pending = _LONGEST_SEQUENCE, [value]
    while pending and room >= 0:
        room -= len(one := pending.pop())
        if isinstance(one, list) and room >= 0:
            pending += [item for item in one if isinstance(item, str | list)]
    return room < 0


def _arithmetic(op: ast.operator, left: Value, right: Value) -> Value:
    apply = _ARITHMETIC[type(op)]
    if isinstance(left, datetime.date) and isinstance(op, ast.Add | ast.Sub):
        if isinstance(right, Decimal):
            return _checked_value(apply(left, datetime.timedelta(as_whole(right))))
        return Decimal(apply(left, as_date(right)).days)
    if isinstance(op, ast.Add) and isinstance(left, str | list):
        return _checked_value(apply(left, right))
    return _checked_value(
        apply(*(Decimal(side) if isinstance(side, bool) else as_number(side) for side in (left, right)))
    )


def _compare(op: ast.cmpop, left: Value, right: Value) -> bool:
    if not isinstance(op, ast.In | ast.NotIn):
        if isinstance(left, datetime.date) or isinstance(right, datetime.date):
            left, right = as_date(left), as_date(right)
        if type(left) is not type(right):
            raise InputError(f"cannot compare {formatted(left)!r} with {formatted(right)!r}")
    return bool(_COMPARISONS[type(op)](left, right))
