import getpass
import sys
from argparse import Namespace

from django.contrib.auth import get_user_model
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from narrator import embedded


def run(arguments: Namespace) -> int:
    embedded.set_up()
    accounts = get_user_model()
    user = accounts.objects.filter(username__iexact=arguments.username).first()
    if user is None:
        user = accounts(username=arguments.username)
        try:
            user.clean_fields(exclude=["password"])
            password = _ask_password()
            validate_password(password, user)
        except ValidationError as error:
            print("No account was made.", *error.messages, file=sys.stderr)
            return 2
        user.set_password(password)
    if user.is_guest or not user.is_active:
        print(f"{user} is banned, deleted or a guest, so nothing was done.", file=sys.stderr)
        return 2
    user.is_staff = True
    is_host = getattr(arguments, "is_host", False)
    user.is_superuser |= is_host
    user.save()
    print(f"{user} is a narrator, and can create games at /desk/.")
    if is_host:
        print("They are also a host, and can run the site at /host/.")
    return 0


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass.getpass("Password: ")
    if password != getpass.getpass("Password again: "):
        raise ValidationError("The two passwords differ.")
    return password
