from django import template
from django.urls import reverse

from narrator.workshop.bench import address
from narrator.workshop.models import Manuscript
from narrator.workshop.parts import PARTS

register = template.Library()


@register.simple_tag
def workshop_tabs(manuscript: Manuscript) -> list[tuple[str, str]]:
    pages = {"change": "Map", "story": "Story", **{p.page: p.title for p in PARTS.values()}}
    return [
        *((label, address(manuscript, page)) for page, label in pages.items()),
        ("Check", address(manuscript, "check")),
        ("Simulate", f"{reverse('admin:lab_run_changelist')}?scenario={manuscript.pk}"),
        ("Import and export", address(manuscript, "files")),
    ]
