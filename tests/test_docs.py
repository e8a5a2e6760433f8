"""The manual's links lead somewhere, and it keeps up with the settings, rulings and code."""

import pkgutil
import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
DOCS = CHECKOUT / "docs"
PAGES = [CHECKOUT / "README.md", *sorted(DOCS.glob("*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", read(page), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    """Each relative link, as the file that it leads to and its anchor."""
    for address in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = address.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme, *pages = PAGES
    assert {page.resolve() for page in pages} <= {target for target, _ in links(readme)}


def test_hosts_are_told_of_every_setting():
    modules = ("settings.py", "environment.py", "paths.py")
    source = "".join(read(CHECKOUT / "narrator" / name) for name in modules)
    name = r"NARRATOR_[A-Z_]*[A-Z]\b"
    settings = set(re.findall(name, source))
    assert "NARRATOR_URL" in settings
    assert settings - set(re.findall(name, read(DOCS / "hosting.md"))) == set()


def test_every_ruling_on_the_rules_page_is_listed():
    shown = "".join(map(read, (CHECKOUT / "templates/island/rules").glob("*.html")))
    numbers = set(re.findall(r"House ruling ([A-Z]\d+)", shown))
    assert "M1" in numbers
    assert numbers - set(re.findall(r"\*\*([A-Z]\d+)\*\*", read(DOCS / "rules.md"))) == set()


def test_the_path_of_an_itinerary_names_real_code():
    names = re.findall(
        r"`((?:island|itineraries|narrator)\.[\w.]+)`", read(DOCS / "development.md")
    )
    assert names
    for name in names:
        pkgutil.resolve_name(name)
