from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("island", "0007_personal_links"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="cause",
            field=models.CharField(
                blank=True,
                choices=[
                    ("moved", "Moved"),
                    ("withdrawn", "Withdrawn"),
                    ("resumed", "Resumed"),
                    ("voided", "Voided"),
                ],
                max_length=10,
            ),
        ),
    ]
