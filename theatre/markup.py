"""Posts as HTML. There are no pictures, since fetching one would tell its host who is reading."""

import re
from collections.abc import Iterable, Iterator

import nh3
from django.utils.html import linebreaks
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True, "linkify": True})
    .enable(["linkify", "strikethrough"])
    # People indent paragraphs and write "# 1 suspect", and "[aside]: hm" must not vanish.
    .disable(["image", "heading", "lheading", "code", "reference"])
)
assert _MARKDOWN.linkify
_MARKDOWN.linkify.set({"fuzzy_link": False})  # or "home.to bed" would be a link
_TAGS = {"a", "blockquote", "br", "code", "em", "hr", "li", "ol", "p", "pre", "s", "strong", "ul"}
# What would begin a list or a rule, or make a link, besides the signs that `literal` escapes.
_MEANINGFUL = re.compile(r"(^\d+(?=[.)])|^(?=[-+])|(?=@|//))(.)")

# The parser is slowest on these, so a text with more of either is shown as it was typed.
MOST_BRACKETS = 500
MOST_LINES = 1000


def as_html(text: str) -> SafeString:
    if (tokens := _parsed(text)) is None:
        return SafeString(linebreaks(text, autoescape=True))
    return cleaned(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def cleaned(html: str) -> SafeString:
    return SafeString(
        nh3.clean(
            html,
            tags=_TAGS,
            attributes={"a": {"href"}, "ol": {"start"}},
            url_schemes={"http", "https", "mailto"},
            link_rel="nofollow noopener noreferrer ugc",
        )
    )


def as_words(text: str) -> str:
    """What a post reads as, with no markup: a line for each paragraph or item."""
    if (tokens := _parsed(text)) is None:
        return text
    lines, mark = [], ""
    numbers: list[int] = []  # the next in each ordered list that is open
    for token in tokens:
        if token.type == "ordered_list_open":
            numbers.append(int(token.attrs.get("start", 1)))
        elif token.type == "ordered_list_close":
            numbers.pop()
        elif token.type == "list_item_open" and token.info:
            mark, numbers[-1] = f"{numbers[-1]}. ", numbers[-1] + 1
        elif token.type == "list_item_open":
            mark = "• "
        elif token.content:
            lines.append(mark + "".join(_words(token.children or [token])))
            mark = ""
    return "\n".join(lines)


def _words(tokens: Iterable[Token]) -> Iterator[str]:
    address = ""
    for token in tokens:
        if token.type == "link_open":
            address = "" if token.info == "auto" else f" ({token.attrs['href']})"
        elif token.type == "link_close":
            yield address
        else:
            yield "\n" if token.type.endswith("break") else token.content


def _parsed(text: str) -> list[Token] | None:
    """None if that would be slow, or if the parser would drop what is nested too deeply."""
    if text.count("[") > MOST_BRACKETS or len(text.splitlines()) > MOST_LINES:
        return None
    tokens, deepest = _MARKDOWN.parse(text), _MARKDOWN.options["maxNesting"] - 1
    return None if any(token.level >= deepest for token in tokens) else tokens


def as_written(text: str) -> str:
    """Markdown that reads as exactly this prose, with a paragraph for each line."""
    lines = (_MEANINGFUL.sub(r"\1\\\2", literal(line)) for line in text.splitlines())
    return "\n\n".join(filter(None, lines))


def literal(text: str) -> str:
    """Markdown that reads as exactly this line, for names and questions inside a prompt."""
    return "".join(
        f"\\{sign}" if sign in "\\`*_[]<>~&" else sign for sign in " ".join(text.split())
    )
