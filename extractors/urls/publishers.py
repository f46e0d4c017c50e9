"""What the address alone tells: an archive of data or software, or the page of a publication."""

import re

_ARCHIVE_PREFIXES = {
    "Zenodo": "5281",
    "Dryad": "5061",
    "figshare": "6084",
    "Harvard Dataverse": "7910",
    "Open Science Framework": "17605",
    "Mendeley Data": "17632",
    "PANGAEA": "1594",
    "GigaDB": "5524",
    "Code Ocean": "24433",
    "ICPSR": "3886",
    "UK Data Service": "5255",
    "GBIF": "15468",
    "Protein Data Bank": "2210",
    "OpenNeuro": "18112",
    "PhysioNet": "13026",
    "The Cancer Imaging Archive": "7937",
    "IEEE DataPort": "21227",
    "Linguistic Data Consortium": "35111",
    "4TU.ResearchData": "4121",
    "DANS": "17026",
    "Environmental Data Initiative": "6073",
    "NASA Earthdata": "5067",
    "US Geological Survey": "5066",
    "Bioconductor": "18129",
    "CRAN": "32614",
}
_ARCHIVED = re.compile(
    rf"doi\.org/10\.(?:(?:{'|'.join(_ARCHIVE_PREFIXES.values())})/.|.*(?:figshare|dryad|zenodo))"
    r"|(?:[\w-]+\.)*(?:zenodo\.org|datadryad\.org|figshare\.com|osf\.io|data\.mendeley\.com"
    r"|pangaea\.de|dataverse\.[\w.]+|archive\.softwareheritage\.org)[/?](?!preprints)"
)
_PUBLISHED = re.compile(
    r"(?:[\w-]+\.)*(?:doi\.org|(?:a|bio|med|chem)rxiv\.org|aclanthology\.(?:org|info)"
    r"|aclweb\.org/anthology|openreview\.net|(?:papers|proceedings)\.n(?:eur)?ips\.cc|mlr\.press"
    r"|jmlr\.org|dl\.acm\.org|doi\.acm\.org|ieeexplore\.ieee\.org|jstor\.org|ssrn\.com"
    r"|(?:pubmed|pmc)\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov/(?:pubmed|pmc)|europepmc\.org"
    r"|ncbi\.nlm\.nih\.gov/.*(?i:db=pubmed)|pubmedcentral\.nih\.gov|scholar\.google\.com"
    r"|sciencedirect\.com|(?:refhub|linkinghub)\.elsevier\.com|link\.springer\.com"
    r"|springerlink\.com|nature\.com|onlinelibrary\.wiley\.com|tandfonline\.com|sagepub\.com"
    r"|academic\.oup\.com|oxfordjournals\.org|biomedcentral\.com|journals\.plos\.org|plos\w+\.org"
    r"|frontiersin\.org|mdpi\.com|pnas\.org|science(?:mag)?\.org|cell\.com|thelancet\.com"
    r"|bmj\.com|nejm\.org|elifesciences\.org)\b|[^/]+/doi/(?:\w+/)?10\.\d"
)
_BOILERPLATE = re.compile(r"creativecommons\.org/|orcid\.org/\d|crossmark\.crossref\.org")
_CITES_AN_ARTIFACT = re.compile(r"(?i)\[(?:data ?set|data|(?:computer )?software|code)\]")


def is_archived(resource: str) -> bool:
    """Whether it is a deposit in an archive of data or software."""
    return bool(_ARCHIVED.match(resource))


def is_citation(resource: str, reference: str) -> bool:
    """Whether an address within `reference` only says where the cited work is published."""
    is_artifact = is_archived(resource) or _CITES_AN_ARTIFACT.search(reference)
    return bool(_PUBLISHED.match(resource)) and not is_artifact


def is_boilerplate(resource: str, own_doi: str | None) -> bool:
    """Whether it is a licence, an author's identifier, or the paper itself or a part of it."""
    is_own = own_doi and f"{resource}.".startswith(f"doi.org/{own_doi}.")
    return bool(is_own or _BOILERPLATE.match(resource))
