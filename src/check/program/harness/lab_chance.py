"""Makes chance repeat, so that a run can be played again with more input."""

from __future__ import annotations

import importlib
import random
import sys
import time
from collections.abc import Callable
from typing import Any


def is_arbitrary(seed: object) -> bool:
    """Whether `seed` is left to the system, or taken from the clock."""
    if not isinstance(seed, (int, float)):
        return seed is None
    return any(abs(seed // unit - time.time()) < 60 for unit in (1, 10**3, 10**6, 10**9))


class Chance:
    def __init__(self, seed: int, patch: Callable[[object, str, object], None]) -> None:
        self.seed, self.patch, self.has_numpy = seed, patch, False
        self.source = random.Random(seed ^ 0x5EED)
        random.seed(seed)
        set_seed = random.Random.seed
        patch(random, "seed", self.steady(random.seed))
        patch(random.Random, "seed", lambda it, a=None, version=2: set_seed(it, self.choose(a)))
        patch(random, "_urandom", lambda size: bytes(self.choose(None) % 256 for _ in range(size)))

    def choose(self, seed: Any) -> Any:
        return self.source.getrandbits(32) if is_arbitrary(seed) else seed

    def steady(self, real: Callable[[Any], Any]) -> Callable[..., Any]:
        return lambda seed=None, a=None, **_: real(self.choose(a if seed is None else seed))

    def cover_numpy(self) -> None:
        if "numpy" in sys.modules and not self.has_numpy:
            self.has_numpy = True
            module = importlib.import_module("numpy.random")
            module.seed(self.seed)
            for name in ("seed", "default_rng"):
                self.patch(module, name, self.steady(getattr(module, name)))
