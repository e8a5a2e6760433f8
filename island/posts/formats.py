"""The three ways to write a post out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from island.posts.blocks import Block, Bullets, Heading, Line, Quote, Title
from island.posts.escaping import as_markdown, as_text


@dataclass(frozen=True, slots=True)
class Format:
    """Each pattern wraps words that have been escaped."""

    label: str
    escape: Callable[[str], str]
    title: str
    heading: str
    bold: str
    item: str
    bullets: str
    quote: str

    def render(self, post: Iterable[Block]) -> str:
        return "\n\n".join(filter(None, map(self._block, post)))

    def _block(self, block: Block) -> str:
        match block:
            case Title(text):
                return self._wrap(self.title, text)
            case Heading(text):
                return self._wrap(self.heading, text)
            case Quote(text):
                return self._wrap(self.quote, text)
            case Line():
                return self._line(block)
            case Bullets(items):
                lines = (self.item.format(self._line(item)) for item in items)
                return self.bullets.format("\n".join(lines))

    def _line(self, line: Line) -> str:
        return f"{self._wrap(self.bold, line.lead)} {self.escape(line.text)}".strip()

    def _wrap(self, pattern: str, words: str) -> str:
        escaped = self.escape(words)
        return escaped and pattern.format(escaped)


# BBCode's titles have no size, because forums disagree about its units.
FORMATS = {
    "bbcode": Format(
        "BBCode",
        as_text,
        title="[b][u]{}[/u][/b]",
        heading="[b]{}[/b]",
        bold="[b]{}[/b]",
        item="[*]{}",
        bullets="[list]\n{}\n[/list]",
        quote="[quote]{}[/quote]",
    ),
    "markdown": Format(
        "Markdown",
        as_markdown,
        title="## {}",
        heading="### {}",
        bold="**{}**",
        item="- {}",
        bullets="{}",
        quote="> {}",
    ),
    "text": Format(
        "Plain text",
        as_text,
        title="=== {} ===",
        heading="--- {} ---",
        bold="{}",
        item="• {}",
        bullets="{}",
        quote="  {}",
    ),
}
