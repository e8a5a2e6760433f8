"""An xlsx file's parts, each weighed before openpyxl sees it, since openpyxl sets no limits."""

from collections import Counter
from io import BytesIO
from typing import Any, NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from island.files.errors import BrokenFileError

MOST_UNPACKED = 10_000_000
MOST_PARTS = 2000
MOST_ELEMENTS = 250_000
MOST_OBJECTS = 25_000  # elements that openpyxl makes objects of, which is ten times the work

_MOST_ATTRIBUTES = 50
_LONGEST_NAMESPACE = 200  # a parser copies it into the name of every element
_LIGHTEN = "Copy the cells that you need into a new workbook."


class Archive(ZipFile):
    """A part that is read twice counts twice."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(BytesIO(data))
        self._name = name
        self._unpacked = self._elements = self._objects = 0
        if len(self.filelist) > MOST_PARTS:
            self._refuse(f"{MOST_PARTS:,} parts")

    def open(self, name: Any, *args: Any, **kwargs: Any) -> BytesIO:
        """This is how openpyxl reads."""
        data, tags = self.weighed(name)
        self.count_objects(tags.total())
        return BytesIO(data)

    def weighed(self, name: str) -> tuple[bytes, Counter[str]]:
        """A part's XML, which is safe to parse, and how many it has of each tag."""
        part = self.getinfo(name)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without bound
            raise ValueError("not packed as an xlsx file is")
        self._unpacked += part.file_size
        if self._unpacked > MOST_UNPACKED:
            self._refuse(f"{MOST_UNPACKED // 10**6} MB once unpacked")
        with super().open(part) as file:
            data = file.read(part.file_size)  # and no more, whatever it really holds
        return data, self._tags(data)

    def count_objects(self, count: int) -> None:
        self._objects += count
        if self._objects > MOST_OBJECTS:
            self._refuse(f"{MOST_OBJECTS:,} XML elements for texts, styles and merged cells")

    def _tags(self, data: bytes) -> Counter[str]:
        tags: list[str] = []
        room = MOST_ELEMENTS - self._elements

        def start(tag: str, attributes: dict[str, str]) -> None:
            tags.append(tag)
            if len(tags) > room:
                self._refuse(f"{MOST_ELEMENTS:,} XML elements, such as formatted cells")
            if len(attributes) > _MOST_ATTRIBUTES:
                _unlike_xlsx()
            for key, value in attributes.items():
                if len(value) > _LONGEST_NAMESPACE and key.startswith("xmlns"):
                    _unlike_xlsx()

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, _unlike_xlsx
        parser.Parse(data, True)
        self._elements += len(tags)
        return Counter(tags)

    def _refuse(self, limit: str) -> NoReturn:
        raise BrokenFileError(f"{self._name}: beyond the limit of {limit}. {_LIGHTEN}")


def _unlike_xlsx(*_: object) -> NoReturn:
    raise ValueError("no spreadsheet writes such XML")
