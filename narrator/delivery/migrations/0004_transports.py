import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("delivery", "0003_hosts_fault")]

    operations = [
        migrations.RemoveIndex("mail", "outbox"),
        migrations.AlterModelTable("mail", "delivery_mail"),
        # In the state alone, so that mail keeps its content type.
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.RenameModel("Mail", "Parcel")]
        ),
        migrations.AlterModelOptions("parcel", {}),
        migrations.AddField("parcel", "transport", models.CharField(default="mail", max_length=10)),
        migrations.AddField("parcel", "parts", models.JSONField(default=list)),
        migrations.AddField("parcel", "parts_sent", models.PositiveSmallIntegerField(default=0)),
        migrations.AlterField("parcel", "address", models.CharField(blank=True, max_length=254)),
        migrations.AlterField(
            "parcel",
            "message",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="delivery.message",
            ),
        ),
        migrations.AddIndex(
            "parcel",
            models.Index(
                condition=models.Q(("status", "waiting")),
                fields=["transport", "can_wait", "id"],
                name="outbox",
            ),
        ),
        migrations.CreateModel(
            "Mail",
            fields=[],
            options={
                "verbose_name_plural": "mail",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("delivery.parcel",),
        ),
    ]
