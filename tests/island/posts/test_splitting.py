import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from island.posts.blocks import Bullets, Heading, Line, Quote, Title
from island.posts.formats import FORMATS
from island.posts.splitting import LEAST_ROOM, fitting, length, pieces_of, split

ROOM = 700
SCRAPS = st.sampled_from(
    [*"@#*_[]<>`\\-🌴é \n", "1. ", "> ", "@all", "word ", "#" * 160, "x" * 149]
)
WORDS = st.lists(SCRAPS, max_size=40).map("".join)


def parts(post, room=ROOM):
    pieces = pieces_of(post)
    while pieces:
        count = fitting(pieces, room)
        yield "".join(pieces[:count]).strip()
        pieces = pieces[count:]


def test_a_post_that_fits_is_the_markdown_that_narrators_paste():
    items = Bullets((Line("A1", "Ana:"), Line("B2", "Ben:")))
    post = [Title("Day 1"), Line(""), Line("Rain. " * 40), Heading("Beds"), items, Quote("Hm")]
    assert list(parts(post)) == [FORMATS["markdown"].render(post)]


def test_a_part_ends_between_paragraphs_and_never_on_a_heading():
    post = [Line("one " * 100), Heading("Next"), Line("two " * 100)]
    assert [part[:8] for part in parts(post)] == ["one one ", "### Next"]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(WORDS, max_size=4))
def test_however_it_is_cut_words_stay_words_and_none_is_lost(texts):
    cut = list(parts(map(Line, texts)))
    assert all(length(part) <= ROOM for part in cut)
    tokens = [token for part in cut for token in MarkdownIt().parse(part)]
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} <= {"text"}
    shown = " ".join(child.content for child in inline)
    assert not re.search(r"@\w", shown)
    assert re.sub(r"[\s\u2060]", "", shown) == re.sub(r"\s", "", "".join(texts))


LINES = st.builds(Line, WORDS, WORDS)
BLOCKS = st.one_of(
    LINES,
    *(st.builds(kind, WORDS) for kind in (Title, Heading, Quote)),
    st.lists(st.builds(Line, WORDS.map("a{}".format)), min_size=1, max_size=4).map(Bullets),
)
TAG = re.compile(r"\[(/?)(\w+)\]")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(BLOCKS, max_size=5), st.sampled_from(sorted(FORMATS)))
def test_each_part_to_paste_fits_is_numbered_and_closes_its_tags(post, name):
    cut = split(post, FORMATS[name], LEAST_ROOM)
    for number, part in enumerate(cut, 1):
        assert length(part.replace("\n", "\r\n")) <= LEAST_ROOM
        assert part.startswith(f"(Part {number} of {len(cut)})\n\n") == (len(cut) > 1)
        opened = []
        for closes, tag in TAG.findall(part) if name == "bbcode" else ():
            assert opened.pop() == tag if closes else not opened.append(tag)
        assert not opened

    def letters(text):
        return re.sub("[^xé🌴@]", "", text)

    assert letters("".join(cut)) == letters(FORMATS[name].render(post))


@pytest.mark.parametrize(
    ("block", "opens", "closes"),
    [
        (Bullets((Line("one two"),) * 90), "[list]\n[*]one two\n", "\n[*]one two\n[/list]"),
        (Quote("one " * 300), "[quote]one one", "one one[/quote]"),
    ],
)
def test_a_long_list_or_quotation_is_opened_again(block, opens, closes):
    cut = split([block], FORMATS["bbcode"], LEAST_ROOM)
    assert len(cut) == 2
    assert all(part.split("\n\n")[1].startswith(opens) and part.endswith(closes) for part in cut)


def test_a_pasted_part_ends_between_blocks_and_no_limit_means_one_part():
    post = [Line("one " * 120), Heading("Next"), Line("two " * 120)]
    assert split(post, FORMATS["bbcode"], 800)[1].startswith("(Part 2 of 2)\n\n[b]Next[/b]\n\ntwo")
    assert split(post, FORMATS["text"], None) == [FORMATS["text"].render(post)]
