"""Runs a Python attempt: a warm interpreter that forks a fresh child for each request.

The supervisor sends a line of arguments, and gets back a line that says how the child ended. The
child finds its input, and leaves its prints and replies, in the files that the environment names. A
script's child ends as any interpreter does, unless there is nothing left for that to do.
Usage: kata_server.py function|script NAME, with the attempt's text in kata_attempt.txt.
"""

from __future__ import annotations

import atexit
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
    from typing import Callable, NoReturn, TypeVar

    Item = TypeVar("Item")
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
# A test call of the attempt's own that takes this many seconds is reported.
SLOW_TEST_CALL = 0.02
# The attempt may replace any of these, and we need them after it has run.
clock, write, leave = time.process_time, os.write, os._exit
# PyPy has no `freeze`, which only saves time.
freeze: Callable[[], None] = getattr(gc, "freeze", lambda: None)


class Refusal(BaseException):
    """A fault that Python would not raise. An attempt's `except Exception` lets it through."""

    def __init__(self, what: str, **details: str) -> None:
        self.what, self.details = what, details


class OwnTest:
    """The end of a function attempt, from where it first calls `solution` itself."""

    line = 0
    code: CodeType | None = None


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


def load(code: CodeType, name: str) -> ModuleType:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=NAME, __builtins__=builtins)
    exec(code, vars(module))  # noqa: S102
    return module


def run_own_test(module: ModuleType) -> float:
    """Returns the seconds that it took."""
    if OwnTest.code is None:
        return 0
    start = clock()
    exec(OwnTest.code, vars(module))  # noqa: S102
    seconds = clock() - start
    if seconds > SLOW_TEST_CALL:
        reply("test-call", seconds, str(OwnTest.line))
    return seconds


def finish(tag: str, seconds: float, payload: str) -> None:
    flush()
    reply(tag, seconds, payload)


def call_function(code: CodeType) -> NoReturn:
    from json import dumps, loads

    with open(INPUT, "rb") as requests:
        lines = requests.readlines()
    if lines[0] == b"skip-test-call\n":
        lines, OwnTest.code = lines[1:], None
    sys.stdin = NoStdin()
    builtins.input = refuse_stdin
    while lines:
        # Collecting while millions of lists are built would only slow the parse.
        gc.disable()
        arguments = loads(lines.pop(0))
        freeze()
        gc.enable()
        start = clock()
        try:
            module = load(code, "attempt")
            start += run_own_test(module)
            solution = getattr(module, "solution", None)
            if not callable(solution):
                raise Refusal("no-solution")
            answer = solution(*arguments)
            finish("answer", clock() - start, encode(answer, dumps))
        except BaseException as error:  # noqa: BLE001
            finish("fault", clock() - start, describe(error))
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
        finish("fault", clock(), describe(error))
        leave(1)
    if reads_another_file():
        calls = [(line, "<module>") for line in lines_that_set_stdin()[:1]]
        reply("fault", clock(), incident("redirects-stdin", calls))
        leave(1)


def exit_has_work() -> bool:
    """Whether Python's exit, which takes longer than most cases, could run code or close a file."""
    threading = sys.modules.get("threading")
    if not hasattr(gc, "freeze") or atexit._ncallbacks() or "weakref" in SOURCE:
        return True
    if threading is not None and threading.active_count() > 1:
        return True
    # All that was there before the fork is frozen, so these are the attempt's own.
    objects = gc.get_objects()
    types = set(map(type, objects))
    if any(issubclass(each, type) for each in types):
        types.update(each for each in objects if isinstance(each, type))
    return any(hasattr(each, "__del__") for each in types)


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
        if SOURCE.count("solution") > 1:
            return split_off_own_test() or code
    return code


def split_off_own_test() -> CodeType | None:
    """Fills in `OwnTest`, and returns the code before it. None if the attempt has no such test."""
    import ast

    def names(statement: ast.stmt) -> set[str]:
        nodes = list(ast.walk(statement))
        if any(isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)) for node in nodes):
            return {"def"}
        calls = [node.func for node in nodes if isinstance(node, ast.Call)]
        is_guarded = any(isinstance(node, ast.Name) and node.id == "__name__" for node in nodes)
        return {call.id for call in calls if isinstance(call, ast.Name) and not is_guarded}

    body = ast.parse(SOURCE).body
    first = next((at for at, each in enumerate(body) if "solution" in names(each)), None)
    if first is None or any("def" in names(each) for each in body[first:]):
        return None
    futures = [each for each in body if getattr(each, "module", "") == "__future__"]
    before, OwnTest.code = (
        compile(ast.Module(part, []), NAME, "exec", dont_inherit=True)
        for part in (body[:first], futures + body[first:])
    )
    OwnTest.line = body[first].lineno
    return before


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
    lines = open(requests, "rb", closefd=False)
    freeze()
    write(exits, b"ready\n")
    for line in lines:
        sys.argv[1:] = [] if line == b"[]\n" else __import__("json").loads(line)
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
            if not exit_has_work():
                flush()
                leave(0)
    except Exception as error:  # noqa: BLE001
        tag = "fault" if isinstance(error, MemoryError) else "broken"
        reply(tag, 0, describe(error))
        leave(1)


if __name__ == "__main__":
    # A script takes over this name, and our globals must outlive that.
    sys.modules["kata_server"] = sys.modules["__main__"]
    main()
