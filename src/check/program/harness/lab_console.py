"""The program's standard streams and `input()`."""

from __future__ import annotations

import io
import sys
from contextlib import suppress
from typing import Any

from lab_clock import Clock


class Sink(io.RawIOBase):
    def __init__(self, clock: Clock, limit: int) -> None:
        self.clock, self.limit, self.data = clock, limit, bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.clock.ending is None:
            self.data += data
            if len(self.data) > self.limit:
                del self.data[self.limit :]
                self.clock.stop("flooded")
        return len(data)

    def close(self) -> None:
        """Stays open, because programs wrap it anew to choose an encoding."""

    def text(self, end: int | None = None) -> str:
        return self.data[:end].decode(errors="replace")

    def stream(self) -> io.TextIOWrapper:
        raw: Any = self
        return io.TextIOWrapper(raw, "utf-8", "replace", "\n", write_through=True)


class Keyboard(io.RawIOBase):
    """Gives the scripted answers, one line at a time."""

    def __init__(self, clock: Clock, screen: Sink, request: dict[str, Any]) -> None:
        self.clock, self.screen = clock, screen
        self.answers: list[str] = request["inputs"][::-1]
        self.ends: bool = request["inputs_end"]
        self.asked: list[int] = []
        self.pending = b""

    def input(self, prompt: object = "", stream: object = None) -> str:
        print(prompt, end="", flush=True)
        if self.clock.ending is not None:
            self.clock.stop()
        self.asked.append(len(self.screen.text().encode()))
        if not self.answers and not self.ends:
            self.clock.stop("wants-input")
        self.screen.write(b"\n")
        if not self.answers:
            raise EOFError("EOF when reading a line")
        return self.answers.pop()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self.pending:
            with suppress(EOFError):
                self.pending = (self.input() + "\n").encode()
        size = min(len(buffer), len(self.pending))
        buffer[:size], self.pending = self.pending[:size], self.pending[size:]
        return size

    def readall(self) -> bytes:
        self.ends = True
        return super().readall()


class Console:
    """Takes the place of the streams in `sys`."""

    def __init__(self, clock: Clock, request: dict[str, Any]) -> None:
        self.output = Sink(clock, request["max_output_bytes"])
        self.errors = Sink(clock, request["max_output_bytes"])
        self.keyboard = Keyboard(clock, self.output, request)
        source: Any = io.BufferedReader(self.keyboard)
        if request["maze_on_stdin"]:
            source = io.BytesIO(request["maze"].encode())
        streams = {
            "stdin": io.TextIOWrapper(source, "utf-8"),
            "stdout": self.output.stream(),
            "stderr": self.errors.stream(),
        }
        for name, stream in streams.items():
            vars(sys).update({name: stream, f"__{name}__": stream})
