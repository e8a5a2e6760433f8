"""The day's clock. Every cost is a whole number of half steps, so sums are exact (M2)."""

STEP = 2
STEPS_A_DAY = 8
DAY = STEPS_A_DAY * STEP
SICK_START = 2 * STEP


def step_of(clock: int) -> int:
    """The step in which an action paid off at this time falls."""
    return -(-clock // STEP)


def in_steps(halves: int) -> str:
    """Say a cost as players count it: "1 step", "2½ steps"."""
    whole, half = divmod(halves, STEP)
    number = f"{whole or ''}½" if half else str(whole)
    return f"{number} {'step' if 0 < halves <= STEP else 'steps'}"
