import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("island", "0009_withdrawals"),
    ]

    operations = [
        migrations.AlterField(
            model_name="notice",
            name="cause",
            field=models.CharField(
                blank=True,
                choices=[
                    ("moved", "Moved"),
                    ("withdrawn", "Withdrawn"),
                    ("paused", "Paused"),
                    ("resumed", "Resumed"),
                    ("voided", "Voided"),
                    ("cast", "Cast"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="FormerAddress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_addresses",
                        to="island.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "former addresses",
            },
        ),
    ]
