"""Which of a Discord user's games an interaction is about."""

from collections.abc import Sequence

from island import store
from island.locking import RefusedError
from island.models import Game, Seat
from island.rules.scenario import Setting
from narrator.discord import links
from narrator.discord.commands import NO_POWER
from narrator.discord.payloads import Payload

NO_SEAT = (
    "You have no part here. If a narrator has offered you one, use /join. If you play on the site, "
    "get a code under Connections there, and use /link."
)


def seat_of(payload: Payload, wanted: str, by: str = "slug") -> Seat:
    seats = list(links.seats_of(payload.user.id))
    game = _one_of([seat.character.game for seat in seats], wanted, by, NO_SEAT)
    return next(seat for seat in seats if seat.character.game == game)


def narrated_by(payload: Payload, wanted: str, by: str = "slug") -> Game:
    none = "That is for narrators. If you are one, get a code on the desk’s Discord page."
    return _one_of(list(links.games_narrated_by(payload.user.id)), wanted, by, none)


def _one_of(games: Sequence[Game], wanted: str, by: str, none: str) -> Game:
    if not (likeliest := _likeliest(games, wanted, by)):
        raise RefusedError(f"None of your games is “{wanted}”." if games and by == "slug" else none)
    if len(set(likeliest)) < len(likeliest):
        raise RefusedError("You are linked to two parts in one game. Use /unlink, and link one.")
    if len(likeliest) > 1:
        names = ", ".join(game.slug for game in likeliest)
        raise RefusedError(f"You are in several games. Add the “game” option: {names}.")
    return likeliest[0]


def _likeliest(games: Sequence[Game], wanted: str, by: str = "slug") -> list[Game]:
    """The one that is named, or else those under way, or else the last to have ended."""
    if wanted:
        named = [game for game in games if str(getattr(game, by)) == wanted]
        return named or [game for game in games if by == "slug" and game.title == wanted]
    live = [game for game in games if game.status not in Game.ENDED]
    return live or sorted(games, key=lambda game: game.first_date)[-1:]


def suggestions(payload: Payload) -> list[dict[str, str]]:
    """For the option that is being typed. All of these are public."""
    given, who = payload.data.given, payload.user.id
    focused = next((option for option in payload.data.options if option.focused), None)
    games = [*(seat.character.game for seat in links.seats_of(who)), *links.games_narrated_by(who)]
    if focused and focused.name == "game":
        names = [(game.title, game.slug) for game in games]
    else:
        chosen = _likeliest(games, str(given.get("game", "")))
        option = focused.name if focused else ""
        names = [each for game in chosen[:1] for each in _menu(store.setting_of(game), option)]
    typed = str(focused.value if focused else "").casefold()
    fitting = ((name, value) for name, value in names if typed in name.casefold())
    return [{"name": name[:50], "value": value} for name, value in fitting][:25]


def _menu(setting: Setting, option: str) -> list[tuple[str, str]]:
    rules = setting.rules
    if option == "item":
        return [(rules.item[item].name, item) for item in rules.choices]
    if option == "power":
        return [*((each.name, each.ploy) for each in rules.powers), ("None", NO_POWER)]
    return [(each.name, each.name) for each in setting.cast]
