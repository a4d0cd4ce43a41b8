"""Runs a Python attempt: a warm interpreter that forks a fresh child for each request.

The supervisor sends a line, and gets back a line that says how the child ended. The child finds its
input, and leaves its prints and replies, in the files that the environment names. A script's child
ends as any interpreter does, so nothing here imitates Python's exit.
Usage: kata_server.py function|script NAME, with the attempt's text in kata_attempt.txt.
"""

from __future__ import annotations

import builtins
import gc
import io
import os
import sys
import time

# Each module that is loaded makes every fork and every exit slower. `signal` alone loads seven.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from threading import ExceptHookArgs
    from types import CodeType, FrameType, ModuleType
    from typing import Callable, NoReturn
else:
    import _signal as signal

STYLE, NAME = sys.argv[1:3]
INPUT = os.environ["KATA_INPUT"]
REPLIES = os.open(os.environ["KATA_REPLIES"], os.O_WRONLY | os.O_APPEND)
with open("kata_attempt.txt", encoding="utf-8") as attempt:
    SOURCE = attempt.read()

# Imported before forking if the attempt names them, so that each case does not pay again.
COMMON_MODULES = (
    "__future__ array bisect collections copy dataclasses decimal fractions functools heapq "
    "itertools math operator queue random re string threading typing"
)
# Counting the frames of a stopped attempt ends here.
MOST_FRAMES = 200_000
# The attempt may replace any of these, and we need them after it has run.
clock, write, leave = time.process_time, os.write, os._exit
# PyPy has no `freeze`, which only saves time.
freeze: Callable[[], None] = getattr(gc, "freeze", lambda: None)


class Refusal(BaseException):
    """A fault that Python would not raise. An attempt's `except Exception` lets it through."""

    def __init__(self, what: str, **details: str) -> None:
        self.what, self.details = what, details


def refuse_stdin(*_: object) -> NoReturn:
    raise Refusal("reads-stdin")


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
        except (AttributeError, OSError, RuntimeError, ValueError):
            pass


def scalar(value: str | int) -> str:
    """A JSON value, written without loading `json`."""
    if isinstance(value, int):
        return str(value)
    return '"' + "".join(f"\\u{ord(c):04x}" if c < " " or c in '"\\' else c for c in value) + '"'


def incident(what: str, calls: list[tuple[int, str]], **details: str | int) -> str:
    """What `fault.rs` reads. `calls` are the attempt's own, the outermost first."""
    shown = calls if len(calls) <= 4 else calls[:2] + calls[-2:]
    rows = ",".join(f"[{line},{scalar(name)}]" for line, name in shown)
    fields = "".join(f',"{name}":{scalar(value)}' for name, value in details.items())
    return f'{{"what":"{what}","depth":{len(calls)},"calls":[{rows}]{fields}}}'


def describe(error: BaseException) -> str:
    calls = []
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == NAME:
            calls.append((entry.tb_lineno or 0, entry.tb_frame.f_code.co_name))
        entry = entry.tb_next
    if isinstance(error, Refusal):
        return incident(error.what, calls, **error.details)
    if isinstance(error, OSError) and calls and calls[-1][0] in lines_that_set_stdin():
        return incident("redirects-stdin", calls)
    if isinstance(error, SystemExit):
        return incident("exit", calls, text=repr(error.code)[:1000])
    name, text, limit = type(error).__name__, str(error)[:1000], sys.getrecursionlimit()
    return incident("raised", calls, name=name, text=text, recursion_limit=limit)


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
        calls: list[tuple[int, str]] = []
        while frame is not None and len(calls) < MOST_FRAMES:
            if frame.f_code.co_filename == NAME:
                calls.append((frame.f_lineno or frame.f_code.co_firstlineno, frame.f_code.co_name))
            frame = frame.f_back
        reply("stopped", 0, incident("stopped", calls[::-1]))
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


def load(code: CodeType, name: str) -> ModuleType:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=NAME, __builtins__=builtins)
    exec(code, vars(module))  # noqa: S102
    return module


def call_function(code: CodeType) -> NoReturn:
    from json import dumps, loads

    with open(INPUT, "rb") as requests:
        lines = requests.readlines()
    while lines:
        sys.stdin = NoStdin()
        builtins.input = refuse_stdin
        # Collecting while millions of lists are built would only slow the parse.
        gc.disable()
        arguments = loads(lines.pop(0))
        freeze()
        gc.enable()
        start = clock()
        try:
            solution = getattr(load(code, "attempt"), "solution", None)
            if not callable(solution):
                raise Refusal("no-solution")
            answer = solution(*arguments)
            tag, seconds, payload = "answer", clock() - start, encode(answer, dumps)
        except BaseException as error:  # noqa: BLE001
            tag, seconds, payload = "fault", clock() - start, describe(error)
        flush()
        reply(tag, seconds, payload)
    leave(0)


