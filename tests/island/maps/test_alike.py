import pytest
from django.template import Context, Engine


@pytest.mark.parametrize(
    "source",
    [
        "{% for day in days %}{% alike day %}{{ day }}{{ outer }};{% endalike %}{% endfor %}",
        "{% include_alike 'plain' %}",
    ],
)
def test_the_released_tags_render_their_content_with_the_whole_context(source):
    plain = "{% for day in days %}{{ day }}{{ outer }};{% endfor %}"
    page = Engine(
        loaders=[("django.template.loaders.locmem.Loader", {"plain": plain})],
        builtins=["island.templatetags.alike"],
    ).from_string(source)
    for outer in "ab":
        assert page.render(Context({"days": [1, 2], "outer": outer})) == f"1{outer};2{outer};"
