"""What can be read off a step's code without running it. None of this is what keeps it safe."""

import ast
import re
from collections.abc import Iterator

from catalog.errors import Refusal

NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")


def parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError as error:
        raise Refusal(at_line(code, error.lineno, f"SyntaxError: {error.msg}")) from None
    except (ValueError, RecursionError, MemoryError):
        raise Refusal("The code cannot be read. Write it more simply, as plain text.") from None


def at_line(code: str, line: int | None, fault: str) -> str:
    lines = code.split("\n")
    if line is None or not 1 <= line <= len(lines):
        return fault
    return f"Line {line}, `{lines[line - 1].strip()[:120]}`: {fault}"


def results_named(code: str) -> list[str]:
    """Those that it reads before it sets them: in `r2 = fit.rsquared`, r2 is no result."""
    first: dict[str, ast.expr_context] = {}
    for name in _names_as_run(parse(code)):
        first.setdefault(name.id, name.ctx)
    return [n for n, use in first.items() if re.fullmatch(r"r\d+", n) and isinstance(use, ast.Load)]


def numbers_typed(code: str) -> set[float]:
    constants = (node.value for node in ast.walk(parse(code)) if isinstance(node, ast.Constant))
    return {number for constant in constants for number in numbers_in(str(constant))}


def numbers_in(text: str) -> set[float]:
    return {float(number.replace(",", "")) for number in NUMBER.findall(text)}


def _names_as_run(tree: ast.AST) -> Iterator[ast.Name]:
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), ast.Name):
            yield node
        children = list(ast.iter_child_nodes(node))
        waiting += children if isinstance(node, ast.Assign | ast.AnnAssign) else children[::-1]
