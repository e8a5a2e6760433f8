"""What Discord sends, as far as it is used."""

from enum import IntEnum
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field

Snowflake = Annotated[str, Field(pattern=r"^[0-9]{1,20}$")]


class Kind(IntEnum):
    PING = 1
    COMMAND = 2
    BUTTON = 3
    AUTOCOMPLETE = 4
    FORM = 5


class User(BaseModel):
    id: Snowflake
    username: str = Field(max_length=100)
    bot: bool = False


class _Option(BaseModel):
    name: str
    value: Any = None
    focused: bool = False


class _Field(BaseModel):
    value: str = Field("", validation_alias=AliasPath("component", "value"))


class Data(BaseModel):
    name: str = ""
    options: list[_Option] = []
    users: dict[str, User] = Field({}, validation_alias=AliasPath("resolved", "users"))
    custom_id: str = ""
    components: list[_Field] = []

    @property
    def given(self) -> dict[str, Any]:
        return {option.name: option.value for option in self.options}

    @property
    def typed(self) -> str:
        """In a form, which has one box."""
        return self.components[0].value if self.components else ""


class Ping(BaseModel):
    type: Kind


class Payload(Ping):
    id: Snowflake
    token: str = Field(pattern=r"^[A-Za-z0-9_=.:-]+$", max_length=1000)
    user: User = Field(validation_alias=AliasChoices("user", AliasPath("member", "user")))
    data: Data
