"""Software mentions with their details and plug-ins."""

from ...extractors.record import Detail, Mention, Phrase, Record, Relation
from ...extractors.software.labels import NAME, PLUG_IN, SOFTWARE_TYPES
from ...extractors.spans import Span
from .addresses import COMMONEST_TOOL, address, url_mention, written
from .draws import Draws, Text, scrambled, word

# The commonest are real, because canned queries ask for some of them by default.
_COMMONEST = (
    ("Application", "SPSS", "IBM SPSS", "IBM SPSS Statistics"),
    ("ProgrammingEnvironment", "R", "R", "R software"),
    ("Application", "ImageJ", "Image J", "imageJ"),
    ("ProgrammingEnvironment", "MATLAB", "Matlab", "MatLab"),
    ("OperatingSystem", "Windows", "Microsoft Windows", "windows"),
)
_HOSTS = (1, 1, 1, 1, 2, 3)
_USES = {"Usage": 0.71, "Allusion": 0.26, "Creation": 0.02, "Deposition": 0.01}
_DETAILS = {
    "Version": 0.142,
    "Developer": 0.133,
    "Citation": 0.23,
    "URL": 0.05,
    "Abbreviation": 0.011,
    "Release": 0.007,
    "AlternativeName": 0.003,
    "License": 0.003,
    "Extension": 0.002,
}
"""The share of mentions that have one."""
_SECTIONS = {"Methods": 0.6, "Results": 0.25, "Discussion": 0.1, "Abstract": 0.05}


def add_software(record: Record, draws: Draws, text: Text) -> None:
    """The record must have its references."""
    count = 0 if draws.chance(0.29) else 1 + int(draws.lognormvariate(1, 1))
    # At the 3.2 million articles of SoftwareKG, this exponent gives its 600,000 software.
    used = [draws.rank(1.3, 4) for _ in range(min(count, 100))]
    ranks = [rank for rank in used for _ in range(1 + draws.count(0.95))]
    while ranks:
        with text.sentence() as sentence:
            for _ in range(min(len(ranks), 2 if draws.chance(0.33) else 1)):
                mention = _add_mention(record, rank := ranks.pop(), draws, text, sentence)
                if _type(rank) == "PlugIn" and draws.chance(0.5):
                    on = _HOSTS[rank % len(_HOSTS)] if rank % 5 else rank % 97
                    host = _add_mention(record, on, draws, text, sentence)
                    record.relations.append(Relation(PLUG_IN, _name(mention), _name(host)))


def _add_mention(record: Record, rank: int, draws: Draws, text: Text, sentence: Span) -> Mention:
    spelling = _spellings(rank)[draws.one_of({0: 0.82, 1: 0.12, 2: 0.06})]
    mention = Mention(
        *text.add(spelling),
        spelling,
        draws.choice(SOFTWARE_TYPES) if draws.chance(0.05) else _type(rank),
        draws.one_of(_USES),
        [],
        round(draws.uniform(0.5, 1), 3),
        sentence,
        draws.one_of(_SECTIONS),
    )
    record.software.append(mention)
    deposited = mention.mention_type == "Deposition"
    for kind, share in _DETAILS.items():
        if draws.chance(0.8 if deposited and kind == "URL" else share):
            words = _detail(kind, rank, draws)
            detail = Detail(*text.add(words), kind, words)
            mention.details.append(detail)
            source = Phrase(detail.start, detail.end, kind, words)
            record.relations.append(Relation(f"{kind}_of", source, _name(mention)))
            if kind == "Citation" and record.references:
                detail.references = [draws.choice(record.references).id]
            elif kind == "URL":
                record.urls.append(
                    url_mention(
                        words, detail, "tool", "produced" if deposited else "used", sentence
                    )
                )
    return mention


def _name(mention: Mention) -> Phrase:
    return Phrase(mention.start, mention.end, NAME, mention.text)


def _type(rank: int) -> str:
    if rank < len(_COMMONEST):
        return _COMMONEST[rank][0]
    return "PlugIn" if scrambled(rank, 17) % 16 == 0 else "Application"


def _spellings(rank: int) -> tuple[str, ...]:
    if rank < len(_COMMONEST):
        return _COMMONEST[rank][1:]
    name = word(rank, 18)
    return name, name.upper(), f"{name} toolbox"


def _detail(kind: str, rank: int, draws: Draws) -> str:
    name, variant = word(rank, 18), draws.rank(2, 1)
    match kind:
        case "Version":
            return f"{1 + draws.rank(2, 6) % 30}.{variant % 10}"
        case "Developer":
            maker = word(scrambled(rank, variant // 4 % 8) % 20_000, 19)
            return f"Synthetic {maker}" + draws.choice(("", " Inc."))
        case "URL":
            return written(draws, COMMONEST_TOOL if rank == 1 else address(rank, 20 + variant % 2))
        case "Citation":
            return f"[{draws.randint(1, 60)}]"
        case "Abbreviation":
            return name[:7].upper()
        case "AlternativeName":
            return f"Synthetic {name} Analysis System"
        case "License":
            return f"Synthetic Licence {variant % 5}"
        case "Release":
            return str(2020 - variant % 20)
    return "Pro"
