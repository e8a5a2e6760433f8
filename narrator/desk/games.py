"""Creating, casting and starting a game."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from island import casting, joining, store
from island.addresses import forget_addresses, keep_address
from island.locking import locked_game
from island.models import Character, Game
from narrator.desk import ending, forum, log, narrators, players, starting
from narrator.desk.forms import CastFormSet, GameForm, RoleForm
from narrator.desk.rooms import ROOMS
from narrator.desk.scoped import ScopedAdmin
from narrator.desk.task import Task

BEFORE_THE_START = ("first_date", "zone", "hour", "pace", "weekends", "holidays", "sign_ups")
_AT_ANY_TIME = ("visibility", "autopilot")


class CastInline(admin.TabularInline[Character, Game]):
    """Only ever reached through a game, which is already scoped."""

    model = Character
    form = RoleForm
    formset = CastFormSet
    extra = max_num = 0
    can_delete = False
    verbose_name_plural = "cast"
    fields = ("name", "player", "forum_player", "item")
    readonly_fields = ("name",)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Game)
class GameAdmin(ScopedAdmin[Game]):
    narrators_path = "narrators"
    ids_are_public = True
    form = GameForm
    change_form_template = "desk/game.html"
    list_display = ("title", "status", "first_date", "champion")
    task_pages = {
        "start": starting.start,
        "running": players.running,
        "look": players.look,
        "narrators": narrators.narrators,
        "log": log.log,
        "ending": ending.ending,
        "dossiers": forum.dossier_posts,
        **{name: page for room in ROOMS for name, page in room.PAGES.items()},
    }
    prepopulated_fields = {"slug": ["title"]}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return self.has_view_permission(request)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        return type(form.__name__, (form,), {"narrator": request.user})

    def get_fields(self, request: HttpRequest, obj: Game | None = None) -> Any:
        if obj is None:
            return ("title", "slug", "scenario", *BEFORE_THE_START, *_AT_ANY_TIME, "co_narrator")
        calendar = BEFORE_THE_START if obj.status == Game.Status.CASTING else ()
        return ("title", "slug", *calendar, *_AT_ANY_TIME, "narrated_by", "co_narrator", "why")

    def get_readonly_fields(self, request: HttpRequest, obj: Game | None = None) -> Any:
        return ("narrated_by",) if obj else ()

    def get_inlines(self, request: HttpRequest, obj: Game | None) -> Any:
        return [CastInline] if obj and obj.status == Game.Status.CASTING else []

    def narrated_by(self, game: Game) -> str:
        return ", ".join(sorted(map(str, game.narrators.all())))

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        game = kwargs["obj"]
        context["game"] = game
        context["show_save_and_add_another"] = context["show_save_and_continue"] = False
        if game and game.status != Game.Status.CASTING:
            context["scenario"], context["calendar"] = store.scenario_of(game), game.days.all()
        elif game:
            link = f"{reverse('join', args=[game.slug])}?code={game.invitation}"
            context["invitation"] = request.build_absolute_uri(link)
            context["entries"] = game.entries.filter(team=None).prefetch_related(
                "user", "teammates__user"
            )
            empty = game.characters.filter(seats=None, forum_player="")
            context["yet_to_choose"] = game.characters.filter(item="").exclude(pk__in=empty).count()
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        if change:
            with locked_game(obj) as stored:
                if "slug" in form.changed_data:
                    keep_address(stored, obj.slug)
                # Only what was edited: the tick may have moved the game on.
                obj.save(update_fields=set(form.changed_data) & set(GameForm.Meta.fields))
                if obj.visibility == Game.Visibility.UNLISTED:
                    forget_addresses(obj)
        else:
            casting.create_game(obj, form.cleaned_data["scenario"], request.user)
        if co_narrator := form.cleaned_data["co_narrator"]:
            casting.add_narrator(obj, co_narrator)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.save(commit=False)

        def edited(field: str) -> dict[Character, Any]:
            roles = (role for role in formset.forms if field in role.changed_data)
            return {role.instance: role.cleaned_data[field] for role in roles}

        for character in edited("forum_player"):
            character.save(update_fields=["forum_player"])
        casting.cast_teams(form.instance, edited("player"), timezone.now(), edited("item"))

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """The admin calls this after every save, so no edit can miss the log."""
        if edits := log.edits(form, formsets):
            done = f"Created the game on “{form.instance.script}”" if add else "Edited the game"
            edits = [edit for edit in edits if not edit.startswith("scenario: ")]  # a mere key
            Task(request, form.instance, form.instance).log(
                f"{done}. {'; '.join(edits)}.", form.cleaned_data["why"]
            )
        return super().construct_change_message(request, form, formsets, add)

    def response_add(
        self, request: HttpRequest, obj: Game, post_url_continue: Any = None
    ) -> HttpResponse:
        messages.success(request, f"“{obj}” is created. Now cast it, and start it.")
        return redirect("admin:island_game_change", obj.pk)

    def response_change(self, request: HttpRequest, obj: Game) -> HttpResponse:
        if "_start" in request.POST:
            return redirect("admin:island_game_start", obj.pk)
        if "_cast" in request.POST and obj.status == Game.Status.CASTING:
            left_out = joining.cast_from_entries(obj, timezone.now())
            done = "Cast from the sign-ups, first come first served."
            Task(request, obj, obj).log(done)
            messages.success(request, done)
            for entry in left_out:
                messages.warning(request, f"No role was left for {entry.user}.")
        else:
            messages.success(request, "Saved.")
        return redirect("admin:island_game_change", obj.pk)
