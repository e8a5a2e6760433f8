"""Registering the site with Discord, and finding what is wrong with that."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.urls import reverse

from narrator.discord import client, commands
from narrator.discord.client import RefusedByDiscordError
from narrator.outlets.wire import PassingError, StoppedError

_REGISTER = "Run: narrator register-discord"


def invitation() -> str:
    """The address at which a server's owner adds the application. It asks for no permission."""
    query = f"client_id={settings.DISCORD['ID']}&scope=bot+applications.commands&permissions=0"
    return f"https://discord.com/oauth2/authorize?{query}"


def endpoint() -> str:
    return settings.SITE_URL + reverse("discord")


def examine() -> list[str]:
    """What is wrong. It changes nothing."""
    return _faults(registering=False)


def register() -> list[str]:
    """The site must be running, since Discord tries its address."""
    return _faults(registering=True)


def _faults(*, registering: bool) -> list[str]:
    if not settings.DISCORD:
        return ["NARRATOR_DISCORD_ID, NARRATOR_DISCORD_KEY and NARRATOR_DISCORD_TOKEN are not set."]
    try:
        application = client.as_the_bot("GET", "applications/@me")
        if faults := list(_of_the_settings(application)):
            return faults
        if registering:
            return _register()
        return list(_of_the_registration(application))
    except (PassingError, StoppedError) as error:
        if isinstance(error, RefusedByDiscordError) and error.status == 401:
            return ["Discord does not take NARRATOR_DISCORD_TOKEN. It may have been reset."]
        return [str(error)]


def _of_the_settings(application: dict[str, Any]) -> Iterator[str]:
    if application.get("id") != settings.DISCORD["ID"]:
        yield "NARRATOR_DISCORD_ID is not the id of the application that the token belongs to."
    if application.get("verify_key") != settings.DISCORD["KEY"].lower():
        yield "NARRATOR_DISCORD_KEY is not the application’s public key."
    if not settings.SITE_URL.startswith("https://"):
        yield "Discord needs NARRATOR_URL to be this site’s public address, with https://."


def _of_the_registration(application: dict[str, Any]) -> Iterator[str]:
    if application.get("interactions_endpoint_url") != endpoint():
        yield f"Discord does not send its interactions to {endpoint()}. {_REGISTER}"
    if _outline(client.as_the_bot("GET", _commands())) != _outline(commands.definitions()):
        yield f"Discord lacks this site’s commands, or has older ones. {_REGISTER}"


def _register() -> list[str]:
    try:
        client.as_the_bot(
            "PATCH", "applications/@me", json={"interactions_endpoint_url": endpoint()}
        )
    except RefusedByDiscordError as error:
        advice = "The site must be running with these settings, and open to the internet."
        return [f"Discord could not verify {endpoint()}. {advice} {error}"]
    client.as_the_bot("PUT", _commands(), json=commands.definitions())
    return []


def _commands() -> str:
    return f"applications/{settings.DISCORD['ID']}/commands"


def _outline(defined: list[dict[str, Any]]) -> dict[str, list[str]]:
    return {each["name"]: [part["name"] for part in each.get("options") or []] for each in defined}
