"""Interrupts the main thread again and again, once some time has passed."""

from __future__ import annotations

import _thread
import math
import signal
import sys
import time
from types import FrameType
from typing import Callable

TICK = 0.001

Handler = Callable[[int, "FrameType | None"], None]

if sys.platform == "win32":
    # There is no timer signal, so a thread feigns Ctrl-C. `threading` does not count it.
    first_tick = math.inf
    is_ticking = False

    def keep_ticking() -> None:
        while True:
            time.sleep(TICK)
            if time.perf_counter() > first_tick:
                _thread.interrupt_main()

    def start(seconds: float, handler: Handler) -> None:
        global first_tick, is_ticking
        signal.signal(signal.SIGINT, handler)
        first_tick = time.perf_counter() + seconds
        if not is_ticking:
            is_ticking = True
            sys.setswitchinterval(TICK)
            _thread.start_new_thread(keep_ticking, ())

    def stop() -> None:
        global first_tick
        first_tick = math.inf

else:

    def start(seconds: float, handler: Handler) -> None:
        signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, seconds, TICK)

    def stop() -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
