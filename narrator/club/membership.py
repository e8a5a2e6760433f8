"""Changing somebody's standing on the site, and what that does to the games that they are in.

`by` is who does it, for each game's log. No game's secret decides anything here.
"""

from contextlib import suppress
from datetime import datetime

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import models, transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from island import casting, joining, links
from island.locking import RefusedError, locked_game
from island.models import Character, Game, Notice
from itineraries.recasting import recast
from narrator.accounts.models import User
from narrator.discord.models import Interaction
from narrator.discourse.models import Thread
from parlour import seating
from parlour.models import Table
from theatre import victims


def played_by(user: User) -> QuerySet[Game]:
    """Games still to end that they have a place in, or have asked for one."""
    theirs = Q(characters__seats__user=user, characters__seats__left_at=None)
    theirs |= Q(entries__user=user) | Q(victim_seats__user=user, victim_seats__left_at=None)
    games = Game.objects.filter(theirs, practice_for=None).exclude(status__in=Game.ENDED)
    return games.distinct().order_by("pk")


def narrated_by(user: User) -> QuerySet[Game]:
    return user.narrated_games.exclude(status__in=Game.ENDED).order_by("pk")


def without_a_narrator(besides: User | None = None) -> QuerySet[Game]:
    """Those still to end that nobody, or nobody else, can open the desk for."""
    able = User.objects.filter(is_staff=True, is_active=True)
    able = able.exclude(pk=besides.pk) if besides else able
    unfinished = Game.objects.filter(practice_for=None).exclude(status__in=Game.ENDED)
    return unfinished.exclude(narrators__in=able)


def make_narrator(user: User) -> None:
    if user.is_guest or not user.is_active:
        raise RefusedError("Only a member in good standing can narrate.")
    user.is_staff = True
    user.save(update_fields=["is_staff"])


@transaction.atomic
def unmake_narrator(user: User, by: User, now: datetime) -> None:
    for game in narrated_by(user):
        casting.remove_narrator(game, user, even_the_last=True)
        _tell_the_desk(
            game, "One of this game’s narrators no longer narrates on this site.", by, now
        )
    user.is_staff = False
    user.save(update_fields=["is_staff"])


def hand_over(game: Game, narrator: User, by: User, now: datetime) -> None:
    """Everyone is told, since whoever takes a game learns its secrets."""
    with locked_game(game) as game:
        if not without_a_narrator().filter(pk=game.pk).exists():
            raise RefusedError("That game has a narrator.")
        casting.add_narrator(game, narrator)
        text = f"The site’s host has made {narrator} this game’s narrator."
        game.log.create(who=by, when=now, what=text)
        game.notices.create(text=text, made_at=now)


@transaction.atomic
def ban(user: User, by: User, now: datetime) -> None:
    """An account that is not active has no session, token, feed, mail or bot."""
    unmake_narrator(user, by, now)
    for game in played_by(user):
        _leave(game, user, by, now)
    for character in Character.objects.filter(personal_link__guest=user):
        with locked_game(character.game):
            links.forget(character)
    gathering = Table.objects.filter(stage=Table.Stage.GATHERING, seats__user=user)
    for table in gathering.select_for_update(of=["self"]):
        seating.stand(table, user.pk)
    user.is_active = user.is_superuser = False
    user.save(update_fields=["is_active", "is_superuser"])


def lift_ban(user: User) -> None:
    """They must sign in again, since the ban may have been for whoever had stolen a session."""
    sessions = Session.objects.filter(expire_date__gt=timezone.now())
    theirs = [s.pk for s in sessions if s.get_decoded().get(SESSION_KEY) == str(user.pk)]
    sessions.filter(pk__in=theirs).delete()
    user.is_active = True
    user.save(update_fields=["is_active"])


@transaction.atomic
def erase(user: User, by: User, now: datetime) -> None:
    """What would be deleted with the row is theirs, and goes. The rest is their games', and stays.

    No game's proof has an account in it, so every game still verifies.
    """
    ban(user, by, now)
    for game in user.practice_games.all():
        game.delete()
    for own in (Thread, Interaction):  # these name them on a forum or on Discord
        own.objects.filter(seat__user=user).delete()
    Character.objects.filter(seats__user=user, seats__left_at=None).update(forum_alias="")
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            model = relation.field.model
            if not model._meta.auto_created:  # as is the list of a finished game's narrators
                model._base_manager.filter(**{relation.field.name: user}).delete()
    kept = {"pk": user.pk, "is_guest": user.is_guest, "date_joined": user.date_joined}
    nobody = User(username=f"former-member~{user.pk}", is_active=False, is_erased=True, **kept)
    nobody.set_unusable_password()
    nobody.save()


def _leave(game: Game, user: User, by: User, now: datetime) -> None:
    with locked_game(game) as game:
        if victims.player_of(game) == user:
            victims.dismiss_victim(game, now)
            _tell_the_desk(game, "The victim’s player has left the site.", by, now)
        if part := game.characters.filter(seats__user=user, seats__left_at=None).first():
            team = [each for each in casting.team_of(part) if each != user]
            if game.status == Game.Status.CASTING:
                casting.cast_team(part, team, now)
            else:
                recast(part, now, team=team, computer=not team)
            heir = (
                "Their team goes on." if team else "The computer has the part until you recast it."
            )
            _tell_the_desk(game, f"Somebody who played {part} has left the site. {heir}", by, now)
        with suppress(RefusedError):  # before the start, this hands their team to a teammate
            joining.withdraw(game, user, now)
        game.entries.filter(user=user).delete()


def _tell_the_desk(game: Game, text: str, by: User, now: datetime) -> None:
    game.log.create(who=by, when=now, what=text)
    link = reverse("admin:island_game_change", args=[game.pk])
    game.notices.create(kind=Notice.Kind.DESK, text=text, link=link, made_at=now)
