"""The fields that all formats share, however each spells them: text, times and token counts."""

import json
from datetime import UTC, datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from erodebench_analysis.cost.trace import Request
from erodebench_analysis.records import Tokens

Count = Annotated[int, Meta(ge=0, le=10**12)]

_MEDIA = ("image", "image_url", "input_image", "audio", "input_audio", "document", "file")
_TEXT_KEYS = ("text", "thinking", "content", "function")
_EPOCH_IN_MILLISECONDS = 1e11


class Details(Struct):
    cached_tokens: Count | None = None


class CacheCreation(Struct):
    ephemeral_1h_input_tokens: Count | None = None


class CacheWrites(Struct):
    cache_creation_input_tokens: Count | None = None
    cache_write_input_tokens: Count | None = None


class Usage(CacheWrites):
    """As OpenAI, Anthropic, LiteLLM, OpenHands or ATIF write it."""

    prompt_tokens: Count | None = None
    input_tokens: Count | None = None
    completion_tokens: Count | None = None
    output_tokens: Count | None = None
    cached_tokens: Count | None = None
    cache_read_tokens: Count | None = None
    cache_read_input_tokens: Count | None = None
    cache_write_tokens: Count | None = None
    prompt_tokens_details: Details | None = None
    input_tokens_details: Details | None = None
    cache_creation: CacheCreation | None = None
    extra: CacheWrites | None = None
    response_id: str | None = None

    def request(self, calls: int = 1) -> Request | None:
        """None without a prompt size. Counts that sum several calls are shared out evenly."""
        read, written = self._read(), self._written()
        prompt = self._prompt(read or 0, written) // calls
        if not prompt:
            return None
        output = (self.completion_tokens or self.output_tokens or 0) // calls
        if read is None or calls > 1:
            return Request(prompt=prompt, output=output, estimated=calls > 1)
        billed = Tokens(max(0, prompt - read - written), read, written, output)
        for_an_hour = (self.cache_creation or CacheCreation()).ephemeral_1h_input_tokens or 0
        return Request(prompt=prompt, output=output, billed=billed, billed_1h=min(for_an_hour, written))

    def _prompt(self, read: int, written: int) -> int:
        is_anthropic = self.cache_read_input_tokens is not None or self.cache_creation_input_tokens
        if self.prompt_tokens is None and is_anthropic:
            return (self.input_tokens or 0) + read + written  # Anthropic's three counts are disjoint
        prompt = self.prompt_tokens or self.input_tokens or 0
        # A count too small to hold the cache writes was made without them.
        return prompt + written if prompt < read + written else prompt

    def _read(self) -> int | None:
        details = self.prompt_tokens_details or self.input_tokens_details or Details()
        counts = self.cached_tokens, self.cache_read_tokens, self.cache_read_input_tokens
        return max((count for count in (*counts, details.cached_tokens) if count is not None), default=None)

    def _written(self) -> int:
        extra = self.extra or self
        counts = self.cache_write_tokens, self.cache_creation_input_tokens
        return max(
            n or 0 for n in (*counts, extra.cache_creation_input_tokens, extra.cache_write_input_tokens)
        )


class Response(Struct):
    """A provider's reply, as agents keep it."""

    id: str | None = None
    model: str | None = None
    usage: Usage | None = None


def text_of(content: Any) -> str:
    """The words in a string, a content block or a list of them. Pictures and sound have none."""
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list):
        return "".join(map(text_of, content))
    return _block_text(content) if isinstance(content, dict) else str(content)


def _block_text(content: dict[str, Any]) -> str:
    if content.get("type") in _MEDIA:
        return ""
    for key in _TEXT_KEYS:
        if content.get(key) is not None:
            return text_of(content[key])
    return as_json({key: value for key, value in content.items() if value is not None})


def as_json(value: Any) -> str:
    """Arguments and tool definitions, which some traces already hold as JSON text."""
    if not value or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, default=str)


def seconds(moment: str | float | datetime | None) -> float | None:
    """Since the epoch. A time without a zone is taken as UTC: only differences matter."""
    if isinstance(moment, int | float):
        return moment / 1000 if moment > _EPOCH_IN_MILLISECONDS else moment
    if not moment:
        return None
    parsed = datetime.fromisoformat(str(moment).strip().upper())
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()
