from django.apps import AppConfig


class TokensConfig(AppConfig):
    name = "narrator.tokens"

    def ready(self) -> None:
        from island.links import ended  # only once the models are loaded
        from narrator.tokens.keyring import forget_guest

        ended.connect(forget_guest)
