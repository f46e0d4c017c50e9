"""Classes an organization by the words of its name, and by whether it paid."""

import re

from .labels import FUNDER

_COMPANY = re.compile(
    r"\b(?:Inc|Ltd|LTD|LLC|GmbH|AG|AB|A/S|S\.?p\.?A|B\.V|Pty|plc|Co|Corp|Company|Limited"
    r"|(?<!Research )Corporation|Pharma|Pharmaceuticals?|Therapeutics|Biosystems|Microsystems"
    r"|Biotech|Diagnostics|Industries|Instruments|Technologies\Z"
    # Firms that support much research, and that papers name without their legal form.
    r"|Pfizer|Novartis|Roche|Merck|Bayer|Sanofi|AstraZeneca|GlaxoSmithKline|GSK|Amgen|Abb[Vv]ie"
    r"|Abbott|Lilly|Janssen|Genentech|Gilead|Biogen|Takeda|Boehringer|Bristol-Myers|Novo Nordisk"
    r"|Medtronic|Illumina|Google|Microsoft|IBM|Intel|NVIDIA|Nvidia|Amazon|Facebook|Samsung|Huawei"
    r"|Siemens|Philips|Toyota|Boeing|Shell|BASF|Syngenta|Unilever|Xerox|Hewlett-Packard)\b"
)
_EDUCATION = re.compile(
    r"(?i)universi|univerz|\buniv\b|college|\bschool|facult|hochschule|\b[ée]cole|polyte[cx]"
    r"|politecnico|institute of technology"
    r"|(?-i:\b(?:MIT|ETH|EPFL|UCLA|UCSF|UCL|Caltech|KU Leuven)\b)"
)
_AGENCY = re.compile(
    r"(?i)foundation|fondation|funda[cç]|fondazione|stiftung|\bfonds?\b|\btrust\b|research council"
    r"|grants? (?:commission|committee|council)|forschungsgemeinschaft"
    r"|national institutes of health|(?-i:\b(?:NIH|NSF|DFG|ERC|ANR|NSERC|JSPS|CNPq)\b)"
)
_DOES_RESEARCH = re.compile(
    r"(?i)hospital|\bclinic\b|laborator|museum|observatory|facility|librar|\bcent(?:er|re)\b"
    r"|\binstitut[eo]?\b|consortium|network"
)
_PUBLIC = re.compile(r"(?i)\bnational\b|ministry|federal|howard hughes")


def organization_class(name: str, kind: str) -> str:
    """Funding agency, company, educational institution or other.

    >>> organization_class("Placeholder Devices GmbH", "funder")
    'company'
    """
    agency, education = _AGENCY.search(name), _EDUCATION.search(name)
    if _COMPANY.search(name) and not agency:
        return "company"
    if education and not (agency and agency[0].lower().startswith("grant")):
        return "educational institution"
    funds = kind == FUNDER and (_PUBLIC.search(name) or not _DOES_RESEARCH.search(name))
    return "funding agency" if agency or funds else "other"
