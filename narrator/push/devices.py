"""Adding and trying a person's devices."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.urls import reverse
from pydantic import ValidationError
from webpush import WebPushSubscription

from island.locking import RefusedError
from narrator.accounts.models import User
from narrator.limits import allows
from narrator.outlets.wire import PassingError, StoppedError
from narrator.push import services
from narrator.push.models import Device

MOST_DEVICES = 10  # after that, the oldest goes
TESTS_AN_HOUR = 10
_LONGEST = 2000
_GONE = (404, 410)


def add(user: User, described: str) -> Device:
    """`described` is the browser's subscription, as JSON."""
    if not settings.PUSH_CONTACT:
        raise RefusedError("This site sends no notifications.")
    try:
        given = WebPushSubscription.model_validate_json(described[:_LONGEST])
        keys = {"public_key": given.keys.p256dh, "secret": given.keys.auth}
        endpoint = str(services.address_of(str(given.endpoint)))
        services.encrypted(device := Device(endpoint=endpoint, **keys), {})
        if len(endpoint) > _LONGEST or len(device.public_key) > 100 or len(device.secret) > 50:
            raise ValueError
    except StoppedError as error:
        raise RefusedError(str(error)) from None
    except (ValidationError, ValueError):
        raise RefusedError("This browser gave no subscription that can be used.") from None
    device, _ = Device.objects.update_or_create(user=user, endpoint=endpoint, defaults=keys)
    own = Device.objects.filter(user=user)
    own.filter(pk__in=list(own.reverse().values_list("pk", flat=True)[MOST_DEVICES:])).delete()
    return device


def notify(device: Device, title: str, path: str, *, urgent: bool = False) -> None:
    """A device that has stopped listening is forgotten."""
    response = services.push(device, {"title": title, "path": path}, urgent=urgent)
    if response.status_code in _GONE:
        device.delete()
        raise StoppedError("A device has turned notifications off, and is forgotten.")
    if not response.is_success:
        raise StoppedError(
            f"{response.url.host} refused it (HTTP {response.status_code}). Turn notifications "
            "off and on again on that device."
        )


def examine(user: User) -> list[str]:
    """What is wrong. Each device that works gets a notification."""
    if not settings.PUSH_CONTACT:
        return ["This site sends no notifications until its host sets NARRATOR_PUSH_CONTACT."]
    if not allows(f"push-tests:{user.pk}", TESTS_AN_HOUR, timedelta(hours=1)):
        return [f"You can send {TESTS_AN_HOUR} tests an hour."]
    if not (own := list(Device.objects.filter(user=user))):
        return ["You have not turned notifications on, on any device."]
    faults = []
    for device in own:
        try:
            works = f"Notifications from {settings.SITE_NAME} work"
            notify(device, works, reverse("games"), urgent=True)
        except (PassingError, StoppedError) as error:
            faults.append(str(error))
    return faults


def forget_guest(guest: Any, **_: Any) -> None:
    Device.objects.filter(user=guest).delete()
