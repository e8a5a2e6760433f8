from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("parlour", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="here_until",
            field=models.DateTimeField(help_text="When its silence will count as away.", null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="away",
            field=models.JSONField(
                default=list, help_text="The ids of seats whose pages are silent."
            ),
        ),
    ]
