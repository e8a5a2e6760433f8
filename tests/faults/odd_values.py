"""A visitor who follows every link, and sends odd values to each field and part of an address."""

import random
import re
import traceback
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import Resolver404, resolve

from tests.table import soup

LEFT_OUT = None
NUMBERS = ("0", "1", "-1", "2147483648", "9" * 20, "9" * 5000, "1e400", "nan", "0.5", "²", "٣")
TIMES = (
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00", "9999-12-31T23:59", "2027-02-30"),
    *("2027-03-28T01:30", "24:00", "00:00+23:59", "999999999 00:00:00"),
)
JSON = (
    *("[" * 5000, "{}", "[1]", '"\\ud800"', "9" * 5000, '{"entry": {"name": 5, "id": [1]}}'),
    '{"entry": {"title": "\\u0000", "options": [1], "at": {"a": NaN}}}',
)
TEXTS = (
    *(LEFT_OUT, "", " ", "a\r\nb: c", "x" * 300, "x" * 30_000, "%s {0} {x.y} \\", "([*", "'\"<&>"),
    *(
        "../..",
        "http://[",
        "//",
        "İß\u202e\u2028😀",
        "\ufeff\x1b\x7f",
        "ZZZZZZZZ99999",
        "-",
        "a\0b",
    ),
)
ODD = (*NUMBERS, *TIMES, *JSON, *TEXTS)
# What is likeliest to upset a field, by its type.
AIMED = {"number": ["9" * 20], "date": TIMES[:2], "datetime-local": TIMES[2:4]}

_ALIKE = 2  # a route's first few addresses stand for the rest
_NUMBERING = re.compile(r"-?[0-9a-f]*\d[0-9a-f]*")
_LEAVING = re.compile("logout|static")


@dataclass(frozen=True)
class Form:
    url: str
    values: dict
    types: dict
    buttons: list  # what each adds to the values

    def key(self, *words):
        """Alike for the rows of a list, and for one form on two days."""
        does = sorted({_NUMBERING.sub("", each.get("do", "")) for each in self.buttons})
        action = " ".join([self.values.get("do", ""), *does, *words])
        return _route(self.url)[0], _NUMBERING.sub("", action)


