from datetime import timedelta
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Case, F, Q, Value, When
from django.urls import reverse

from island.leases import Leased
from island.models import Day, Notice, Seat
from island.models.games import new_code


class MessageQuerySet(models.QuerySet["Message"]):
    def readable(self) -> "MessageQuerySet":
        """Those that still stand, and whose readers still have the part that they came to."""
        narrating = Notice.objects.filter(
            pk=models.OuterRef("notice"), game__narrators=models.OuterRef("user")
        )
        return self.filter(
            Q(seat__user=F("user"), seat__left_at=None)
            | Q(models.Exists(narrating), seat=None, user__is_staff=True)
            | Q(notice__account=F("user")),
            notice__withdrawn=False,
        )


class Message(models.Model):
    """A notice in one person's inbox. With no seat, it came to a narrator or to one account."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    is_read = models.BooleanField(default=False)

    objects = MessageQuerySet.as_manager()

    class Meta:
        ordering = ["-notice_id"]
        constraints = [models.UniqueConstraint(fields=["notice", "user"], name="told_once")]
        indexes = [models.Index(fields=["user"], condition=Q(is_read=False), name="unread")]

    def __str__(self) -> str:
        return f"A message for {self.user}"

    @property
    def link(self) -> str:
        notice = self.notice
        if notice.day and notice.kind in (Notice.Kind.RESULTS, Notice.Kind.VERDICT):
            is_own = self.seat_id and (notice.kind == Notice.Kind.RESULTS or notice.character_id)
            page = "results" if is_own else "bulletin"
            return reverse(page, args=[notice.game.slug, notice.day.number])
        return notice.link or notice.game.get_absolute_url()


class Parcel(Leased):
    """Something in the outbox, for one address of one transport.

    It is worded from its message as it is sent, so that it is true then. One with no message, such
    as mail about an account or a bot's answer, holds its own words until it is done with.
    """

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        CANCELLED = "cancelled"

    LEASE_ENDS = "not_before"
    LONGEST_HOLD = timedelta(minutes=61)
    IN_HAND = timedelta(minutes=11)  # its lease as it is sent: longer than a server may be silent
    BY_MAIL = "mail"

    transport = models.CharField(max_length=10, default=BY_MAIL)
    message = models.ForeignKey(Message, models.CASCADE, null=True, related_name="+")
    address = models.CharField(max_length=254, blank=True)  # in its transport's own terms
    subject = models.TextField(blank=True)
    body = models.TextField(blank=True)
    # One that had to be split keeps its words once it is begun, so that its parts fit together.
    parts = models.JSONField(default=list)
    parts_sent = models.PositiveSmallIntegerField(default=0)
    key = models.CharField(max_length=32, default=new_code)  # names it, on every attempt
    can_wait = models.BooleanField(default=False)  # it goes after whatever asks for a decision

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    # Nobody sends it before `not_before`: somebody is sending it, or has just failed to.
    not_before = models.DateTimeField()
    failures = models.PositiveSmallIntegerField(default=0)
    last_error = models.TextField(blank=True)
    is_hosts_fault = models.BooleanField(default=False)  # of the last error

    class Meta:
        db_table = "delivery_mail"  # as backups know it
        indexes = [
            models.Index(
                fields=["transport", "can_wait", "id"], condition=Q(status="waiting"), name="outbox"
            ),
            models.Index(fields=["status"], condition=Q(failures__gt=0), name="troubled_mail"),
        ]

    def __str__(self) -> str:
        return f"{self.transport.capitalize()} {self.key}"

    @classmethod
    def erased(cls) -> dict[str, object]:
        """For one that is done with. A reset link or a secret is not kept a moment longer."""
        address = Case(When(transport=cls.BY_MAIL, then=Value("")), default=F("address"))
        return {"address": address, "subject": "", "body": "", "parts": []}


class _MailManager(models.Manager["Mail"]):
    def get_queryset(self) -> models.QuerySet["Mail"]:
        return super().get_queryset().filter(transport=Parcel.BY_MAIL)


class Mail(Parcel):
    objects: ClassVar[_MailManager] = _MailManager()

    class Meta:
        proxy = True
        verbose_name_plural = "mail"


class Preferences(models.Model):
    """What one person does not want by mail. It all still comes to their inbox."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    unsubscribed = models.BooleanField(default=False)
    muted = models.JSONField(default=list)  # kinds of notice

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"{self.user}’s preferences"


class Round(models.Model):
    """Those who owed something by this deadline have been reminded. A moved deadline is new."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="+")
    about = models.CharField(max_length=10)
    due = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "about", "due"], name="one_round")]

    def __str__(self) -> str:
        return f"Reminders for {self.day}"


class Turn(Leased):
    """A sweep needs one of these, so there are never more sweeps than rows."""

    LEASE_ENDS = "until"

    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Taken until {self.until}"
