"""Makes modules from their sources, so that the harness travels as one text."""

import sys
import types


def load(name: str, source: str) -> None:
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))  # noqa: S102
