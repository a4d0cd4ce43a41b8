"""Values as short text. No code of the attempt's is run to get it."""

from __future__ import annotations

from collections import deque
from itertools import islice
from types import ModuleType

BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
MOST_DEPTH = 4
MOST_SIDE = 20
CELL_WIDTH = 24


def is_data(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, ModuleType)
    is_ours = name.startswith("__") or type(value).__module__ in ("__future__", "_io", "typing")
    is_bare_self = name == "self" and getattr(value, "__dict__", None) == {}
    return name.isidentifier() and not (is_code or is_ours or is_bare_self)


def show(value: object, width: int, depth: int = 0) -> str:
    """At most `width` characters."""
    if isinstance(value, int) and value.bit_length() > 400:
        return "a huge number"
    if value is None or isinstance(value, (int, float, range)):
        text = repr(value)
    elif isinstance(value, (str, bytes)):
        text = repr(value[:width])
    else:
        text = "…" if depth > MOST_DEPTH else container(value, width, depth + 1)
    return text if len(text) <= width else text[: max(width - 1, 0)] + "…"


def container(value: object, width: int, depth: int) -> str:
    kind = next((kind for kind in BRACKETS if isinstance(value, kind)), None)
    if isinstance(value, dict):
        opening, closing, items = (
            "{",
            "}",
            ((show(key, 40) + ": ", it) for key, it in value.items()),
        )
    elif kind is not None and isinstance(value, (list, tuple, set, frozenset, deque)):
        opening, closing = BRACKETS[kind][0], BRACKETS[kind][1]
        items = (("", item) for item in value)
        if not value and closing == "}":
            return "set()"
    else:
        fields: dict[str, object] = getattr(value, "__dict__", {})
        opening, closing = type(value).__name__ + "(", ")" if fields else "…)"
        items = ((f"{name}=", field) for name, field in fields.items())
    text = opening
    for label, item in items:
        if len(text) > width:
            break
        text += ("" if text == opening else ", ") + label + show(item, width, depth)
    return text + closing


def grid(value: object) -> dict[str, object] | None:
    """The cells of a list of lists, or of equally long strings."""
    if not isinstance(value, (list, tuple)) or not value:
        return None
    rows = value[:MOST_SIDE]
    are_words = len(rows) > 1 and all(type(it) is str and len(it) == len(rows[0]) for it in rows)
    if not are_words and not all(isinstance(row, list) for row in rows):
        return None
    cells = [[cell(item) for item in islice(row, MOST_SIDE)] for row in rows]
    is_cut = len(value) > MOST_SIDE or any(len(row) > MOST_SIDE for row in rows)
    return {"cells": cells, "is_cut": is_cut} if any(cells) else None


def cell(value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= CELL_WIDTH and value.isprintable():
        return value
    text = show(value, 4 * CELL_WIDTH).replace("False", "F").replace("True", "T")
    return text.replace(", ", ",")[:CELL_WIDTH]
