"""`./run bench` runs each benchmark that has a target; `./run bench NAME [ARGS]` runs any one."""

import subprocess
import sys

WITH_TARGETS = ("engine", "pages", "deadline", "delivery", "rush", "parlour", "notepad", "growth")
OTHERS = ("head_to_head",)


def main(words: list[str]) -> int:
    if words and words[0] not in WITH_TARGETS + OTHERS:
        sys.exit(f"The benchmarks are: {', '.join(WITH_TARGETS + OTHERS)}.")
    status = 0
    for name in words[:1] or WITH_TARGETS:
        print(f"== {name}", flush=True)
        status |= subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *words[1:]])
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