def run_script(code: CodeType) -> None:
    def thread_failed(failure: ExceptHookArgs) -> None:
        if failure.exc_value is not None and failure.exc_type is not SystemExit:
            reply("fault", clock(), describe(failure.exc_value))

    if "threading" in sys.modules:
        vars(sys.modules["threading"])["excepthook"] = thread_failed
    os.lseek(0, 0, os.SEEK_SET)
    try:
        load(code, "__main__")
    except BaseException as error:  # noqa: BLE001
        if isinstance(error, SystemExit) and not error.code:
            return
        flush()
        reply("fault", clock(), describe(error))
        leave(1)
    if reads_another_file():
        calls = [(line, "<module>") for line in lines_that_set_stdin()[:1]]
        reply("fault", clock(), incident("redirects-stdin", calls))
        leave(1)


def reads_another_file() -> bool:
    try:
        name: object = sys.stdin.name
        return isinstance(name, str) and not os.path.samefile(name, INPUT)
    except (AttributeError, OSError, ValueError):
        return False


def prepare() -> CodeType | str:
    """The compiled attempt, or its fault."""
    try:
        code = compile(SOURCE, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = str(getattr(error, "msg", error))
        line, column = (max(getattr(error, key, None) or 1, 1) for key in ("lineno", "offset"))
        return incident(
            "syntax", [], name=type(error).__name__, text=text, line=line, column=column
        )
    for module in COMMON_MODULES.split():
        if f"import {module}" in SOURCE or f"from {module}" in SOURCE or module in code.co_names:
            __import__(module)
    if STYLE == "function":
        __import__("json")
    return code


def take_over_streams() -> tuple[int, int]:
    """Redirects standard input and output as a shell would, and returns the supervisor's pipes."""
    pipes = os.dup(0), os.dup(1)
    stdin = os.open(INPUT if STYLE == "script" else os.devnull, os.O_RDONLY)
    stdout = os.open(os.environ["KATA_STDOUT"], os.O_WRONLY | os.O_APPEND)
    for name, mode, number, file in (("stdin", "r", 0, stdin), ("stdout", "w", 1, stdout)):
        os.dup2(file, number)
        os.close(file)
        # The old stream remembers that it was a pipe.
        stream = open(number, mode, encoding="utf-8", newline="\n", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    return pipes


def serve(requests: int, exits: int) -> None:
    """Returns only in a child, which is to carry out one run."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    freeze()
    write(exits, b"ready\n")
    while os.read(requests, 1):
        pid = os.fork()
        if pid == 0:
            os.close(requests)
            os.close(exits)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.signal(signal.SIGUSR1, report_and_leave)
            return
        _, status, usage = os.wait4(pid, 0)
        # Ends whatever the child left running, so that it cannot print into the next case.
        os.killpg(0, signal.SIGTERM)
        killed = os.WIFSIGNALED(status)
        how = f'"signal":{os.WTERMSIG(status)}' if killed else f'"code":{os.WEXITSTATUS(status)}'
        cpu = round((usage.ru_utime + usage.ru_stime) * 1e6)
        peak = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
        write(exits, f'{{"status":{{{how}}},"cpu_micros":{cpu},"peak_kib":{peak}}}\n'.encode())
    leave(0)


def main() -> None:
    os.remove("kata_server.py")
    os.remove("kata_attempt.txt")
    # The sites' interpreters have read and printed numbers of any length.
    getattr(sys, "set_int_max_str_digits", lambda _: None)(0)
    code = prepare()
    sys.argv = [NAME]
    # Our own frames must not count against the attempt's default of 1,000.
    sys.setrecursionlimit(sys.getrecursionlimit() + 5)
    serve(*take_over_streams())
    try:
        if isinstance(code, str):
            reply("fault", 0, code)
            leave(1)
        elif STYLE == "function":
            call_function(code)
        else:
            run_script(code)
    except Exception as error:  # noqa: BLE001
        tag = "fault" if isinstance(error, MemoryError) else "broken"
        reply(tag, 0, describe(error))
        leave(1)


if __name__ == "__main__":
    # A script takes over this name, and our globals must outlive that.
    sys.modules["kata_server"] = sys.modules["__main__"]
    main()
