import uuid
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from island.files.scenario_build import build_setting
from island.files.scenario_schema import ScenarioSpec
from island.lab.report import Report
from island.leases import Leased
from island.rules.scenario import Setting
from narrator.workshop.models import Manuscript

_REPORT = TypeAdapter(Report)
_ENOUGH_TO_JUDGE_PACE = 10


class Run(Leased):
    """Many games of one scenario, as it stood when they were asked for. Its author's alone."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    UNFINISHED = (Status.WAITING, Status.PLAYING)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs")
    scenario = models.CharField(max_length=100)  # its key in `scenarios_for`
    manuscript = models.ForeignKey(Manuscript, models.CASCADE, null=True, related_name="runs")
    title = models.TextField()
    spec = models.JSONField()
    games = models.PositiveIntegerField()
    seed = models.CharField(max_length=100)
    made_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    # While it plays: which of the site's few benches it has, and how long its watcher is trusted.
    bench = models.PositiveSmallIntegerField(null=True)
    leased_until = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(null=True)
    played = models.PositiveIntegerField(default=0)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)

    class Meta:
        verbose_name = "simulation"
        ordering = ("-made_at",)
        constraints = [
            models.UniqueConstraint(
                fields=[field], condition=models.Q(status="playing"), name=f"one_run_a_{name}"
            )
            for field, name in (("bench", "bench"), ("author", "narrator"))
        ]

    def __str__(self) -> str:
        return f"{self.title}: {self.games:,} game{'s' * (self.games != 1)}"

    def get_absolute_url(self) -> str:
        return reverse("admin:lab_run_change", args=[self.pk])

    @property
    def is_unfinished(self) -> bool:
        return self.status in self.UNFINISHED

    @property
    def minutes_left(self) -> int | None:
        if not self.started_at or self.played < _ENOUGH_TO_JUDGE_PACE:
            return None
        spent = (timezone.now() - self.started_at).total_seconds()
        return round(spent * (self.games - self.played) / self.played / 60)

    @cached_property
    def report(self) -> Report | None:
        return _REPORT.validate_python(self.result) if self.result else None

    @cached_property
    def setting(self) -> Setting:
        return build_setting(ScenarioSpec.model_validate(self.spec))
