"""One normal form for all the ways of writing an address. Nothing here visits one."""

import re
from urllib.parse import quote, unquote

# Not urlsplit, which raises on the stray brackets and ports that papers contain.
_PARTS = re.compile(
    r"(?:(?:[a-z][a-z\d+.-]{1,15}:/+|(?:https?|ftp)(?::|//)|//))*"
    r"(?:[^/?#@]*@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?(?:#(?P<anchor>.*))?",
    re.IGNORECASE | re.DOTALL,
)
_DOI = re.compile(
    r"(?:(?:https?:/+)?(?:(?:dx|www)\.)?doi\.org/+|doi:)*(10\.\d{4,9}/.+)", re.IGNORECASE
)
_HOST_TRIMMINGS = re.compile(r"^(?:www\d?\.(?=[^.]+\.))+|\.?(?::(?:80|443)?)?$")
_DEFAULT_PAGE = re.compile(r"(?:index|default)\.(?:s?html?|php|aspx?|jsp)", re.IGNORECASE)
_TRACKING = re.compile(r"utm_\w+=|(?:fbclid|gclid|usp)=")
_CRAN_PACKAGE = re.compile(r"/(?:web/packages/|package=)([\w.]+)")
FORGES = frozenset({"github.com", "gitlab.com", "bitbucket.org"})
_TILDES = str.maketrans(dict.fromkeys("∼˜", "~"))


def resource(url: str) -> str:
    """The address with no scheme, `www`, default page, trailing slash, `.git` or anchor.

    Characters that an IRI may not hold are percent-encoded. Never raises.

    >>> resource("HTTP://www.GitHub.com/Example/Tool.git/")
    'github.com/example/tool'
    >>> resource("http://dx.doi.org/10.5061/DRYAD.x1")
    'doi.org/10.5061/dryad.x1'
    """
    url = url.strip().translate(_TILDES)
    if found := _DOI.fullmatch(url):
        return "doi.org/" + _encoded(unquote(found[1]).lower().rstrip("/"))
    parts = _PARTS.fullmatch(url)
    assert parts is not None  # every part is optional
    name = _HOST_TRIMMINGS.sub("", parts["host"].lower())
    name = re.sub(r"[^\w.:-]|:(?!\d{1,5}$)", "", name)
    address = name + _path(name, parts["path"])
    pairs = [pair for pair in (parts["query"] or "").split("&") if not _TRACKING.match(pair)]
    if query := "&".join(filter(None, pairs)):
        address += "?" + _encoded(unquote(query))
    # Single-page sites keep their path in the anchor.
    if (anchor := (parts["anchor"] or "").rstrip("/")).startswith(("/", "!/")):
        address += "#" + _encoded(unquote(anchor))
    return address


def host(resource: str) -> str:
    """The host of a normal form, without its port. Never raises.

    >>> host("example.org:8080/tool")
    'example.org'
    """
    return re.split(r"[/?#:]", resource, maxsplit=1)[0]


def _path(name: str, written: str) -> str:
    steps = [step for step in unquote(written).split("/") if step]
    if name in FORGES:  # they ignore the case of owner and repository
        steps[:2] = [step.lower() for step in steps[:2]]
        if steps[2:] in (["tree", "master"], ["tree", "main"]):
            del steps[2:]
    if steps and _DEFAULT_PAGE.fullmatch(steps[-1]):
        steps.pop()
    path = "".join("/" + step for step in steps).removesuffix(".git").rstrip("/")
    if name == "cran.r-project.org" and (package := _CRAN_PACKAGE.fullmatch(path)):
        path = "/package=" + package[1]
    return _encoded(path)


def _encoded(part: str) -> str:
    return quote(part, safe="/:@!$&'()*+,;=", errors="replace")
