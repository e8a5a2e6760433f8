from django import template
from django.utils.safestring import SafeString

from island.maps.emblems import emblems_of
from island.rules.scenario import Setting

register = template.Library()


@register.simple_tag(takes_context=True)
def emblem(context: template.Context, name: str, setting: Setting | None = None) -> SafeString:
    """It goes beside the name, so a screen reader passes it over. Only the cast have one.

    The setting is the page's own `view.setting`, unless another is given.
    """
    if not (setting := setting or getattr(context.get("view"), "setting", None)):
        return SafeString()
    found = emblems_of(setting).get(name)
    return SafeString(found.icon if found else "")
