"""What is known of the attempt, and how its answers and its faults are told to the judge."""

from __future__ import annotations

import gc
import os
import sys
import time

# Each module that is loaded makes every fork and every exit slower.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Callable, NoReturn, TypeVar

    Item = TypeVar("Item")

STYLE, NAME = sys.argv[1:3]
INPUT = os.environ["KATA_INPUT"]
# Without it, Windows changes the line ends.
BINARY: int = getattr(os, "O_BINARY", 0)
REPLIES = os.open(os.environ["KATA_REPLIES"], os.O_WRONLY | os.O_APPEND | BINARY)
with open("kata_attempt.txt", encoding="utf-8") as attempt:
    SOURCE = attempt.read()

# Counting the frames of a stopped attempt ends here.
MOST_FRAMES = 200_000
# The attempt may replace any of these, and we need them after it has run.
clock, write, leave = time.process_time, os.write, os._exit


class Refusal(BaseException):
    """A fault that Python would not raise. An attempt's `except Exception` lets it through."""

    def __init__(self, what: str, **details: str) -> None:
        self.what, self.details = what, details


class OwnTest:
    """The end of a function attempt, from where it first calls `solution` itself."""

    line = 0
    code: CodeType | None = None


def reply(tag: str, seconds: float, payload: str) -> None:
    data = f"{tag} {round(seconds * 1e6)} {payload}\n".encode("utf-8", "replace")
    while data:
        data = data[write(REPLIES, data) :]


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            if stream is not None:
                stream.flush()
        except (AttributeError, OSError, RuntimeError, ValueError):
            pass


def scalar(value: str | int) -> str:
    """A JSON value, written without loading `json`."""
    if isinstance(value, int):
        return str(value)
    return '"' + "".join(f"\\u{ord(c):04x}" if c < " " or c in '"\\' else c for c in value) + '"'


def ends(items: list[Item]) -> list[Item]:
    return items if len(items) <= 4 else items[:2] + items[-2:]


def incident(what: str, calls: list[tuple[int, str]], **details: str | int) -> str:
    """What `fault.rs` reads. `calls` are the ends of the attempt's own, the outermost first."""
    rows = ",".join(f"[{line},{scalar(name)}]" for line, name in calls)
    details = {"depth": len(calls), "test_line": OwnTest.line, **details}
    fields = "".join(f',"{name}":{scalar(value)}' for name, value in details.items())
    return f'{{"what":"{what}","calls":[{rows}]{fields}}}'


def describe(error: BaseException) -> str:
    # The trace may have a million entries, and collecting would visit each again and again.
    gc.disable()
    entries = []
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == NAME:
            entries.append(entry)
        entry = entry.tb_next
    calls = [(each.tb_lineno or 0, each.tb_frame.f_code.co_name) for each in ends(entries)]
    return incident_of(error, calls, len(entries))


def incident_of(error: BaseException, calls: list[tuple[int, str]], depth: int) -> str:
    if isinstance(error, Refusal):
        return incident(error.what, calls, depth=depth, **error.details)
    if isinstance(error, OSError) and calls and calls[-1][0] in lines_that_set_stdin():
        return incident("redirects-stdin", calls, depth=depth)
    if isinstance(error, SystemExit):
        return incident("exit", calls, depth=depth, text=repr(error.code)[:1000])
    name, text, limit = type(error).__name__, str(error)[:1000], sys.getrecursionlimit()
    return incident("raised", calls, depth=depth, name=name, text=text, recursion_limit=limit)


def lines_that_set_stdin() -> list[int]:
    import ast

    return [
        node.lineno
        for node in ast.walk(ast.parse(SOURCE))
        if isinstance(node, (ast.Attribute, ast.Name))
        and isinstance(node.ctx, ast.Store)
        and (node.attr if isinstance(node, ast.Attribute) else node.id) == "stdin"
    ]


def report_and_leave(_signal: int, frame: FrameType | None) -> NoReturn:
    """Says where the attempt was when the supervisor stopped it."""
    try:
        gc.disable()
        frames: list[FrameType] = []
        while frame is not None and len(frames) < MOST_FRAMES:
            if frame.f_code.co_filename == NAME:
                frames.append(frame)
            frame = frame.f_back
        error = sys.exc_info()[1]
        if isinstance(error, RecursionError) and not frames:
            # It has failed already. Only leaving all those calls took the rest of its time.
            reply("fault", clock(), describe(error))
        else:
            calls = [(each.f_lineno or 0, each.f_code.co_name) for each in ends(frames[::-1])]
            reply("stopped", 0, incident("stopped", calls, depth=len(frames)))
        flush()
    finally:
        leave(1)


def encode(answer: object, dumps: Callable[..., str]) -> str:
    blamed = ""

    def plain(value: object) -> object:
        nonlocal blamed
        # NumPy's arrays and numbers.
        convert: Callable[[], object] | None = getattr(value, "tolist", None)
        if convert is None:
            blamed = type(value).__name__
            raise TypeError
        return convert()

    try:
        return dumps(
            answer, allow_nan=False, ensure_ascii=False, separators=(",", ":"), default=plain
        )
    except (TypeError, ValueError, RecursionError):
        import reprlib

        raise Refusal("not-an-answer", text=reprlib.repr(answer), name=blamed) from None
