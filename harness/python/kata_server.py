"""Runs a Python attempt: a warm interpreter that forks a fresh child for each request.

The keeper sends a line on standard input, and gets back a line that says how the child ended. The
child finds its input, and leaves its prints and replies, in files that it inherits.
Usage: kata_server.py function|script NAME, with the attempt's text in kata_attempt.txt.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import json
import os
import signal
import sys
import time
from types import CodeType, FrameType, ModuleType

# Importing `typing` would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import ExceptHookArgs
    from typing import Callable, NoReturn

STYLE, NAME = sys.argv[1:3]
INPUT, STDOUT, REPLIES = (
    int(os.environ[f"KATA_{name}_FD"]) for name in ("INPUT", "STDOUT", "REPLY")
)
with open("kata_attempt.txt", encoding="utf-8") as attempt:
    SOURCE = attempt.read()
LINES = SOURCE.split("\n")

# Imported before forking if the attempt names them, so that each case does not pay again.
COMMON_MODULES = (
    "__future__ array bisect collections copy dataclasses decimal fractions functools heapq "
    "itertools math operator queue random re string threading typing"
)
# An attempt that runs out of memory this many calls deep is recursing without end.
DEEP = 5_000
# The attempt may replace any of these, and we need them after it has run.
dumps, loads, clock, write = json.dumps, json.loads, time.process_time, os.write


class Refusal(BaseException):
    """A fault that we word ourselves. An attempt's `except Exception` lets it through."""

    def __init__(self, verdict: str, message: str, line: int | None = None) -> None:
        self.verdict, self.message, self.line = verdict, message, line


def refuse_stdin(*_: object) -> NoReturn:
    raise Refusal(
        "runtime-error",
        "reads standard input, but `solution` gets its input as arguments: "
        "remove the leftover input() or sys.stdin call",
    )


class NoStdin(io.TextIOBase):
    """Standard input for a function attempt, where reading is always a leftover."""

    read = readline = readlines = __next__ = refuse_stdin

    @property
    def buffer(self) -> NoStdin:
        return self


def reply(tag: str, seconds: float, payload: str) -> None:
    data = f"{tag} {round(seconds * 1e6)} {payload}\n".encode("utf-8", "replace")
    while data:
        data = data[write(REPLIES, data) :]


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            if stream is not None:
                stream.flush()
        except (AttributeError, OSError, ValueError):
            pass


def fault(verdict: str, message: str, line: int | None, trace: str | None = None) -> str:
    message = message.encode("utf-8", "replace").decode()[:1000]
    return dumps({"verdict": verdict, "message": message, "line": line, "trace": trace})


def code_at(line: int) -> str:
    return LINES[line - 1].strip() if 0 < line <= len(LINES) else ""


def describe(error: BaseException) -> str:
    """The fault behind an exception, with only the attempt's own frames in its trace."""
    calls = []
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == NAME:
            calls.append((entry.tb_lineno, entry.tb_frame.f_code.co_name))
        entry = entry.tb_next
    line = calls[-1][0] if calls else None

    shown = calls if len(calls) <= 4 else calls[:2] + calls[-2:]
    rows = [f"{NAME}:{number} in {name}\n    {code_at(number)}" for number, name in shown]
    if len(calls) > len(shown):
        rows.insert(2, f"… {len(calls) - len(shown):,} more calls …")
    trace = "\n".join(rows) or None

    if isinstance(error, Refusal):
        return fault(error.verdict, error.message, error.line or line, trace)
    if isinstance(error, OSError) and line is not None and line == stdin_redirection():
        return describe(redirected_stdin())
    if isinstance(error, SystemExit):
        return fault("runtime-error", f"called exit({error.code!r})", line, trace)
    verdicts: dict[type[BaseException], str] = {
        RecursionError: "stack-overflow",
        MemoryError: "memory-limit",
        NotImplementedError: "not-implemented",
    }
    message = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    return fault(verdicts.get(type(error), "runtime-error"), message, line, trace)


def stdin_redirection() -> int | None:
    lines = enumerate((line.replace(" ", "") for line in LINES), 1)
    return next((n for n, line in lines if "stdin=open(" in line.partition("#")[0]), None)


def redirected_stdin() -> Refusal:
    message = "reads a file in place of standard input: remove the `sys.stdin = open(…)` line"
    return Refusal("runtime-error", message, stdin_redirection())


def last_words(_signal: int, frame: FrameType | None) -> NoReturn:
    """Says where the attempt was when the keeper stopped it."""
    line, depth = None, 0
    while frame is not None and depth < DEEP:
        if line is None and frame.f_code.co_filename == NAME:
            line = frame.f_lineno
        frame, depth = frame.f_back, depth + 1
    verdict = "stack-overflow" if depth == DEEP else "time-limit"
    reply("stopped", 0, fault(verdict, "recursed until it ran out of memory", line))
    try:
        flush()
    finally:
        os._exit(1)


