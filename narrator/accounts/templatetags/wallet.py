from django import template

from narrator.accounts.wallet import held

register = template.Library()
register.simple_tag(held, name="links_held")
