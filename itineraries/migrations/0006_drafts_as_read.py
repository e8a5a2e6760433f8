from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("itineraries", "0005_withdrawals"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="fallback_as_read",
            field=models.JSONField(default=dict),
        ),
    ]
