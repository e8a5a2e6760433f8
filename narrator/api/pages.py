from typing import Any

from ninja import Field, Schema
from ninja.pagination import PageNumberPagination

A_PAGE = 50


class Pages(PageNumberPagination):
    class Input(Schema):
        page: int = Field(1, ge=1, le=1_000_000)
        page_size: int = Field(A_PAGE, ge=1, le=A_PAGE)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(A_PAGE, A_PAGE, **kwargs)
