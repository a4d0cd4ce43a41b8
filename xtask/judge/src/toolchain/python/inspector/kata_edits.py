"""Every small edit of an attempt: one line, with one thing in it changed."""

from __future__ import annotations

import ast
import re
from itertools import combinations
from typing import Callable, Iterator, NamedTuple

import kata_report as report
from kata_call import LINES, tree

# How often a slip of each kind is met.
COMMON, OCCASIONAL, RARE, UNLIKELY = range(4)

# Each operator as a pattern, what it is most often taken for, and what else it may be.
COMPARISONS, ARITHMETIC, BITS = "< <= > >= == !=", "+ - * // %", "& | ^ << >>"
OPERATORS = {
    ast.Lt: ("<", "<= >", COMPARISONS),
    ast.LtE: ("<=", "< >=", COMPARISONS),
    ast.Gt: (">", ">= <", COMPARISONS),
    ast.GtE: (">=", "> <=", COMPARISONS),
    ast.Eq: ("==", "!= >= <=", COMPARISONS),
    ast.NotEq: ("!=", "== < >", COMPARISONS),
    ast.In: ("in", "not_in", ""),
    ast.NotIn: (r"not\s+in", "in", ""),
    ast.Is: ("is", "is_not ==", ""),
    ast.IsNot: (r"is\s+not", "is !=", ""),
    ast.And: ("and", "or", ""),
    ast.Or: ("or", "and", ""),
    ast.Add: (r"\+", "-", ARITHMETIC),
    ast.Sub: ("-", "+", ARITHMETIC),
    ast.Mult: (r"\*", "+", ARITHMETIC + " **"),
    ast.Div: ("/", "//", ARITHMETIC),
    ast.FloorDiv: ("//", "% /", ARITHMETIC),
    ast.Mod: ("%", "//", ARITHMETIC),
    ast.Pow: (r"\*\*", "*", ""),
    ast.BitAnd: ("&", "|", BITS),
    ast.BitOr: (r"\|", "&", BITS),
    ast.BitXor: (r"\^", "**", BITS),
    ast.LShift: ("<<", ">>", ""),
    ast.RShift: (">>", "<<", ""),
}
# Names that are taken for each other.
CONFUSED = [
    "min max sum",
    "any all",
    "pop popleft",
    "append appendleft extend",
    "add remove discard",
    "bisect_left bisect_right",
    "sorted list set reversed",
    "startswith endswith",
    "strip lstrip rstrip",
    "find rfind",
    "keys values",
    "floor ceil",
    "permutations combinations product",
]
NEARBY = 3
HUGE = "10**18"
ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Subscript, ast.Attribute, ast.List, ast.ListComp)
SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.Return)

Node = ast.AST
# The variables that could stand for one in a function. Both are given by name.
Similar = Callable[[str, str], "list[str]"]


class Edit(NamedTuple):
    line: int
    code: str
    rarity: int


class Place(NamedTuple):
    """Part of one line, in bytes, as `ast` counts."""

    line: int
    start: int
    end: int

    def text(self) -> str:
        return LINES[self.line - 1].encode()[self.start : self.end].decode()

    def edit(self, text: str, rarity: int) -> Edit:
        old = LINES[self.line - 1].encode()
        return Edit(self.line, old[: self.start].decode() + text + old[self.end :].decode(), rarity)


def span(node: Node) -> tuple[int, int, int, int]:
    found = vars(node)
    return found["lineno"], found["col_offset"], found["end_lineno"], found["end_col_offset"]


def place(node: Node) -> Place | None:
    """None if it takes several lines."""
    line, start, last_line, end = span(node)
    return Place(line, start, end) if line == last_line else None


def text(node: Node) -> str:
    found = place(node)
    return found.text() if found else ""


def operand(node: Node) -> str:
    return text(node) if isinstance(node, ATOMS) else f"({text(node)})"


def replacing(node: Node, rarity: int, *texts: str) -> Iterator[Edit]:
    found = place(node)
    return (found.edit(new, rarity) for new in texts if found)


def swapping(first: Node, second: Node) -> Iterator[Edit]:
    left, right = place(first), place(second)
    if left and right and left.line == right.line:
        between = Place(left.line, left.end, right.start).text()
        both = Place(left.line, left.start, right.end)
        yield both.edit(right.text() + between + left.text(), OCCASIONAL)