def encode(answer: object) -> str:
    def plain(value: object) -> object:
        # NumPy's arrays and numbers.
        convert: Callable[[], object] | None = getattr(value, "tolist", None)
        if convert is None:
            raise TypeError(f"a {type(value).__name__}")
        return convert()

    try:
        return dumps(
            answer, allow_nan=False, ensure_ascii=False, separators=(",", ":"), default=plain
        )
    except (TypeError, ValueError, RecursionError) as error:
        import reprlib

        what = str(error) if isinstance(error, TypeError) else "it"
        try:
            shown = reprlib.repr(answer)
        except ValueError:
            shown = "a huge number"
        raise Refusal("wrong-answer", f"returned {shown}, but {what} cannot be an answer") from None


def load(code: CodeType, name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = NAME
    exec(code, module.__dict__)  # noqa: S102
    return module


def call_function(code: CodeType) -> int:
    with open(INPUT, "rb", closefd=False) as requests:
        lines = requests.readlines()
    sys.stdin = NoStdin()
    builtins.input = refuse_stdin
    while lines:
        # Collecting while millions of lists are built would only slow the parse.
        gc.disable()
        arguments = loads(lines.pop(0))
        gc.freeze()
        gc.enable()
        start = clock()
        try:
            solution = getattr(load(code, "attempt"), "solution", None)
            if not callable(solution):
                raise Refusal("compile-error", f"{NAME} needs a `def solution(…)` at its top level")
            answer = solution(*arguments)
            tag, seconds, payload = "answer", clock() - start, encode(answer)
        except BaseException as error:  # noqa: BLE001
            tag, seconds, payload = "fault", clock() - start, describe(error)
        flush()
        reply(tag, seconds, payload)
    return 0


def run_script(code: CodeType) -> int:
    def thread_failed(failure: ExceptHookArgs) -> None:
        if failure.exc_value is not None and failure.exc_type is not SystemExit:
            reply("fault", clock(), describe(failure.exc_value))

    os.dup2(INPUT, 0)
    threading = sys.modules.get("threading")
    if threading is not None:
        vars(threading)["excepthook"] = thread_failed
    try:
        try:
            load(code, "__main__")
        except SystemExit as leaving:
            if leaving.code:
                raise
        source = getattr(sys.stdin, "name", 0)
        if isinstance(source, str) and source not in ("<stdin>", "/dev/stdin"):
            raise redirected_stdin()
    except BaseException as error:  # noqa: BLE001
        flush()
        reply("fault", clock(), describe(error))
        return 1
    # What the interpreter would do on its way out. Dropping the globals closes their files.
    if threading is not None:
        threading._shutdown()
    atexit._run_exitfuncs()
    flush()
    for value in vars(sys.modules["__main__"]).copy().values():
        close_output(value)
    return 0


def close_output(value: object) -> None:
    """Flushes a writer that the script opened itself, or whose `write` it kept."""
    stream = getattr(value, "__self__", value) if callable(value) else value
    if isinstance(stream, io.IOBase) and not stream.closed and stream.writable():
        try:
            stream.flush()
        except OSError:
            pass


def child(code: CodeType | str) -> int:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGUSR1, last_words)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(STDOUT, 1)
    if isinstance(code, str):
        reply("fault", 0, code)
        return 1
    return call_function(code) if STYLE == "function" else run_script(code)


def prepare() -> CodeType | str:
    """The compiled attempt, or its fault."""
    try:
        code = compile(SOURCE, NAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        line, text = error.lineno or 1, (error.text or "").rstrip()
        caret = " " * ((error.offset or 1) - 1) + "^"
        trace = f"{NAME}:{line}\n    {text}\n    {caret}"
        return fault("compile-error", f"{type(error).__name__}: {error.msg}", line, trace)
    except (ValueError, RecursionError, MemoryError) as error:
        return fault("compile-error", f"{type(error).__name__}: {error}", None)
    for module in COMMON_MODULES.split():
        if f"import {module}" in SOURCE or f"from {module}" in SOURCE or module in code.co_names:
            __import__(module)
    return code


def serve() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    code = prepare()
    sys.argv = [NAME]
    # Our own frames must not count against the attempt's default of 1,000.
    sys.setrecursionlimit(sys.getrecursionlimit() + 5)
    gc.freeze()
    while os.read(0, 1):
        pid = os.fork()
        if pid == 0:
            status = 1
            try:
                status = child(code)
            finally:
                os._exit(status)
        _, status, usage = os.wait4(pid, 0)
        # Ends whatever the child left running, so that it cannot print into the next case.
        os.killpg(0, signal.SIGTERM)
        cpu = round((usage.ru_utime + usage.ru_stime) * 1e6)
        write(1, b'{"status":%d,"cpu_micros":%d,"max_rss":%d}\n' % (status, cpu, usage.ru_maxrss))


if __name__ == "__main__":
    # A script takes over this name, and our globals must outlive that.
    sys.modules["kata_server"] = sys.modules["__main__"]
    serve()
