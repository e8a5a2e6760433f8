from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def keep_every_run(apps: Any, schema_editor: Any) -> None:
    """Which runs were published was not recorded, so each stays in its game's file."""
    issued = apps.get_model("island", "Day").issued.through
    runs = apps.get_model("island", "Revision").objects.filter(stage="resolved")
    rows = runs.exclude(day__published_at=None).values_list("day", "pk")
    issued.objects.bulk_create(issued(day_id=day, revision_id=run) for day, run in rows)


class Migration(migrations.Migration):
    dependencies = [
        ("island", "0008_notice_cause"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="day",
            name="issued",
            field=models.ManyToManyField(related_name="+", to="island.revision"),
        ),
        migrations.AddField(
            model_name="narration",
            name="fixes",
            field=models.ManyToManyField(related_name="+", to="island.ruling"),
        ),
        migrations.AddField(
            model_name="ruling",
            name="held_back",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="ruling",
            name="told",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="ruling",
            name="outdated",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="ruling",
            name="withdrawn",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="signinlink",
            name="issued_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.RunPython(keep_every_run, migrations.RunPython.noop),
    ]
