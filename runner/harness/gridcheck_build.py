"""Compiles a source to program.pyc. Arguments: its UTF-8 copy, and the path that tracebacks should show."""

import importlib.util
import marshal
import sys
import traceback
from pathlib import Path


def main() -> int:
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    try:
        code = compile(text, sys.argv[2], "exec")
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return 1
    Path("program.pyc").write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    return 0


sys.exit(main())
