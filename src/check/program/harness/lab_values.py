"""The variables that a run leaves behind, as text."""

from __future__ import annotations

import enum
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import FrameType
from typing import Any

MAX_ITEMS = 5000
MAX_VARIABLES = 500


class Copier:
    """Copies a value into plain containers, or raises ValueError."""

    def __init__(self) -> None:
        self.room = MAX_ITEMS

    def plain(self, value: Any) -> Any:
        self.room -= 1
        if self.room < 0:
            raise ValueError("too large")
        if isinstance(value, enum.Enum):
            return value.name
        if type(value).__module__ == "numpy" and getattr(value, "size", MAX_ITEMS) < MAX_ITEMS:
            value = value.tolist()
        if value is None or type(value) in (bool, int, float, str):
            return value
        if isinstance(value, Mapping):
            return {self.plain(key): self.plain(it) for key, it in value.items()}
        if isinstance(value, (list, deque)):
            return [self.plain(it) for it in value]
        if isinstance(value, tuple):
            return tuple(self.plain(it) for it in value)
        if hasattr(type(value), "__dataclass_fields__"):
            return tuple(self.plain(getattr(value, it)) for it in value.__dataclass_fields__)
        raise ValueError("not data")


def variables(modules: list[dict[str, Any]], frames: dict[str, FrameType]) -> list[dict[str, str]]:
    own = {module.get("__name__") for module in modules}
    seen: set[int] = set()

    def within(prefix: str, scope: Mapping[str, Any]) -> Iterator[dict[str, str]]:
        for name, value in list(scope.items()):
            if str(name).startswith("__") or value is None or isinstance(value, str):
                continue
            if not isinstance(value, (int, float)):
                if id(value) in seen:
                    continue
                seen.add(id(value))
            with suppress(ValueError, TypeError, RecursionError):
                yield {"name": f"{prefix}{name}", "text": repr(Copier().plain(value))}
            kind = value if isinstance(value, type) else type(value)
            if kind.__module__ in own and prefix.count(".") < 3:
                yield from within(f"{prefix}{name}.", getattr(value, "__dict__", {}))

    scopes: list[tuple[str, Mapping[str, Any]]] = [("", it) for it in modules]
    scopes += [(f"{name}.", frame.f_locals) for name, frame in frames.items()]
    return [it for prefix, scope in scopes for it in within(prefix, scope)][:MAX_VARIABLES]
