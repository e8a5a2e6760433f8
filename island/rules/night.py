"""The night's fates, and the bulletin (N1-N6)."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from island.rules.board import Board
from island.rules.dice import pick
from island.rules.distances import distances_to
from island.rules.events import Kind, Shield
from island.rules.inputs import Fate, Inputs, Power
from island.rules.ledger import Ledger
from island.rules.parties import Party
from island.rules.scenario import Item
from island.rules.squares import Square

# In the standard game. `Ruleset.shield` has any game's.
CANCELLED_BY = {
    Fate.SICKNESS: (Item.ANTIDOTE, Item.CURE),
    Fate.SMOKIE: (Item.REPELLANT,),
    Fate.KIDNAP: (Item.CAMOUFLAGE,),
}


@lru_cache(maxsize=32)
def landing_squares(board: Board, raft: Square) -> tuple[Square, ...]:
    """In reading order (N5)."""
    reachable = distances_to(board, raft)
    return tuple(
        square
        for square, terrain in board.terrain.items()
        if square in reachable and board.ground[terrain].landing
    )


class Night:
    def __init__(self, ledger: Ledger, seed: str, day: int, inputs: Inputs) -> None:
        self.ledger, self.seed, self.day, self.inputs = ledger, seed, day, inputs
        self.scanned: dict[str, str] = {}
        self.kidnapped: set[str] = set()

    @property
    def lair(self) -> tuple[str, ...]:
        """What Smokie gathered, in the cast order of those scanned (N4)."""
        return tuple(self.scanned[name] for name in self.ledger.cast if name in self.scanned)

    def fall(self, parties: Iterable[Party]) -> None:
        for party in parties:
            camp = self.ledger.cast[party.leader].at
            sheltered = all(map(self._is_sheltered, party.members))
            rolled = Fate.NOTHING if sheltered else self._roll(party.leader)
            for name in party.members:
                self.ledger.show_station([name], self.ledger.cast[name].at)
                self._befall(name, rolled, party.leader, camp)

    def _is_sheltered(self, name: str) -> bool:
        return self.ledger.scenario.is_safe(self.ledger.cast[name].at)

    def _roll(self, leader: str) -> Fate:
        if self.inputs.calm:
            return Fate.NOTHING
        fixed, die = self.inputs.night.get(leader), self.ledger.rules.die
        fate = fixed.fate if fixed else pick(die, self.seed, self.day, leader, "fate")
        self.ledger.note(Kind.ROLLED, leader, about=fate, why="set" if fixed else "dice")
        return fate

    def _befall(self, name: str, rolled: Fate, leader: str, camp: Square) -> None:
        ruled = self.inputs.ruled(name, Power.FATE)
        shield = None if ruled else self._shield(name, rolled)
        fate = Fate(ruled) if ruled else Fate.NOTHING if shield else rolled
        landing = self._landing(name, leader, camp) if fate is Fate.KIDNAP else None
        if fate is Fate.KIDNAP and landing is None:
            fate = Fate.NOTHING
        stopped = (rolled.value,) if shield and shield != Shield.SHELTER else ()
        self.ledger.tell(
            [name], Kind.NIGHT, about=fate, why=shield or "", others=stopped, to=landing
        )
        if (gear := self.ledger.rules.item.get(shield or "")) and gear.once:
            self.ledger.spend(name, gear.id)
        if fate is Fate.SICKNESS:
            self.ledger.change(name, sick=True)
        if fate is Fate.SMOKIE and (clues := self.ledger.cast[name].clues):
            self.scanned[name] = clues[-1]
            self.ledger.tell([name], Kind.SCANNED, about=clues[-1])
        if landing:
            self.kidnapped.add(name)
            self.ledger.change(name, at=landing)
            self.ledger.remember(name, "visited", landing)

    def _shield(self, name: str, fate: Fate) -> str | None:
        castaway = self.ledger.cast[name]
        if self._is_sheltered(name):
            return Shield.SHELTER
        if fate in castaway.exemptions.immune:
            return Shield.IMMUNITY
        gear = self.ledger.rules.shield(castaway.stuff, fate)
        return gear.id if gear else None

    def _landing(self, name: str, leader: str, camp: Square) -> Square | None:
        if ruled := self.inputs.ruled(name, Power.LANDING) or self.inputs.ruled(
            leader, Power.LANDING
        ):
            return Square(ruled)
        if (fixed := self.inputs.night.get(leader)) and fixed.landing:
            return fixed.landing
        setting, own = self.ledger.scenario.setting, self.ledger.cast[name].at
        squares = list(landing_squares(setting.board, setting.raft))
        for taken in {camp, own}:
            with suppress(ValueError):
                squares.remove(taken)
        return pick(squares, self.seed, self.day, leader, "landing") if squares else None


def post_bulletin(ledger: Ledger, names: Iterable[str], kidnapped: set[str]) -> None:
    for name in names:
        castaway = ledger.cast[name]
        if castaway.shown:
            ledger.announce(Kind.SLEPT, name, at=castaway.shown)
        elif castaway.hidden:
            ledger.announce(Kind.SLEPT, name)
        else:
            wakes = castaway.at if name in kidnapped else None
            ledger.announce(Kind.SLEPT, name, at=castaway.ended, to=wakes)