def operator_edits(operator: Node, left: Node, right: Node, suffix: str = "") -> Iterator[Edit]:
    pattern, common, occasional = OPERATORS.get(type(operator), ("", "", ""))
    (_, _, left_line, left_end), (right_line, right_start, _, _) = span(left), span(right)
    gaps = [Place(left_line, left_end, right_start)]
    if left_line != right_line:
        gaps = [Place(left_line, left_end, 10**6), Place(right_line, 0, right_start)]
    for gap in gaps:
        options = [(new + suffix, COMMON) for new in common.split()]
        options += [(new + suffix, OCCASIONAL) for new in occasional.split()]
        for new, rarity in options + [("=", COMMON)] * len(suffix):
            yield gap.edit(re.sub(pattern + suffix, new.replace("_", " "), gap.text()), rarity)


def unshared(node: Node) -> str | None:
    """`[[0] * m] * n` as a comprehension, at every depth."""
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult) and place(node)):
        return None
    for items, count in ((node.left, node.right), (node.right, node.left)):
        if isinstance(items, ast.List) and len(items.elts) == 1:
            item = items.elts[0]
            makers = (ast.List, ast.ListComp, ast.Dict, ast.Set, ast.Call)
            if any(isinstance(part, makers) for part in ast.walk(item)):
                return f"[{unshared(item) or text(item)} for _ in range({text(count)})]"
    return None


def unshared_rows() -> list[dict[str, object]]:
    """For each line that repeats one list, the line with a list for each row."""
    lines: dict[int, str] = {}
    for node in ast.walk(tree()):
        for edit in replacing(node, COMMON, unshared(node) or "") if unshared(node) else ():
            lines.setdefault(edit.line, edit.code)
    return [{"line": line, "code": code} for line, code in sorted(lines.items())]


