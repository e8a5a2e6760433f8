from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("delivery", "0002_lease"),
    ]

    operations = [
        migrations.AddField(
            model_name="mail",
            name="is_hosts_fault",
            field=models.BooleanField(default=False),
        ),
    ]
