"""The arithmetic of a rule: numbers, symbols, + - * /, min and max."""

import ast
from collections.abc import Callable, Mapping
from decimal import Context, Decimal
from functools import cache

Values = Mapping[str, Decimal]

# Our own context, so that keys don't depend on the caller's decimal settings.
_EXACT = Context(prec=28)
_OPERATORS = {
    ast.Add: _EXACT.add,
    ast.Sub: _EXACT.subtract,
    ast.Mult: _EXACT.multiply,
    ast.Div: _EXACT.divide,
}
_FUNCTIONS = {"min": _EXACT.min, "max": _EXACT.max}


def evaluate(formula: str, values: Values) -> Decimal:
    """Raises ArithmeticError on a division by zero."""
    return _compiled(formula)(values)


def symbols_in(formula: str) -> set[str]:
    """Raises ValueError unless the formula is one that `evaluate` takes."""
    _compiled(formula)
    return {node.id for node in ast.walk(_tree(formula)) if isinstance(node, ast.Name)} - _FUNCTIONS.keys()


def _tree(formula: str) -> ast.expr:
    try:
        return ast.parse(formula.strip(), mode="eval").body
    except SyntaxError:
        raise ValueError(f'"{formula}" is not a formula; check its brackets and operators') from None


@cache
def _compiled(formula: str) -> Callable[[Values], Decimal]:
    return _compile(_tree(formula))


def _compile(node: ast.expr) -> Callable[[Values], Decimal]:
    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            constant = Decimal(str(number))
            return lambda _: constant
        case ast.Name(id=symbol) if symbol not in _FUNCTIONS:
            return lambda values: values[symbol]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _applied(_EXACT.subtract, ast.Constant(0), operand)
        case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
            return _applied(_OPERATORS[type(operator)], left, right)
        case ast.Call(func=ast.Name(id=name), args=[left, right], keywords=[]) if name in _FUNCTIONS:
            return _applied(_FUNCTIONS[name], left, right)
    raise ValueError(f'"{ast.unparse(node)}" is not allowed; use + - * /, min(a, b) and max(a, b)')


def _applied(
    operation: Callable[[Decimal, Decimal], Decimal], left: ast.expr, right: ast.expr
) -> Callable[[Values], Decimal]:
    first, second = _compile(left), _compile(right)
    return lambda values: operation(first(values), second(values))
