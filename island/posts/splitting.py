"""Posts for forums that limit a post's length.

A post is kept as short pieces. Each is escaped by itself, so any of them may begin a part, and no
cut can undo an escape. A piece starts with the white space that joins it to the one before.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from island.posts.blocks import Block, Bullets, Heading, Line, Title
from island.posts.formats import FORMATS, Format

PARAGRAPH = "\n\n"
# Escaping makes a character at most four, so no piece is much over 600.
_PIECE = re.compile(r".{1,150}(?: |$)|.{150}")
LEAST_ROOM = 800  # for any one piece, with its tags and its part's number


@dataclass(frozen=True, slots=True)
class _Piece:
    number: int  # of its block, in the post
    block: Block
    item: int
    words: Line
    joint: str

    @property
    def is_heading(self) -> bool:
        return isinstance(self.block, Title | Heading)

    def written(self, markup: Format) -> str:
        if self.joint == " ":
            return self.joint + markup.render([self.words])
        inside_a_list = replace(markup, bullets="{}") if self.item else markup
        return self.joint + inside_a_list.render(_joined([self]))


def split(post: Iterable[Block], markup: Format, longest: int | None) -> list[str]:
    """As parts to paste. If there are several, each is numbered and closes its own tags."""
    blocks = list(post)
    whole = markup.render(blocks)
    if longest is None or _pasted_length(whole) <= longest:
        return [whole] if whole else []
    room = longest - _pasted_length(_numbered("", 999, 999))
    parts = list(_parts(list(_pieces(blocks, markup)), markup, room))
    return [_numbered(part, number, len(parts)) for number, part in enumerate(parts, 1)]


def pieces_of(post: Iterable[Block]) -> list[str]:
    """In Markdown, which has no tags to close: any run of these is a part."""
    markdown = FORMATS["markdown"]
    return [piece.written(markdown) for piece in _pieces(post, markdown)]


def fitting(pieces: Sequence[str], room: int) -> int:
    """How many of `pieces_of` make the next part."""
    headings = {n for n, piece in enumerate(pieces) if piece.startswith(f"{PARAGRAPH}#")}
    return _fitting(pieces, room, headings)


def length(text: str) -> int:
    """In UTF-16 units, which is the strictest way that a service may count."""
    return len(text.encode("utf-16-le")) // 2


def _pasted_length(text: str) -> int:
    """A browser sends each new line of a form as two characters."""
    return length(text) + text.count("\n")


def _numbered(part: str, number: int, of: int) -> str:
    return f"(Part {number} of {of}){PARAGRAPH}{part}"


def _parts(pieces: list[_Piece], markup: Format, room: int) -> Iterator[str]:
    written = [piece.written(markup).replace("\n", "\r\n") for piece in pieces]
    while pieces:
        headings = {n for n, piece in enumerate(pieces) if piece.is_heading}
        count = _fitting(written, room, headings)
        # A part that starts inside a list or a quotation has to open it again.
        while _pasted_length(part := markup.render(_joined(pieces[:count]))) > room and count > 1:
            count = _fitting(written, length("".join(written[:count])) - 1, headings)
        yield part
        pieces, written = pieces[count:], written[count:]


def _fitting(pieces: Sequence[str], room: int, headings: Container[int]) -> int:
    """A part ends at the best break that leaves it at least half full."""
    used, breaks = 0, []
    for count, piece in enumerate(pieces):
        if count:
            width = -1 if count - 1 in headings else piece[:4].count("\n")
            breaks.append((used > room / 2, width, count))
        used += length(piece)
        if used > room:
            return max(breaks)[-1] if breaks else 1
    return len(pieces)


def _pieces(post: Iterable[Block], markup: Format) -> Iterator[_Piece]:
    for number, block in enumerate(post):
        for item, line in enumerate(_lines(block)):
            cut = [*(Line("", lead) for lead in _cut(line.lead)), *map(Line, _cut(line.text))]
            for index, words in enumerate(each for each in cut if markup.render([each])):
                joint = " " if index else "\n" if item else PARAGRAPH
                yield _Piece(number, block, item, words, joint)


def _lines(block: Block) -> Sequence[Line]:
    if isinstance(block, Bullets):
        return block.items
    return [block if isinstance(block, Line) else Line(block.text)]


def _cut(words: str) -> list[str]:
    return _PIECE.findall(" ".join(words.split()))


def _joined(pieces: Iterable[_Piece]) -> Iterator[Block]:
    """The blocks, or as much of them as these pieces hold."""
    for (_, block), of_a_block in groupby(pieces, lambda piece: (piece.number, piece.block)):
        lines = []
        for _, of_an_item in groupby(of_a_block, lambda piece: piece.item):
            words = [piece.words for piece in of_an_item]
            lines.append(Line("".join(w.text for w in words), "".join(w.lead for w in words)))
        match block:
            case Bullets():
                yield Bullets(tuple(lines))
            case Line():
                yield lines[0]
            case _:
                yield replace(block, text=lines[0].text)
