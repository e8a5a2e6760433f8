from functools import cached_property, lru_cache

from parlour.models import Table, seats_of
from parlour.rules.view import View, view_of


class Reader:
    """One account, or a visitor, at one table. This is the only place where pages open a game."""

    def __init__(self, table: Table, user: int | None) -> None:
        self.table, self.seats, self.user = table, seats_of(table), user

    @cached_property
    def character(self) -> str | None:
        mine = (name for name, seat in self.seats.items() if seat.user_id == self.user)
        return next(mine, None) if self.user else None

    @property
    def away(self) -> set[str]:
        """The other characters whose players' pages have fallen silent."""
        if self.table.stage == Table.Stage.OVER:
            return set()
        silent = {name for name, seat in self.seats.items() if seat.pk in self.table.away}
        return silent - {self.character}

    @property
    def view(self) -> View | None:
        if self.table.stage == Table.Stage.GATHERING:
            return None
        return view_of(self.table.edition.board, self.table.game, self.character)


@lru_cache(maxsize=64)
def snapshot(code: str, version: int) -> Table:
    """The table at this version or a later one, read once for all who are at it. Never written."""
    return Table.objects.get(code=code)
