from itertools import combinations, product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from parlour.notepad import ENVELOPE, ContradictionError, Deck, Facts, Mark, Reply, fill_in
from tests.parlour.notepad.brute import all_deals, fitting, positions, tally

thorough = settings(max_examples=100, deadline=None, database=None)

# Cy's other two cards must include s0 or r2, but w1 is known, and accounts for the first reply.
ACCOUNTED_FOR = Facts(
    Deck(("s0", "s1"), ("w0", "w1"), ("r0", "r1", "r2")),
    players=(("Ana", 0), ("Ben", 1), ("Cy", 3)),
    me="Ana",
    seen=(
        Reply("Cy", ("s0", "w1", "r2"), helped=True),
        Reply("Cy", ("s1", "w0", "r0"), helped=False),
        Reply("Cy", ("s1", "w1", "r0"), helped=True),
    ),
)


@thorough
@given(positions())
def test_counts_are_exact_and_marks_are_sound_and_complete(facts):
    deals = fitting(all_deals(facts), facts.in_order)
    counts, pad = tally(deals), fill_in(facts)
    assert pad.deals == len(deals)
    for card, holder in product(facts.deck.cards, facts.sizes):
        count = counts[card, holder]
        assert pad.count(card, holder) == count
        assert pad.mark(card, holder) == {0: Mark.NO, len(deals): Mark.YES}.get(count, Mark.OPEN)
    envelopes = {deal[ENVELOPE] for deal in deals}
    assert set(pad.solution or ()) == (envelopes.pop() if len(envelopes) == 1 else set())


@thorough
@given(positions())
@example(ACCOUNTED_FOR)
def test_deductions_are_the_least_certain_parts_of_the_open_replies(facts):
    deals = fitting(all_deals(facts), facts.in_order)

    def certain(player, cards):
        return not any(deal[player].isdisjoint(cards) for deal in deals)

    expected = {
        (reply.player, part)
        for reply in facts.seen
        if isinstance(reply, Reply) and reply.helped and not reply.card
        if not any(certain(reply.player, [card]) for card in reply.cards)
        for part in (*combinations(reply.cards, 2), reply.cards)
        if certain(reply.player, part)
        and not any(certain(reply.player, less) for less in combinations(part, len(part) - 1))
    }
    found = [(each.holder, each.cards) for each in fill_in(facts).deductions]
    assert sorted(found) == sorted(expected)


@thorough
@given(positions(), st.randoms(use_true_random=True))
def test_a_reason_proves_its_mark_with_no_fact_to_spare(facts, dice):
    deals, pad = all_deals(facts), fill_in(facts)
    for card in dice.sample(facts.deck.cards, 4):
        holder = dice.choice(pad.holders)
        mark, reason = pad.mark(card, holder), pad.why(card, holder)
        if mark is Mark.OPEN:
            assert reason is None
            continue
        against = [deal for deal in deals if (card in deal[holder]) != (mark is Mark.YES)]
        assert reason.because
        assert set(reason.facts) <= set(facts.in_order)
        assert not fitting(against, reason.facts)
        for spared in range(len(reason.facts)):
            assert fitting(against, reason.facts[:spared] + reason.facts[spared + 1 :])


@thorough
@given(positions(honest=False))
def test_the_first_fact_that_cannot_hold_is_named(facts):
    deals = all_deals(facts)
    for place, fact in enumerate(facts.in_order):
        if not (deals := fitting(deals, [fact])):
            with pytest.raises(ContradictionError) as caught:
                fill_in(facts)
            assert caught.value.place == place
            return
    assert fill_in(facts).deals == len(deals)
