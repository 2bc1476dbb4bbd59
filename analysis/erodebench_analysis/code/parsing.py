"""Give sources their facts: from the cache, parsed here, or parsed on all cores."""

from collections.abc import Iterable

from erodebench_analysis.code.cache import Cache, key_of
from erodebench_analysis.code.facts import Facts
from erodebench_analysis.code.sources import Source

Job = tuple[bytes, str]  # The arguments of `extract`.

BATCH_BYTES = 24_000_000


class Parser:
    def __init__(self, cache: bool) -> None:
        self._cache = Cache(Facts, cache)

    def parse(self, sources: Iterable[Source]) -> None:
        """Afterwards each source has `facts` or a `problem`."""
        batch: dict[Source, tuple[str, Job]] = {}
        size = 0
        for source in sources:
            if source not in batch and (work := self._work_for(source)):
                batch[source] = work
                size += len(work[1][0])
            if size > BATCH_BYTES:
                self._run(batch)
                batch, size = {}, 0
        if batch:
            self._run(batch)

    def _work_for(self, source: Source) -> tuple[str, Job] | None:
        if source.facts or not source.language:
            return None
        text = source.text()
        if source.problem:
            return None
        key = key_of(text, source.language.encode())
        source.facts = self._cache.get(key)
        return None if source.facts else (key, (text, source.language))

    def _run(self, batch: dict[Source, tuple[str, Job]]) -> None:
        from erodebench_analysis.code.workers import extract_all  # Cached trees need no grammar.

        results = extract_all(dict(batch.values()))
        for key, facts in results.items():
            self._cache.put(key, facts)
        for source, (key, _) in batch.items():
            source.facts = results[key]
