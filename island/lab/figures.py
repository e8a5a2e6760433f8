"""Adding games up, one at a time, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random

from island.lab.estimates import CONFIDENCE, Tally, chance_of_gaps, median
from island.lab.notes import Notes
from island.lab.report import EARNED, FORMAT, DayFigures, Report, Unfound, Wins
from island.rules.scenario import Setting
from island.rules.squares import Square


class _Groups(defaultdict[str, Tally]):
    """A share for each of several groups."""

    def __init__(self) -> None:
        super().__init__(Tally)

    def add(self, members: Iterable[tuple[str, bool]]) -> None:
        game = list(members)
        hits = Counter(group for group, hit in game if hit)
        for group, size in Counter(group for group, _ in game).items():
            self[group].add(hits[group], size)


class _Contest:
    """Wins by group, and the fields from which they were won."""

    def __init__(self) -> None:
        self.groups = _Groups()
        self.fields: Counter[tuple[str, ...]] = Counter()

    def add(self, contenders: list[tuple[str, bool]]) -> None:
        self.groups.add(contenders)
        if any(won for _, won in contenders):
            self.fields[tuple(sorted(group for group, _ in contenders))] += 1

    def wins(self, order: Iterable[str]) -> tuple[Wins, ...]:
        played = ((name, self.groups[name]) for name in order if name in self.groups)
        return tuple(Wins(name, each.among, each.amount, each.share()) for name, each in played)

    def chance(self, seed: str) -> float:
        won = {group: tally.amount for group, tally in self.groups.items()}
        return chance_of_gaps(won, self.fields, Random(seed))


class _Day:
    def __init__(self, number: int, suspects: int) -> None:
        self.number, self.suspects = number, suspects
        self.cleared, self.certain, self.anyone_certain, self.ends = (Tally() for _ in range(4))
        self.at_most = [Tally() for _ in range(max(suspects, 1))]

    def add(self, game: Notes) -> None:
        cleared = [each.cleared[min(self.number, game.days) - 1] for each in game.investigators]
        certain = cleared.count(self.suspects - 1)
        self.cleared.add(sum(cleared), len(cleared))
        self.certain.add(certain, len(cleared))
        self.anyone_certain.add(certain > 0)
        self.ends.add(game.days == self.number)
        for most, tally in enumerate(self.at_most):
            tally.add(sum(count <= most for count in cleared), len(cleared))

    def figures(self) -> DayFigures:
        return DayFigures(
            self.number,
            self.cleared.mean(most=len(self.at_most) - 1),
            median(self.at_most),
            self.certain.share(),
            self.anyone_certain.share(),
            self.ends.share(),
        )


class Figures:
    def __init__(self, setting: Setting, seed: str) -> None:
        self.setting, self.seed, self.suspects = setting, seed, len(setting.suspects) - 1
        self.murderer_wins, self.last_day, self.unfound = Tally(), Tally(), Tally()
        self.earned_wins = Tally()
        self.days = [_Day(number, self.suspects) for number in range(1, setting.days + 1)]
        self.characters, self.items = _Contest(), _Contest()
        self.by_place, self.by_character = _Groups(), _Groups()
        self.travel = {square: Tally() for square in setting.board.terrain}

    def add(self, game: Notes) -> None:
        self.murderer_wins.add(game.champion == game.murderer)
        if game.champion != game.murderer:
            self.earned_wins.add(game.suspects_left <= EARNED)
        self.last_day.add(game.days)
        for day in self.days:
            day.add(game)
        self.characters.add([(i.name, i.name == game.champion) for i in game.investigators])
        self.items.add([(i.item, i.name == game.champion) for i in game.investigators])
        clues = game.investigators
        self.unfound.add(sum(not each.clue_found for each in clues), len(clues))
        self.by_place.add((each.clue_at, not each.clue_found) for each in clues if each.clue_at)
        self.by_character.add((each.name, not each.clue_found) for each in clues)
        for square, tally in self.travel.items():
            tally.add(game.entered.get(square, 0))

    def report(self) -> Report:
        setting, days = self.setting, tuple(day.figures() for day in self.days)
        every_step = len(setting.suspects) * setting.days * setting.rules.steps
        return Report(
            format=FORMAT,
            title=setting.title,
            seed=self.seed,
            games=self.last_day.games,
            confidence=CONFIDENCE,
            suspects=self.suspects,
            murderer_wins=self.murderer_wins.share(),
            last_day=self.last_day.mean(most=setting.days),
            median_cleared=days[-1].median_cleared,
            days=days,
            characters=self.characters.wins(setting.suspects),
            characters_p=self.characters.chance(self.seed),
            items=self.items.wins(sorted(self.items.groups)),
            items_p=self.items.chance(self.seed),
            unfound=self.unfound.share(),
            unfound_by_place=tuple(
                self._unfound_at(square)
                for square in setting.board.terrain
                if square in self.by_place
            ),
            unfound_by_character=tuple(
                Unfound(name, None, tally.among, tally.share())
                for name in setting.suspects
                if (tally := self.by_character.get(name))
            ),
            travel={
                at: tally.mean(every_step) for at, tally in self.travel.items() if tally.amount
            },
            earned_wins=self.earned_wins.share(),
        )

    def _unfound_at(self, square: Square) -> Unfound:
        place, tally = self.setting.place_at.get(square), self.by_place[square]
        return Unfound(place.name if place else square, square, tally.among, tally.share())
