from typing import Any

from django.db import migrations


def keep_readings(apps: Any, schema_editor: Any) -> None:
    """Routes from forks were stored as typed, and a revision has them as they were played.

    Only a day that has not settled can be played again. The typed text is kept as evidence.
    """
    prompts = apps.get_model("itineraries", "Prompt").objects.exclude(day__status="settled")
    revisions = apps.get_model("island", "Revision").objects.filter(stage="resolved")
    for prompt in prompts.exclude(fork="").exclude(answered_at=None):
        later = revisions.filter(day=prompt.day_id, made_at__gte=prompt.answered_at)
        inputs = later.order_by("number").values_list("inputs", flat=True).last() or {}
        for played in inputs.get("forks", ()):
            if played != prompt.answer and played | {"route": ""} == prompt.answer | {"route": ""}:
                apps.get_model("itineraries", "Submission").objects.create(
                    day_id=prompt.day_id,
                    character=prompt.asked.get(),
                    text=prompt.answer.get("route", ""),
                    reading=played.get("route", ""),
                    received_at=prompt.answered_at,
                    entered_by_id=prompt.answered_by_id,
                    relayed=False,
                    for_an_order=False,
                )
                prompt.answer = played
                prompt.save(update_fields=["answer"])


class Migration(migrations.Migration):
    dependencies = [("itineraries", "0003_submissions")]

    operations = [migrations.RunPython(keep_readings, migrations.RunPython.noop)]
