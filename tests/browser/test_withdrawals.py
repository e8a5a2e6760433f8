"""A narrator's slips, and taking them back."""

from playwright.sync_api import expect

from itineraries.deciding import GRACE
from tests.browser.steps import press, sees
from tests.browser.test_desk import act, send, sign_in
from tests.narrator import steps


def open_day(screen, table, tab="Review"):
    page = sign_in(screen, table)
    page.get_by_role("link", name="Open day 1").or_(page.get_by_text("Review day 1")).click()
    with page.expect_navigation():
        page.get_by_role("link", name=tab, exact=True).click()
    return page


def test_a_forum_players_accusation_is_confirmed_withdrawn_and_entered_again(screen, table):
    table.on_forum("Dee")
    steps.enter(table, 1, "Dee", route="A2")
    table.close(1)
    steps.act(table, 1, "release")
    table.publish(1)
    page = open_day(screen, table, "Enter a decision")

    def accuse(name):
        with page.expect_navigation():
            page.get_by_role("link", name="Dee (").click()
        send(page, "Their accusation", "Seal the accusation", They_name=name)
        sees(page, f"Accuse {name}")
        assert not table.day(1).accusation_set.exists()
        press(page, "Confirm this reading")
        sees(page, f"Dee’s accusation: Accuse {name}")

    accuse("Ben")
    screen.check()
    page.get_by_role("link", name="Withdraw… Dee’s accusation").click()
    sees(page, "Was: You accused Ben. You were wrong")
    screen.check()
    press(page, "Withdraw it")
    sees(page, "Withdrawn. Dee’s accusation: Accuse Ben")
    page.get_by_role("link", name="Enter a decision").click()
    accuse("Cy")
    table.settle(1)
    table.wait_until(table.day(1).held_until + GRACE)
    assert table.game.champion == "Dee"


def test_a_ruling_is_previewed_made_and_withdrawn(screen, table):
    table.close(1)
    page = open_day(screen, table)
    ruling = {"Character": "Ana", "Ruling": "position", "Value": "H3", "Reason": "A slip."}
    send(page, "Overrule", "Preview", **ruling)
    expect(page.locator("#preview")).to_contain_text("Now: Your day ends at Tower (H3).")
    expect(page.locator("#preview")).to_be_in_viewport()
    screen.check()
    act(page, "Overrule", "Make this ruling")
    screen.check()
    page.get_by_role("link", name="Withdraw… Ruling on Ana").click()
    press(page, "Withdraw it")
    sees(page, "Withdrawn. Ruling on Ana: position H3")
    assert not table.day(1).rulings.exists()
