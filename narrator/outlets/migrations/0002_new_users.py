from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("outlets", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="outlet",
            name="is_new_user",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="outlet",
            name="quiet_from",
            field=models.DateTimeField(null=True),
        ),
    ]