class Editor:
    def __init__(self, similar: Similar) -> None:
        self.similar = similar
        constants = [node.value for node in ast.walk(tree()) if isinstance(node, ast.Constant)]
        self.words = sorted({it for it in constants if isinstance(it, str) and len(it) <= 8})
        self.names = [node for node in ast.walk(tree()) if isinstance(node, ast.Name)]
        self.called = {text(node.func) for node in ast.walk(tree()) if isinstance(node, ast.Call)}
        self.variables = {
            node.name: {vars(it).get("id") or vars(it).get("arg") or "_" for it in ast.walk(node)}
            for node in ast.walk(tree())
            if isinstance(node, ast.FunctionDef)
        }
        sums = [node for node in ast.walk(tree()) if isinstance(node, ast.BinOp)]
        self.moduli = {operand(node.right) for node in sums if isinstance(node.op, ast.Mod)}
        self.moduli |= set(re.findall(r"\b(?:MOD|mod)\w*", report.SOURCE))

    def walk(self, node: Node, function: str) -> Iterator[Edit]:
        """Annotations, imports and docstrings have no part in an answer."""
        function = node.name if isinstance(node, ast.FunctionDef) else function
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if field in ("annotation", "returns") or not isinstance(child, ast.AST):
                    continue
                if isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant):
                    continue
                if isinstance(child, ast.stmt):
                    yield from self.of_statement(child)
                elif isinstance(child, ast.expr):
                    yield from self.of_operators(child)
                    yield from self.of_value(child, function)
                    yield from self.of_position(child, node, field)
                if not isinstance(child, ast.JoinedStr):
                    yield from self.walk(child, function)

    def of_statement(self, node: ast.stmt) -> Iterator[Edit]:
        code = text(node)
        if isinstance(node, SIMPLE_STATEMENTS):
            yield from replacing(node, OCCASIONAL, "pass")
            yield from replacing(node, RARE, f"{code}; break", f"{code}; continue")
        if isinstance(node, (ast.Break, ast.Continue, ast.Pass)):
            yield from replacing(node, COMMON, "break", "continue", "return")
        elif isinstance(node, ast.AugAssign):
            yield from operator_edits(node.op, node.target, node.value, "=")
        elif isinstance(node, ast.Assign):
            yield from replacing(node, RARE, code.replace("=", "+=", 1), code.replace("=", "-=", 1))
        elif isinstance(node, ast.Expr) and code.startswith("print("):
            yield from replacing(node, COMMON, "return " + code[len("print(") : -1])
        elif isinstance(node, (ast.If, ast.While)):
            keyword = Place(node.lineno, node.col_offset, node.test.col_offset)
            for new in ("if", "elif", "while") if node.test.lineno == node.lineno else ():
                yield keyword.edit(re.sub(r"^\w+", new, keyword.text()), COMMON)

    def of_operators(self, node: ast.expr) -> Iterator[Edit]:
        parts: list[ast.expr] = []
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            for operator, left, right in zip(node.ops, sides, sides[1:]):
                yield from operator_edits(operator, left, right)
        elif isinstance(node, ast.BoolOp):
            for left, right in zip(node.values, node.values[1:]):
                yield from operator_edits(node.op, left, right)
            neutral = str(isinstance(node.op, ast.And))
            for value in node.values:
                yield from replacing(value, OCCASIONAL, neutral)
        elif isinstance(node, ast.BinOp):
            yield from operator_edits(node.op, node.left, node.right)
            yield from replacing(node, COMMON, *filter(None, [unshared(node)]))
            yield from swapping(node.left, node.right)
            parts = [node.left, node.right]
        elif isinstance(node, ast.UnaryOp):
            yield from replacing(node, COMMON, operand(node.operand))
        elif isinstance(node, ast.Call):
            for first, second in zip(node.args, node.args[1:]):
                yield from swapping(first, second)
            parts = node.args[:2]
        elif isinstance(node, (ast.Tuple, ast.List, ast.Dict)):
            items = node.values if isinstance(node, ast.Dict) else node.elts
            for first, second in combinations(items[:8], 2):
                yield from swapping(first, second)
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            yield from swapping(index(node.value), index(node))
        yield from replacing(node, OCCASIONAL, *map(operand, parts))

    def of_value(self, node: ast.expr, function: str) -> Iterator[Edit]:
        if isinstance(node, (ast.Name, ast.Attribute)):
            name = node.id if isinstance(node, ast.Name) else node.attr
            head = text(node)[: -len(name)]
            for group in map(str.split, CONFUSED):
                yield from replacing(node, COMMON, *(head + new for new in group if name in group))
        if isinstance(node, ast.Name):
            is_read = isinstance(node.ctx, ast.Load)
            others = self.similar(function, node.id)
            yield from replacing(node, OCCASIONAL if is_read else RARE, *others)
            # A slip may have changed the types, or have ended the run before a name was set.
            if node.id not in self.called:
                near = {it.id for it in self.names if abs(it.lineno - node.lineno) <= NEARBY}
                yield from replacing(node, RARE, *sorted(near - self.called))
                own = self.variables.get(function, set())
                yield from replacing(node, UNLIKELY, *sorted(own - self.called), "int", "str")
        elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
            yield from replacing(node, COMMON, str(not node.value))
        elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
            number = int(node.value) if abs(node.value) < 1e30 else 0
            yield from replacing(node, COMMON, *(str(number + step) for step in (1, -1, 0)))
            yield from replacing(node, OCCASIONAL, str(-number), "0", HUGE, str(number * 10))
            yield from replacing(node, RARE, *self.similar(function, ""))
        elif isinstance(node, ast.Constant) and node.value in self.words:
            yield from replacing(node, RARE, *map(repr, self.words[:12]))

    def of_position(self, node: ast.expr, parent: Node, field: str) -> Iterator[Edit]:
        """What may be missing around a value, by where it stands."""
        code = operand(node)
        if field in ("test", "ifs") or isinstance(parent, ast.BoolOp):
            yield from replacing(node, COMMON, f"not {code}")
        elif field in ("value", "elt") and not isinstance(parent, (ast.Attribute, ast.Subscript)):
            yield from replacing(node, RARE, f"not {code}")
        is_result = field == "value" and isinstance(parent, (ast.Return, ast.Assign, ast.AugAssign))
        if is_result or field == "iter":
            yield from replacing(node, OCCASIONAL, f"sorted({text(node)})", f"{code}[::-1]")
        is_number = isinstance(node, (ast.Name, ast.Call, ast.Subscript, ast.BinOp))
        is_part = field in ("args", "elts", "slice", "lower", "upper", "left", "comparators")
        is_part = is_part or type(parent).__name__ == "Index"
        if is_number and (is_result or is_part) and not is_written(node):
            ends = [f"{text(node)} {sign} 1" for sign in "+-"]
            ends = [f"({end})" for end in ends] if isinstance(parent, ast.BinOp) else ends
            yield from replacing(node, OCCASIONAL, *ends)
            yield from replacing(node, RARE, f"-{code}")
        if is_number and is_result:
            remainders = (f"{code} % {modulus}" for modulus in sorted(self.moduli))
            yield from replacing(node, RARE, *remainders, f"abs({text(node)})")


def index(node: ast.Subscript) -> Node:
    """Python 3.8 wraps it, in a node that has no place."""
    inner: Node = node.slice
    inner = vars(inner)["value"] if type(inner).__name__ == "Index" else inner
    return inner if hasattr(inner, "lineno") else node


def is_written(node: Node) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def all_edits(similar: Similar) -> list[Edit]:
    """Each once, and none in the file's own test of `solution`."""
    last = report.OwnTest.line - 1 if report.OwnTest.line else len(LINES)
    found: dict[tuple[int, str], Edit] = {}
    for edit in Editor(similar).walk(tree(), "<module>"):
        if edit.line <= last and edit.code != LINES[edit.line - 1]:
            found.setdefault((edit.line, edit.code), edit)
    return list(found.values())
