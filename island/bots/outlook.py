"""One player's view of the rest of the game. All times are in half steps."""

from island.bots.chart import chart_of
from island.bots.hunches import hunches
from island.bots.nerve import would_accuse
from island.rules.actions import Footing
from island.rules.clock import STEP
from island.rules.knowledge import Knowledge
from island.rules.scenario import Trigger

# Each coming day is counted this much shorter, for sickness, roadblocks and odd half steps.
MARGIN = STEP
HORIZON = 8  # the most days ahead that they plan for


class Outlook:
    def __init__(self, knowledge: Knowledge, footing: Footing) -> None:
        self.knowledge, self.footing, self.raft = knowledge, footing, knowledge.setting.raft
        self.chart = chart_of(footing.board, footing.ignored, footing.passages)
        self.home = self.chart[self.raft]
        self.worth = hunches(knowledge)
        self.delays = {
            landmark.at: landmark.delay
            for landmark in knowledge.landmarks
            if landmark.delay and landmark.trigger is Trigger.ENTER and not landmark.first_only
        }
        self.day = footing.rules.day
        self.today = footing.dusk - footing.clock
        self.nights = self._nights()
        self.time = self.today + self.nights * (self.day - MARGIN)

    def _nights(self) -> int:
        """Before the day on which they mean to be at the raft."""
        day, away = self.knowledge.day, self.home[self.footing.start]
        most = min(self.knowledge.setting.days - day, HORIZON)
        for nights in range(most):
            if away <= self.today + nights * self.day and would_accuse(
                self.knowledge, day + nights
            ):
                return nights
        return max(most, 0)
