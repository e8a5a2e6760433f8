from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from island.rules.actions import Footing, Investigate, Move, Passage, Take, Wait, route_text
from island.rules.board import Board
from island.rules.clock import STEP
from island.rules.reader import Reading, read_route
from island.rules.refusals import Why
from island.rules.squares import square_at

reproducible = settings(derandomize=True, deadline=None, max_examples=400, database=None)

SQUARE_STYLES = ["{0}{1}", "{0}-{1}", "{0} {1}", "{0}\u00a0{1}", "{1}{0}"]
SEPARATORS = [", ", ",", "; ", " ", "\n", "\r\n", "-", " - ", " – ", " -> ", "→", " to ", " then "]
LABELS = ["", "", "{}. ", "{}) ", "({}) ", "#{} ", "Step {}: ", "[*]", "• "]
EMPHASIS = ["{}", "{}", "[b]{}[/b]", "**{}**", "[color=red]{}[/color]", "`{}`"]
OPENINGS = ["", "\ufeff", "Hi narrators!\n", "[b]Day 2[/b]\n", "Here's my route:\n\n", "Day 3: "]
ENDINGS = ["", ".", "\n", "\nThanks, Ana", "\n\nCan't wait!\n-- Ben", "\nTake care!\nCy"]
FRAGMENTS = """
    A1 B1 b 1 2 16H x2 wait inv take stay put the caves crawl to at from end step twice I ( ) [ ]
    [s] [/s] [quote] [/quote] [*] ~~ > - , . : # ? × Cl Ana thanks ² ٣ é 🙂
"""


@st.composite
def footings(draw):
    rows = draw(st.lists(st.text("...mmro", min_size=4, max_size=4), min_size=3, max_size=3))
    left, top = draw(st.sampled_from([(0, 0), (7, 14), (24, 7), (43, 0)]))
    board = Board(("." * (left + 4),) * top + tuple("." * left + row for row in rows))
    start = square_at(top + 1, left + 1)
    way = draw(st.sampled_from(["crawl", "rope-bridge", "o1", "old_mine 2"]))
    return Footing(
        board,
        start,
        places=(("The Smuggler's Cove", square_at(top, left + 2)),),
        passages=(Passage(way, "fork", start, square_at(top + 2, left + 3), STEP),),
        cast=("Ana", "Ben", "Cy"),
    )


@st.composite
def journeys(draw, footing):
    """Actions, each with the square on which it begins."""
    here, journey = footing.start, []
    for _ in range(draw(st.integers(1, 8))):
        ways = {way.id: way.to for way in footing.passages if way.at == here}
        moves = map(Move, footing.board.neighbours(here))
        action = draw(st.sampled_from([Investigate(), Wait(), *map(Take, ways), *moves]))
        journey.append((here, action))
        if isinstance(action, Move):
            here = action.to
        elif isinstance(action, Take):
            here = ways[action.passage]
    return journey


@st.composite
def posts(draw, footing, journey):
    def pick(options):
        return draw(st.sampled_from(options))

    def written(square):
        letters = square.rstrip("0123456789")
        return style.format(letters, square.removeprefix(letters))

    style, label, emphasis = pick(SQUARE_STYLES), pick(LABELS), pick(EMPHASIS)
    items = [written(footing.start)] * pick([0, 1])
    for here, action in journey:
        if isinstance(action, Move):
            steps = footing.board.cost(here, action.to) // STEP
            names = [name for name, square in footing.places if square == action.to]
            items += [pick([*names, written(action.to)])] * pick([1, steps])
        elif isinstance(action, Investigate):
            items.append(pick(["investigate", "inv", "search"]) + pick(["", f" {written(here)}"]))
        else:
            items.append(str(action))
    # Alone, "investigate B1" is one item and not a list of two.
    is_pair = len(items) == 2 and isinstance(journey[0][1], Investigate)
    route = pick([", "] if is_pair else SEPARATORS).join(
        label.format(number) + emphasis.format(item) for number, item in enumerate(items, 1)
    )
    return pick(OPENINGS) + pick([str, str.lower, str.upper])(route) + pick(ENDINGS)


@reproducible
@given(st.data())
def test_a_route_reads_back_in_any_style(data):
    footing = data.draw(footings())
    journey = data.draw(journeys(footing))
    route = tuple(action for _, action in journey)
    for text in (route_text(route), data.draw(posts(footing, journey))):
        reading = read_route(text, footing)
        if reading.refusal and "count or a square" in reading.refusal.message:
            continue  # "wait x2" is rightly refused on a board with a column X.
        assert (reading.route, reading.refusal) == (route, None)


@reproducible
@given(footings(), st.lists(st.sampled_from(["A1", "B1", "B2", "C2", "Z99", "wait"]), min_size=1))
def test_the_plainest_style_is_read_like_any_other(footing, items):
    assert read_route(", ".join(items), footing) == read_route("; ".join(items), footing)


@reproducible
@given(
    footings(),
    st.text() | st.lists(st.sampled_from([*FRAGMENTS.split(), "\n", ""])).map(" ".join),
)
def test_any_text_is_read_or_refused(footing, text):
    refusal = read_route(text, footing).refusal
    assert refusal is None or refusal.why is Why.UNREADABLE


AWKWARD = st.sampled_from(
    ["wait", "B2", "C1", "investigate", "stay put", "take", "a, b", "tail Ben", "[quote]", "or"]
) | st.text(min_size=1, max_size=8)


@reproducible
@given(st.data(), st.lists(AWKWARD, min_size=6, max_size=6, unique=True))
def test_the_plain_form_is_sure_whatever_things_are_called(data, names):
    footing = data.draw(footings())
    near = list(footing.board.neighbours(footing.start))
    footing = replace(
        footing,
        places=((names[0], near[0]), (names[1], near[1])),
        cast=tuple(names[1:3]),
        passages=tuple(
            Passage(name, "fork", at, to, STEP, names[0])
            for name, at, to in zip(names[2:], [footing.start] * 2 + near, near[::-1], strict=False)
        ),
    )
    route = tuple(action for _, action in data.draw(journeys(footing)))
    assert read_route(route_text(route), footing) == Reading(route, (), None)
