"""Released tags, kept for templates that load them. Each renders its content as it stands."""

from django import template
from django.template.base import Node, NodeList, Parser, Token

register = template.Library()


class Alike(Node):
    def __init__(self, name: str, nodelist: NodeList) -> None:
        self.name, self.nodelist = name, nodelist

    def render(self, context: template.Context) -> str:
        return self.nodelist.render(context)


@register.tag
def alike(parser: Parser, token: Token) -> Alike:
    _, name = token.split_contents()
    nodelist = parser.parse(["endalike"])
    parser.delete_first_token()
    return Alike(name, nodelist)


@register.simple_tag(takes_context=True)
def include_alike(context: template.Context, name: str) -> str:
    assert context.template
    return context.template.engine.get_template(name).render(context)
