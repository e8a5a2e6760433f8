import io
import sys


def print_in_utf8() -> None:
    """Names in a file can be in any script, whatever the terminal or pipe expects."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def warn(warning: str) -> None:
    print(f"Warning: {warning}", file=sys.stderr)
