from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("itineraries", "0004_fork_routes_as_read"),
    ]

    operations = [
        migrations.AddField(
            model_name="interrogation",
            name="earlier",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="testimony",
            name="earlier",
            field=models.JSONField(default=list),
        ),
    ]
