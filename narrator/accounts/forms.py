from allauth.account import forms
from django.conf import settings

from narrator.accounts.addresses import may_reset_at
from narrator.accounts.models import User


class ResetPasswordForm(forms.ResetPasswordForm):  # type: ignore[misc]
    """allauth mails each account that has given the address, which would hand it to a typo's owner.

    With none left, the address gets the one mail that an unknown address does.
    """

    users: list[User]

    def clean_email(self) -> str:
        address: str = super().clean_email()
        if settings.SENDS_MAIL:  # otherwise only the host sees the link
            self.users = [user for user in self.users if may_reset_at(user, address)]
        return address
