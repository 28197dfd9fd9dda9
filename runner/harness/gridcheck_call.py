"""Calls a bare Solution class on each line of input. Arguments: its .pyc, and the method's name."""

import json
import marshal
import sys
from pathlib import Path
from typing import Any

# What the site imports for a solution, in an order that leaves the built-in pow in place.
STAR_MODULES = "string re collections heapq bisect copy math random itertools functools operator typing builtins"
PYC_HEADER_BYTES = 16


def main() -> None:
    names: dict[str, Any] = {}
    for module in STAR_MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import sys, json, {', '.join(STAR_MODULES.split())}", names)
    names["__name__"] = "solution"
    sys.setrecursionlimit(100_000)
    # As on the site, what the solution prints is not its answer.
    answers, sys.stdout = sys.stdout, sys.stderr
    exec(marshal.loads(Path(sys.argv[1]).read_bytes()[PYC_HEADER_BYTES:]), names)
    if not hasattr(names.get("Solution"), sys.argv[2]):
        sys.exit(f"Expected a class Solution with a method {sys.argv[2]}.")
    for line in sys.stdin.readlines():
        print(getattr(names["Solution"](), sys.argv[2])(json.loads(line)), file=answers)


main()
