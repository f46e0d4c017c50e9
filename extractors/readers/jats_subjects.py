"""The topics among a JATS article's categories, which also name its type and journal section."""

import re

from .trees import Element, texts_of

_TOPIC_GROUP = re.compile(r"(?i)discipline|subject|topic|specialt|journal-coll|^categories$")
_HEADING_GROUP = re.compile(r"(?i)|heading|toc")
_FIELD = re.compile(
    r"(?i)(?<!method)(?<!chron)olog(?:y|ical)\b|(?<!top)ics\b|sciences?\b|medicine|chemistry|health"
    r"|engineering|iatry\b|onomy\b|surgery|nutrition|nursing|dentistry|pharmacy|diseases|geography"
)
_GENRE = re.compile(
    r"(?i)\b(?:article|paper|report|review|letter|editorial|comment(?:ary|arie)?|correction"
    r"|errat(?:um|a)|retraction|original|case|brief|short|special|issue|supplement|section|abstract"
    r"|poster|feature|perspective|opinion|news|note|forum|focus|image|correspondence|other)s?\b"
    r"|^research$"
)


def read_subjects(meta: Element) -> list[str]:
    """The top level of the groups that hold topics; failing those, headings that name a field."""
    groups = [
        (group.get("subj-group-type", ""), subject)
        for group in meta.iterfind("article-categories/subj-group")
        for subject in texts_of(group.iterfind("subject"))
    ]
    topics = [_top(subject, type) for type, subject in groups if _TOPIC_GROUP.search(type)]
    # Journals name their sections freely ("Best Practice"), so a heading counts only if it looks
    # like a field, or if the article's type has a group of its own, as in eLife.
    type_is_apart = any(type == "display-channel" for type, _ in groups)
    headings = [
        _top(subject, type)
        for type, subject in groups
        if _HEADING_GROUP.fullmatch(type) and (type_is_apart or _FIELD.search(subject))
    ]
    return _without_genres(topics) or _without_genres(headings)


def _top(subject: str, type: str) -> str:
    """PLOS once wrote its levels as "Genetics/Gene Function". "HIV/AIDS" is one subject."""
    head = subject.partition("/")[0].strip()
    return head if type == "Discipline" or _FIELD.search(head) else subject


def _without_genres(subjects: list[str]) -> list[str]:
    return list(dict.fromkeys(each for each in subjects if each and not _GENRE.search(each)))
