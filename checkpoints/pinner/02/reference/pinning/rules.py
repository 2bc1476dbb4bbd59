"""Reading rules. Conditions on settings are decided at once."""

from .model import MANIFEST, Release, Rule
from .syntax import matching, parse_name
from .versions import parse_range

Settings = dict[str, str]


def parse_setting(word: str) -> tuple[str, str]:
    key, _, value = word.partition("=")
    return parse_name(key), parse_name(value)


def all_hold(conditions: list[str], settings: Settings) -> bool:
    verdicts = []
    for condition in conditions:
        key, value = parse_setting(condition.replace("!=", "="))
        verdicts.append((settings.get(key) == value) != ("!=" in condition))
    return all(verdicts)


def split_conditions(words: list[str]) -> tuple[list[str], list[str]]:
    match words:
        case [keyword, name, versions, "if", first, *others]:
            return [keyword, name, versions], [first, *others]
    return words, []


def parse_rule(words: list[str]) -> Rule:
    match words:
        case ["needs" | "wants" | "tool" as kind, target, versions]:
            name, listed = matching(r"(.*?)(?:\[(.*)\])?", target).groups()
            features = [] if listed is None else listed.split(",")
            return Rule(kind, parse_name(name), parse_range(versions), frozenset(map(parse_name, features)))
        case ["avoids" as kind, name, versions]:
            return Rule(kind, parse_name(name), parse_range(versions))
    raise ValueError("expected a rule")


def marked(sign: str, conditions: list[str]) -> frozenset[str]:
    return frozenset(parse_name(word[1:]) for word in conditions if word.startswith(sign))


def add_rule(owner: Release, words: list[str], settings: Settings) -> None:
    head, conditions = split_conditions(words)
    rule = parse_rule(head)
    rule.when, rule.beside = marked("+", conditions), marked("?", conditions)
    if not rule.when <= owner.offers:
        raise ValueError("a feature has not been offered")
    if owner.name == MANIFEST and (rule.beside or rule.kind == "tool"):
        raise ValueError("only a release can have this rule")
    if all_hold([word for word in conditions if not word.startswith(("+", "?"))], settings):
        owner.rules.append(rule)
