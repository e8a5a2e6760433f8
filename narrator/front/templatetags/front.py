"""What predictions add to a game's other pages."""

from typing import Any

from django import template

from island.models import Game
from narrator.front import predictions

register = template.Library()


@register.simple_tag(takes_context=True)
def call_to_predict(context: template.Context) -> dict[str, Any] | None:
    """For a visitor or a redshirt, while there is a prediction to make or to be reminded of."""
    game, user = context["game"], context["user"]
    is_visitor = context["looking_on"] or not user.is_authenticated
    if context["view"].name or game.status != Game.Status.PLAYING:
        return None
    if not is_visitor and predictions.why_not_predict(game, user):
        return None
    offer = predictions.offer_of(game)
    sealed = None if is_visitor else game.predictions.filter(user=user).first()
    return {"offer": offer, "sealed": sealed} if sealed or not offer.why_closed else None


@register.simple_tag
def prediction_scores(game: Game) -> list[predictions.Score]:
    return predictions.scores_of(game.predictions.all()) if game.status == Game.Status.OVER else []
