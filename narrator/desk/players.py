"""Who plays each character in a game under way, and seeing the site as they do."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.utils.http import url_has_allowed_host_and_scheme

from island import casting
from island.locking import RefusedError
from island.models import Character, Game
from island.pages import looking_key
from itineraries import recasting
from itineraries.models import Draft
from itineraries.unheard import Sort, Unheard
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.forms import TeamField
from narrator.desk.task import Task
from narrator.desk.timing import Pause, Resume

_KEEP_OR_DROP = [(True, "Keep"), (False, "Drop")]


class Recast(Action):
    name, title, button = "recast", "Replace or disqualify", "Change who plays"
    explanation = (
        "Whoever leaves loses all access at once, and the character keeps its notes. To change the "
        "captain, list the same team in another order. Leave everything empty and the character "
        "stands still."
    )
    team = TeamField(label="Usernames, captain first", required=False)
    forum_player = forms.CharField(
        label="Or a forum-only player’s name", max_length=100, required=False
    )
    computer = forms.BooleanField(label="Or the computer", required=False)
    keep_order = forms.BooleanField(
        label="Their order, and any draft that would stand in for one",
        required=False,
        initial=True,
        widget=forms.RadioSelect(choices=_KEEP_OR_DROP),
    )
    # A post without this has every decision go with the order, unless it says otherwise.
    one_by_one = forms.BooleanField(required=False, initial=True, widget=forms.HiddenInput)

    def prepare(self) -> None:
        character = self.task.character
        team = ", ".join(map(str, casting.team_of(character)))
        self.initial = {
            "team": team,
            "forum_player": character.forum_player,
            "computer": character.computer,
        }
        groups = defaultdict(list)
        for each in recasting.unheard_of(character):
            groups[each.key].append(each)
        self.fields["keep_order"].help_text = escape(_order_in(character, groups.pop("order", [])))
        self.unheard = {
            key: f"{own[0].sort} for day {own[0].day.number}" for key, own in groups.items()
        }
        for key, own in groups.items():
            shown = own[-1:] if own[0].sort in (Sort.ORDER, Sort.POWER) else own
            self.fields[f"keep_{key}"] = forms.NullBooleanField(
                label=f"Their {self.unheard[key]}",
                help_text=escape(" · ".join(each.words for each in shown)),
                widget=forms.RadioSelect(choices=_KEEP_OR_DROP),
            )

    def is_offered(self) -> bool:
        return self.task.game.status == Game.Status.PLAYING

    def act(self, data: dict[str, Any]) -> str:
        terms = {key: data[key] for key in ("team", "forum_player", "computer")}
        if terms["forum_player"] or terms["computer"]:  # the form came with the link's guest in it
            terms["team"] = [user for user in terms["team"] if not user.is_guest]
        if sum(map(bool, terms.values())) > 1:
            raise RefusedError(
                "Give the part to accounts, a forum player or the computer: only one."
            )
        keep = self._decided(data)
        recasting.recast(
            self.task.character, timezone.now(), keep_order=data["keep_order"], keep=keep, **terms
        )
        player = (
            ", ".join(map(str, terms["team"]))
            or data["forum_player"]
            or "the computer" * data["computer"]
        )
        fate = {True: "kept", False: "dropped"}
        done = f"{self.task.character} is now played by {player or 'nobody'}."
        others = "".join(f" Their {self.unheard[key]}: {fate[kept]}." for key, kept in keep.items())
        return f"{done} Any order is {fate[data['keep_order']]}.{others}"

    def _decided(self, data: dict[str, Any]) -> dict[str, bool]:
        keep = {}
        for key, what in self.unheard.items():
            if (chosen := data[f"keep_{key}"]) is None and data["one_by_one"]:
                raise RefusedError(f"Say whether to keep or drop their {what}.")
            keep[key] = data["keep_order"] if chosen is None else chosen
        return keep


def _order_in(character: Character, versions: Sequence[Unheard]) -> str:
    if versions:
        return f"Day {versions[-1].day.number}: {versions[-1].words}"
    drafts = Draft.objects.filter(character=character, day__published_at=None).exclude(fallback="")
    return next((f"A draft: {draft.fallback}" for draft in drafts), "None is in.")


class IssueLink(Action):
    name, title, button = "link", "Issue a one-time sign-in link", "Make a link"
    explanation = (
        "For someone who is locked out, or new. Whoever uses it within three days becomes this "
        "character’s captain, and its personal link ends."
    )

    def act(self, data: dict[str, Any]) -> str:
        request, character = self.task.request, self.task.character
        code = recasting.issue_link(character, timezone.now(), request.user)
        link = request.build_absolute_uri(reverse("sign-in-link", args=[code]))
        messages.info(request, f"Send this privately. It is shown only now: {link}")
        return f"Issued a sign-in link for {character}."


def player(task: Task) -> HttpResponse:
    actions = [Recast(task), IssueLink(task)]
    if done := perform(task, actions):
        return done
    return task.render(
        "desk/player.html",
        f"Who plays {task.character}",
        character=task.character,
        seats=task.character.seats.select_related("user"),
        actions=on_offer(actions),
    )


def running(task: Task) -> HttpResponse:
    actions = [Pause(task), Resume(task)]
    if done := perform(task, actions):
        return done
    missed = recasting.missed_two_days(task.game)
    cast = [(each, casting.team_of(each), each in missed) for each in task.game.characters.all()]
    return task.render(
        "desk/running.html", "Players and pauses", cast=cast, actions=on_offer(actions)
    )


def look(task: Task) -> HttpResponse:
    request, key = task.request, looking_key(task.game)
    if request.method != "POST" or "stop" in request.POST:
        if request.method == "POST":
            request.session.pop(key, None)
        if url_has_allowed_host_and_scheme(page := request.POST.get("next", ""), None):
            return HttpResponseRedirect(page)
        return redirect("admin:island_game_running", task.game.pk)
    names = task.game.characters.values_list("name", flat=True)
    request.session[key] = name = next((n for n in names if n == request.POST.get("as")), "")
    task.log(f"Viewed the site as {name or 'a visitor'}.")
    return redirect(task.game)
