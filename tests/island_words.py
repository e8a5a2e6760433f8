"""What no other world should say."""

import re

ISLAND_WORDS = re.compile(
    r"island|castaway|\braft|jungle|beach|mountain|\brock|ocean|\briver|cliff|smokie|(?-i:Others)"
    r"|sick|bamboo|kidnap|\blair|station|\bsticks",
    re.IGNORECASE,
)
