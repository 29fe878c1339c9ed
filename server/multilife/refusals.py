"""Every way in which the server says no, in words that a page can translate."""

from typing import Literal, Self

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from typing_extensions import TypedDict

Code = Literal[
    "already_seated",
    "bad_encoding",
    "bad_message",
    "bad_pattern",
    "bad_request",
    "class_closed",
    "conflict",
    "damaged",
    "forbidden",
    "method_not_allowed",
    "name_taken",
    "no_energy",
    "no_such_class",
    "no_such_map",
    "no_such_mission",
    "no_such_player",
    "no_such_pupil",
    "no_such_puzzle",
    "no_such_replay",
    "no_such_room",
    "not_found",
    "not_host",
    "not_seated",
    "out_of_reach",
    "over_max_cost",
    "passphrase_needed",
    "rate_limited",
    "room_full",
    "seat_taken",
    "server_error",
    "server_full",
    "too_large",
    "unavailable",
    "unconfirmed",
    "wrong_phase",
]


Figure = int | float | str  # a string is a name, a size or someone's own text, and never English

# Pydantic's names for a value of the right type that is past one of its limits
_PAST_A_LIMIT = "greater_than", "less_than", "too_", "string_too_"


class Wording(TypedDict):
    """`message` is in English. For another language, translate `template` and put in `figures`."""

    message: str
    template: str
    figures: dict[str, Figure]


class Refused(Wording):
    code: Code


class Note:
    """Something to tell a person. A validator raises one as `ValueError(Note(...))`.

    `template` is whole English sentences, written out where the note is made, with a `{name}` for
    each figure. A page looks it up in its catalogue, to word the note in its own language.
    """

    def __init__(self, template: str, /, **figures: Figure) -> None:
        self.template, self.figures = template, figures

    @property
    def message(self) -> str:
        shown = {
            name: figure if isinstance(figure, str) else f"{figure:,}"
            for name, figure in self.figures.items()
        }
        return self.template.format_map(shown) if shown else self.template

    def fields(self) -> Wording:
        return {"message": self.message, "template": self.template, "figures": self.figures}

    def __str__(self) -> str:
        return self.message


class Heading(Note):
    """A table's, which need not be a sentence."""


class Refusal(Note, Exception):
    """A request that changed nothing. The code is for programs and the note for people."""

    def __init__(self, code: Code, template: str, /, **figures: Figure) -> None:
        super().__init__(template, **figures)
        self.code = code
        self.args = code, template  # from which pickle makes it again

    @classmethod
    def of_invalid(cls, code: Code, error: ValidationError) -> Self:
        """Only a program meets a fault that has no note, and it gets pydantic's words."""
        note = _note_in(error) or Note("That is not valid: {detail}.", detail=_detail(error))
        return cls(code, note.template, **note.figures)

    @classmethod
    def from_fields(cls, fields: Refused) -> Self:
        return cls(fields["code"], fields["template"], **fields["figures"])

    def fields(self) -> Refused:
        """As an error has them, on a socket or over HTTP."""
        return {"code": self.code, **super().fields()}


class Unusable(Exception):
    """Why a command cannot go on, in words for whoever ran it."""


def if_past_limit(note: Note) -> WrapValidator:
    """For `Annotated`, after the limits of a field that a person fills in."""

    def check(given: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(given)
        except ValidationError as error:
            fault = error.errors(include_url=False)[0]
            if fault["loc"] or not fault["type"].startswith(_PAST_A_LIMIT):
                raise
            raise ValueError(note) from None

    return WrapValidator(check)


def file_size(count: int) -> str:
    """So many bytes, as a file manager would show them."""
    for unit, size in (("MB", 2**20), ("KB", 2**10)):
        if count >= size:
            return f"{round(count / size, 1):g} {unit}"
    return f"{count} B"


def field_of(error: ValidationError) -> str:
    """Where the first fault is, without the names that pydantic gives to a union's branches."""
    path = (str(part) for part in error.errors(include_url=False)[0]["loc"])
    return ".".join(part for part in path if "[" not in part)[:60]


def explain(error: ValidationError) -> str:
    """The first fault in some input, in English, for a terminal."""
    return str(_note_in(error) or _detail(error))


def _note_in(error: ValidationError) -> Note | None:
    match error.errors(include_url=False)[0].get("ctx"):
        case {"error": ValueError(args=[Note() as note])}:
            return note
    return None


def _detail(error: ValidationError) -> str:
    reason = error.errors(include_url=False)[0]["msg"].removeprefix("Value error, ")[:400]
    return f"{field}: {reason}" if (field := field_of(error)) else reason
