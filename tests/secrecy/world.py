"""One of a pair of twins, and the means to play it."""

from contextlib import contextmanager
from datetime import timedelta
from hashlib import md5

from django.db import transaction
from django.db.models.signals import pre_save
from django.urls import reverse
from django.utils import timezone

from island import links, store
from island.calendar import MILESTONES
from island.files.day_schema import RulingSpec
from island.models import Day, PersonalLink
from itineraries.deciding import GRACE
from itineraries.review import make_ruling
from narrator.accounts.models import User
from narrator.delivery.reminders import LEAD
from narrator.tokens import keyring
from tests.factories import confirm_address
from tests.narrator.delivery.post import deliver
from tests.secrecy.routes.site import PERSONAL_CODE
from tests.table import Table, open_link, words
from theatre.models import Thread

# Each kind of viewer, and the name that its client goes by.
VIEWERS = {
    "visitor": None,
    "redshirt": "redshirt",
    "innocent": "Ana",
    "tailed": "Ben",
    "written out": "Eve",
    "replaced": "Fay",
    "another game's narrator": "rival",
}
ON_A_LINK = "tailed"  # who has no account, and comes by a personal link


def key_of(title):
    return md5(title.encode()).hexdigest()


def _key_by_title(instance, **_):
    """Real keys are random. These let a crawl ask for a thread that only the other twin has."""
    if not instance.pk:
        instance.key = key_of(instance.title)


@contextmanager
def undone_afterwards():
    """So that the second twin gets the same ids as the first."""
    pre_save.connect(_key_by_title, Thread)
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        pre_save.disconnect(_key_by_title, Thread)


class World(Table):
    """Each step must be accepted, or a script could quietly stop making its twins differ."""

    def __init__(self, clock, first):
        self.clock, self.first = clock, first
        self.viewers = dict(VIEWERS)
        self.after_each_sweep = lambda: None

    def create(self, spec):
        super().__init__(self.clock, spec, start=False)
        for name in ("redshirt", "rival", "heir"):
            self.account(name)
        User.objects.filter(username="rival").update(is_staff=True, is_superuser=True)
        for user in User.objects.all():
            confirm_address(user)
        self._open_link(VIEWERS[ON_A_LINK])
        for name, client in self.clients.items():
            if name not in (None, "rival"):
                self.give_token(client, self.user(name), self.game if name == "narrator" else None)

    def give_token(self, client, user, game=None):
        """Pages pay it no heed, so one client serves for them and for the API."""
        client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {keyring.issue(user, 'A bot', game)}"

    def _open_link(self, who):
        """With the same code in both twins, an address that is mailed, and another to confirm."""
        self.link_for(who)
        PersonalLink.objects.update(
            code_hash=links._hashed(PERSONAL_CODE),
            address=f"{who.lower()}@example.org",
            new_address="another@example.org",
        )
        self.clients[who] = self.accepted(open_link(PERSONAL_CODE)).client

    def either(self, first, second):
        return first if self.first else second

    def user(self, who):
        if who == VIEWERS[ON_A_LINK]:
            return User.objects.get(is_guest=True)
        return User.objects.get(username=who.lower())

    def send(self, who, page, *args, **data):
        return self._accept(who, self.url(page, *args), data)

    def order(self, who, number, route):
        self.send(who, "itinerary", number, route=route)

    def tail(self, who, number, target):
        self.send(who, "itinerary", number, tail=target)

    def use_power(self, who, number, use, **squares):
        self.send(who, "powers", number, use=use, **{f"{use}-{k}": v for k, v in squares.items()})

    def say(self, who, title, text, **data):
        self.send(who, "thread", key_of(title), text=text, **data)

    def moderate(self, title, do, *number):
        page = "moderate-post" if number else "moderate-thread"
        done = self.game.log.count()
        self.send("narrator", page, key_of(title), *number, do=do)
        assert self.game.log.count() > done

    def at_desk(self, page, row, query="", **data):
        url = reverse(f"admin:island_{page}", args=[row.pk]) + query
        self._accept("narrator", url, {"reason": self.either("Because.", "Why not?"), **data})

    def act(self, number, do, **data):
        self.at_desk("day_change", self.day(number), do=do, **data)

    def enter(self, number, who, do, **data):
        self.at_desk("day_enter", self.day(number), f"?who={who}", do=do, **data)

    def recast(self, who, **data):
        self.at_desk("character_change", self.character(who), do="recast", **data)

    def stage(self, title, cast, **data):
        name = {"do": "stage-e3b0c44298fc", "heading": title}  # a scene of one's own
        self.at_desk("game_scenes", self.game, **name, prompt="Action!", cast=cast, **data)

    def approve(self, number):
        self.act(number, "approve", revision=self.day(number).resolution_id)

    def rule(self, number, who, kind, value):
        spec = RulingSpec(who=who, kind=kind, value=value, reason=self.either("Fate.", "Luck."))
        make_ruling(self.day(number), spec, self.narrator, timezone.now())

    def _accept(self, who, url, data):
        client = self.clients[who]
        response = client.post(url, data)
        assert response.status_code == 302 or url.endswith("/draft/"), words(response)
        assert response.status_code < 400
        client.cookies.pop("messages", None)  # they have read the receipt

    def wait(self, minutes):
        self._sweep_at(timezone.now())
        self._sweep_at(timezone.now() + timedelta(minutes=minutes))

    def wait_for(self, number, milestone):
        """Until just after it, stopping wherever the site might have something to send."""
        until = getattr(self.day(number), milestone) + GRACE
        moments = set()
        for day in self.game.days.all():
            for name in MILESTONES:
                due, lead = getattr(day, name), LEAD / 2 if name == "forks_due" else LEAD
                moments |= {due - lead, due + GRACE}
        now = timezone.now()
        for moment in [now, *sorted(each for each in moments if now < each <= until)]:
            self._sweep_at(moment)

    def _sweep_at(self, moment):
        self.wait_until(moment)
        deliver()
        self.after_each_sweep()

    def expect(self, number, status):
        assert self.day(number).status == status

    def seals(self):
        """What is public and yet differs, being keyed with the seed. No unpublished digest is."""
        out = self.game.days.filter(status__in=Day.OUT).values_list("resolution", "settlement")
        digests = [store.digest_of(revision) for day in out for revision in day if revision]
        return list(filter(None, [self.game.commitment, *digests]))
