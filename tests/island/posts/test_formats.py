import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from island.posts.blocks import Bullets, Heading, Line, Quote, Title
from island.posts.escaping import JOINER
from island.posts.formats import FORMATS

PARSER = MarkdownIt("gfm-like")
PIECES = [
    *"\\`*_[]()<>&~|#!=+-.:@/{}\n\t 1a",
    *("[b]", "[/quote]", "[url=x]", "<b>", "<!--", "&amp;", "&#91;", "```", "---", "    ", "1. "),
    *("http://", "www.", "example.com", "mailto:", "@everyone", "![a](b)", "[a]: b", "//localhost"),
]
TRICKS = st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip)


def post_of(words):
    line = Line(words, words)
    return [Title(words), Heading(words), Line(words), Bullets((line, Line(words))), Quote(words)]


def parsed(words):
    tokens = PARSER.parse(FORMATS["markdown"].render(post_of(words)))
    flat = [part for token in tokens for part in token.children or [token]]
    shape = [token.type for token in flat if token.type != "text"]
    texts = (token.content.replace(JOINER, "").strip() for token in flat if token.type == "text")
    return shape, [text for text in texts if text]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "bbcode",
            "[b][u]Day 1[/u][/b]\n\n[b]Night[/b]\n\n[list]\n[*][b]Ana:[/b] Camp (A1)\n[/list]"
            "\n\n[quote]A bucket.[/quote]",
        ),
        ("markdown", "## Day 1\n\n### Night\n\n- **Ana:** Camp (A1)\n\n> A bucket."),
        ("text", "=== Day 1 ===\n\n--- Night ---\n\n• Ana: Camp (A1)\n\n  A bucket."),
    ],
)
def test_one_post_is_written_three_ways(name, expected):
    sleepers = Bullets((Line("Camp (A1)", "Ana:"),))
    post = [Title("Day 1"), Heading("Night"), Line(""), sleepers, Quote("A bucket.")]
    assert FORMATS[name].render(post) == expected


@settings(deadline=None, max_examples=300)
@given(TRICKS)
@example("see https://example.com, www.example.com or ana@example.com")
@example("1) one\n\n# two\n===")
def test_a_markdown_parser_reads_back_the_words_and_nothing_else(words):
    assert parsed(words) == (parsed("plain")[0], [" ".join(words.split())] * 7)


@pytest.mark.parametrize("name", ["bbcode", "text"])
@settings(deadline=None)
@given(TRICKS)
def test_words_add_no_tag_link_or_line(name, words):
    def marks(text):
        return re.findall(r"\[[^\]]*\]|[\[\]<>\n]", FORMATS[name].render(post_of(text)))

    assert marks(words) == marks("plain")
    assert not PARSER.linkify.test(FORMATS[name].escape(words))


@pytest.mark.parametrize("name", FORMATS)
def test_nobody_is_mentioned(name):
    written = FORMATS[name].escape("@everyone, @\x00ana, @\u202eben, <@123>, u/cy, #12 and :smile:")
    assert not re.search(r"[@#:/]\w", written)
    assert "@everyone, @ana, @ben" in written.replace(JOINER, "")


@pytest.mark.parametrize("name", FORMATS)
def test_ordinary_words_are_left_alone(name):
    words = "Orders close: Tue 2 Feb, 17:00 EST. Ana’s route (B1, C1) takes 2½ steps!"
    assert FORMATS[name].escape(words) == words
