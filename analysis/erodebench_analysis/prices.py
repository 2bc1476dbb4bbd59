"""What a model call costs: list prices as of a date, under the user's own price file."""

import datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from erodebench_analysis.files import read_text, read_toml, write_atomically
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Call, Tokens

PerMillion = Annotated[float, Meta(ge=0, le=1_000_000)]


class Rate(Struct, frozen=True, forbid_unknown_fields=True):
    """Dollars per million tokens. Without rates of their own, cached tokens cost the same as input."""

    input: PerMillion
    output: PerMillion
    cache_read: PerMillion | None = None
    cache_write: PerMillion | None = None
    cache_write_1h: PerMillion | None = None

    def cost(self, tokens: Tokens, cache_write_1h: int) -> float:
        read = self.input if self.cache_read is None else self.cache_read
        write = self.input if self.cache_write is None else self.cache_write
        long_write = write if self.cache_write_1h is None else self.cache_write_1h
        return (
            tokens.input * self.input
            + tokens.cache_read * read
            + (tokens.cache_write - cache_write_1h) * write
            + cache_write_1h * long_write
            + tokens.completion * self.output
        ) / 1_000_000


class PriceFile(Struct, frozen=True, forbid_unknown_fields=True):
    models: dict[str, Rate]


class Prices:
    def __init__(self, date: datetime.date, overrides: Path | None = None) -> None:
        self._noon = datetime.datetime.combine(date, datetime.time(12), datetime.UTC)
        rates = read_toml(overrides, PriceFile).models if overrides else {}
        self._rates = {model.strip().lower(): rate for model, rate in rates.items()}

    def knows(self, model: str) -> bool:
        return self.cost(Call(source="meter", model=model, tokens=Tokens(input=1))) is not None

    def cost(self, call: Call) -> float | None:
        """In dollars: by the price file, or else as the call reports, or else by the list price."""
        if call.tokens is None:
            return 0.0 if _was_refused(call) else call.reported_cost_usd
        models = [model.lower() for model in (call.model, call.requested_model) if model]
        if rate := self._own_rate(models):
            return rate.cost(call.tokens, call.cache_write_1h)
        if call.reported_cost_usd is not None:
            return call.reported_cost_usd
        listed = (self._list_price(model, call, call.tokens) for model in models)
        return next((cost for cost in listed if cost is not None), None)

    def _own_rate(self, models: list[str]) -> Rate | None:
        """A price file may name a model with its provider or without."""
        names = (name for model in models for name in (model, model.partition("/")[2]))
        return next(filter(None, map(self._rates.get, names)), None)

    def _list_price(self, model: str, call: Call, tokens: Tokens) -> float | None:
        import genai_prices

        # The library's input and output counts include their cached and reasoning parts.
        usage = genai_prices.Usage(
            input_tokens=tokens.prompt,
            cache_read_tokens=tokens.cache_read,
            cache_write_tokens=tokens.cache_write,
            cache_write_1h_tokens=call.cache_write_1h,
            output_tokens=tokens.completion,
            output_reasoning_tokens=tokens.reasoning,
            web_searches=call.web_searches,
        )
        provider, _, name = model.partition("/") if "/" in model else (None, "", model)
        try:
            price = genai_prices.calc_price(
                usage,
                name,
                provider_id=provider,
                genai_request_timestamp=self._moment(call),
                price_context=call.tier,
            )
        except (LookupError, ValueError):
            return None
        return float(price.total_price)

    def _moment(self, call: Call) -> datetime.datetime:
        """The run's date at the call's time of day, since some providers charge less at night."""
        if call.started is None:
            return self._noon
        made = datetime.datetime.fromtimestamp(call.started, datetime.UTC)
        return datetime.datetime.combine(self._noon, made.timetz())


def _was_refused(call: Call) -> bool:
    return call.error is not None and call.http_status != 200


def for_run(run: RunFolder) -> Prices:
    date = datetime.datetime.fromisoformat(run.info.created).date()
    return Prices(date, run.prices_file if run.prices_file.exists() else None)


def for_new_spending(overrides: Path | None, run: RunFolder) -> Prices:
    """Today's prices, under the file given or else the one that the run already has."""
    stored = run.prices_file if run.prices_file.exists() else None
    return Prices(datetime.date.today(), overrides or stored)


def store(overrides: Path, run: RunFolder) -> None:
    """Keep a price file with the run, so that every later command uses it."""
    write_atomically(run.prices_file, read_text(overrides).encode())
