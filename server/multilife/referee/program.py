"""A bot in any language: a program that reads a line of JSON each turn, and answers with one."""

import asyncio
import os
import signal
import subprocess
import sys
from codecs import BOM_UTF8
from contextlib import suppress
from typing import Any, cast

import numpy as np
import orjson
from numpy.typing import ArrayLike, NDArray

from multilife.bots.view import View
from multilife.printable import printable_line
from multilife.sdk.faults import SLOW_SECONDS, Fault, NoAnswer, TooSlow

START_SECONDS = 5.0  # for its first turn in a match
MAX_TURN_BYTES = 2**20  # on both of its outputs together

_STDOUT = 1


class Program:
    """It is started for each match, and again after a turn that it lost."""

    def __init__(self, command: list[str]) -> None:
        self._command = command
        self._process: _Process | None = None
        self._generation: int | None = None  # of its last turn
        self._has_answered = False

    def __call__(self, view: View) -> ArrayLike | None:
        is_first = self._generation is None or view.generation < self._generation
        self._generation = view.generation
        if is_first:
            self.close()
        try:
            self._process = self._process or _Process(self._command)
            answer = self._process.ask(_line(view), START_SECONDS if is_first else SLOW_SECONDS)
            self._has_answered = True
            return cast(ArrayLike | None, orjson.loads(answer).get("cells"))
        except orjson.JSONDecodeError as error:
            raise Fault(f"The program's answer is not JSON: {error}") from None
        except BaseException as error:
            self.close()
            if isinstance(error, TooSlow) and not self._has_answered:
                raise NoAnswer from None
            raise

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()


def _line(view: View) -> bytes:
    def rows(grid: NDArray[Any]) -> list[str]:
        return [row.tobytes().decode() for row in grid.astype(np.uint8) + ord("0")]

    told = "generation generations_left species seat energy energies scores population"
    turn = {name: getattr(view, name) for name in (*told.split(), "stamps", "prices", "hills")}
    turn |= {name: rows(getattr(view, name)) for name in ("board", "ground", "reach", "rock")}
    turn |= {"settings": view.settings.describe(), "random": int(view.random.integers(2**32))}
    options = orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_APPEND_NEWLINE
    return orjson.dumps(turn, option=options)


def _kill_family(process: asyncio.SubprocessTransport) -> None:
    """With whatever it has started, since it may be only a script that runs the real bot."""
    if sys.platform != "win32":
        os.killpg(process.get_pid(), signal.SIGKILL)
    elif process.get_returncode() is None:
        subprocess.run(
            ["taskkill", "/F", "/T", "/PID", str(process.get_pid())], capture_output=True
        )


class _Process(asyncio.SubprocessProtocol):
    """Its pipes are read only during its turn, so between turns it can fill nothing but them."""

    def __init__(self, command: list[str]) -> None:
        self._loop = asyncio.new_event_loop()
        self._exited = self._loop.create_future()
        self._answer: asyncio.Future[bytes | Fault] = self._loop.create_future()
        self._unended = {1: b"", 2: b""}  # the start of the next line on each output
        self._received = 0
        self._command = command
        self._transport: asyncio.SubprocessTransport | None = None

    def ask(self, line: bytes, seconds: float) -> bytes:
        self._answer, self._received = self._loop.create_future(), 0
        try:
            answer = self._loop.run_until_complete(asyncio.wait_for(self._ask(line), seconds))
        except TimeoutError:
            raise TooSlow(seconds) from None
        if isinstance(answer, Fault):
            raise answer
        return answer

    async def _ask(self, line: bytes) -> bytes | Fault:
        if not self._transport:
            try:
                self._transport, _ = await self._loop.subprocess_exec(
                    lambda: self, *self._command, start_new_session=True
                )
            except OSError as error:
                return Fault(f"The program could not be started: {error}")
        stdin = cast(asyncio.WriteTransport, self._transport.get_pipe_transport(0))
        if stdin.get_write_buffer_size() > MAX_TURN_BYTES:
            return Fault("The program answers without reading its input.")
        if not stdin.is_closing():
            stdin.write(line)
        return await self._answer

    def close(self) -> None:
        if self._transport:
            with suppress(OSError):
                _kill_family(self._transport)
            for fd in range(3):
                cast(asyncio.BaseTransport, self._transport.get_pipe_transport(fd)).close()
            self._loop.run_until_complete(asyncio.wait([self._exited], timeout=SLOW_SECONDS))
            self._transport.close()  # any sooner, it would race asyncio to reap the process
        self._loop.close()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        self._received += len(data)
        if max(self._received, len(self._unended[fd])) > MAX_TURN_BYTES:
            self._end_turn(Fault(f"The program wrote over {MAX_TURN_BYTES:,} bytes in one turn."))
            return
        *lines, self._unended[fd] = (self._unended[fd] + cast(bytes, data)).split(b"\n")
        for line in (each.removeprefix(BOM_UTF8) for each in lines):  # as .NET writes
            if fd == _STDOUT and line.lstrip().startswith(b"{"):
                self._end_turn(line)
            else:
                print(printable_line(line.decode("utf-8", "replace")))

    def connection_lost(self, exc: Exception | None) -> None:
        """It has exited, and all that it wrote has been read."""
        code = self._transport.get_returncode() if self._transport else None
        self._end_turn(Fault(f"The program exited, with status {code}."))
        self._exited.set_result(None)

    def _end_turn(self, answer: bytes | Fault) -> None:
        if not self._answer.done():
            self._answer.set_result(answer)
