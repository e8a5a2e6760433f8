from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("finale", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="finale",
            name="has_private_words",
            field=models.BooleanField(null=True),
        ),
    ]