class Visitor:
    """`usual` has a good value for each field that a page leaves empty. Nothing sent is kept."""

    def __init__(self, seed, values_each, usual):
        self.dice, self.values_each, self.usual = random.Random(seed), values_each, usual
        self.tried, self.faults, self.taken = set(), {}, set()
        self.answered = 0

    def explore(self, client, *urls, within=""):
        """Only links to routes whose names match `within` are followed."""
        self.client, queue, seen = client, list(urls), {}
        for url in queue:
            with self._undone():
                page = self._fetch(url)
            if page is None:
                continue
            self._try_address(url)
            for form in self._forms_on(page, url):
                self.try_form(form)
            for link in page.select("a[href]"):
                onward = urljoin(url, link["href"]).partition("#")[0]
                if (route := _route(onward)) and re.match(within, route[0]):
                    met = seen.setdefault(route, set())
                    if onward not in met and len(met) < _ALIKE:
                        met.add(onward)
                        queue.append(onward)

    def try_form(self, form):
        names = [*form.values, *(name for button in form.buttons for name in button)]
        for name in (name for name in names if self._is_new(form.key(name))):
            for value in self._some(form.types.get(name)):
                if form.types.get(name) == "file" and value is not LEFT_OUT:
                    value = SimpleUploadedFile(value[:50] + "x.csv", value.encode())
                data = form.values | self.dice.choice(form.buttons) | {name: value}
                with self._undone():
                    self._send(form.url, data, f"{name}={value!r:.60}")
        for button in form.buttons:
            if self._is_new(form.key("pressing", *button, button.get("do", ""))):
                with self._undone():  # a confirmation or a preview has forms of its own
                    page = self._fetch(form.url, form.values | button)
                    for onward in list(self._forms_on(page, self.arrived)) if page else ():
                        self.try_form(onward)

    def try_posts(self, client, requests):
        """For what a script sends, which no page has a form for."""
        self.client = client
        for url, posts in requests:
            for data in posts:
                self.try_form(Form(url, {name: str(data[name]) for name in data}, {}, [{}]))

    def try_query(self, url, names):
        path, _, query = url.partition("?")
        for name in names:
            for value in self._some():
                asked = urlencode(dict(parse_qsl(query)) | {name: value or ""})
                self._send(f"{path}?{asked}", None, f"?{name}={value!r:.60}")

    def _try_address(self, url):
        if not self._is_new(_route(url)):
            return
        address = urlsplit(url)
        for name in dict(parse_qsl(address.query, keep_blank_values=True)):
            with self._undone():
                self.try_query(url, [name])
        for part in resolve(address.path).kwargs.values():
            with self._undone():
                self._send(url.replace(f"/{part}/", f"/{'9' * 30}/", 1), None, "a long number")

    def _is_new(self, key):
        is_new = key not in self.tried
        self.tried.add(key)
        return is_new

    def _some(self, kind=None):
        aimed = AIMED.get(kind, ())
        return [*aimed, *self.dice.sample(ODD, min(self.values_each, len(ODD)))]

    def _forms_on(self, page, url):
        for form in page.select("form[method=post i]"):
            action = urljoin(url, form.get("action", "")).partition("#")[0]
            fields = [each for each in form.select("[name]") if not _is_button(each)]
            fields = [each for each in fields if each["name"] != "csrfmiddlewaretoken"]
            values = {each["name"]: self._filled_in(each) for each in reversed(fields)}
            types = {each["name"]: each.get("type") for each in fields}
            buttons = [each for each in form.select("button, input") if _is_button(each)]
            pressed = [{b["name"]: b.get("value", "")} if b.get("name") else {} for b in buttons]
            if _route(action):
                yield Form(action, values, types, pressed or [{}])

    def _filled_in(self, field):
        usual = self.usual.get(re.sub(r"^.*-|\d+$", "", field["name"]))
        if field.name == "select":
            options = [*field.select("[selected]"), *field.select("option")]
            offered = [each.get("value", each.text) for each in options]
            return usual if usual in offered else next(filter(None, offered), "")
        if field.get("type") == "checkbox":
            return field.get("value", "on") if field.has_attr("checked") or usual else LEFT_OUT
        if field.get("type") == "file":
            return LEFT_OUT
        shown = field.text.strip() if field.name == "textarea" else field.get("value", "")
        return shown if shown or field.get("type") == "hidden" else usual or ""

    def _fetch(self, url, data=None):
        response = self._send(url, data, "as it stands")
        if response and "html" in response.get("Content-Type", "") and response.status_code != 404:
            self.arrived = response.wsgi_request.get_full_path()
            return soup(response)
        return None

    def _send(self, url, data, what):
        try:
            if data is None:
                response = self.client.get(url, follow=True)
            else:
                sent = {name: value for name, value in data.items() if value is not LEFT_OUT}
                response = self.client.post(url, sent, follow=True)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = [each for each in frames if not re.search("/(lib|tests)/", each.filename)]
            where = f"{type(error).__name__} at {ours[-1].filename}:{ours[-1].lineno}"
            self.faults.setdefault((where, url.partition("?")[0][:80]), f"{what}: {error!s:.100}")
            return None
        if response.status_code not in (403, 404, 405):
            self.answered += 1
            if data is not None:
                self.taken.add(_route(url)[0])
        return response

    @contextmanager
    def _undone(self):
        cookies = deepcopy(self.client.cookies)
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        self.client.cookies = cookies


def _is_button(element):
    return element.name == "button" or element.get("type") == "submit"


def _route(url):
    """Its name and the keys of its query, or nothing if the address leads off the site."""
    address = urlsplit(url)
    if address.netloc or address.scheme or _LEAVING.search(address.path):
        return None
    try:
        return resolve(address.path).view_name, *dict(parse_qsl(address.query, True))
    except Resolver404:
        return None
