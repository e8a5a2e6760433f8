"""Every answer other than a success has one shape, with a code that a program can act on."""

from django.http import JsonResponse
from pydantic import BaseModel, Field


class Problem(BaseModel):
    code: str = Field(description="Such as `not-adjacent`, `late`, `unconfirmed` or `not-found`.")
    message: str = Field(description="The cause, in words that are fit for the player.")
    reading: str | None = Field(None, description="With `unconfirmed`: send it as `confirm`.")


class ProblemError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def problem(status: int, code: str, message: str, reading: str | None = None) -> JsonResponse:
    body = Problem(code=code, message=message, reading=reading)
    return JsonResponse(body.model_dump(), status=status)


def or_a_problem(success: object) -> dict[object, object]:
    return {200: success, frozenset({400, 401, 403, 404, 409, 422, 429, 503}): Problem}
