from typing import Any

from django.db import migrations, models

from theatre.markup import as_html, as_words


def render(apps: Any, schema_editor: Any) -> None:
    posts = apps.get_model("theatre", "Post").objects
    for pk, text in posts.order_by("pk").values_list("pk", "text").iterator():
        posts.filter(pk=pk).update(html=as_html(text))
    threads = apps.get_model("theatre", "Thread").objects
    for pk, text in threads.exclude(prompt="").values_list("pk", "prompt").iterator():
        threads.filter(pk=pk).update(prompt_html=as_html(text), prompt_words=as_words(text))


class Migration(migrations.Migration):
    dependencies = [("theatre", "0002_ballots_by_message")]

    operations = [
        migrations.AddField("post", "html", models.TextField(blank=True)),
        migrations.AddField("thread", "prompt_html", models.TextField(blank=True)),
        migrations.AddField("thread", "prompt_words", models.TextField(blank=True)),
        migrations.RunPython(render, migrations.RunPython.noop),
    ]
