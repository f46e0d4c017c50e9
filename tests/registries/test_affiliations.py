"""The registry here is synthetic."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.kg.parties.affiliations import country_in, institutions_in, possible_names
from scholarkg.kg.parties.keys import organization_key
from scholarkg.kg.parties.ror import Institution, Registry, read_dump

REGISTRY = Registry(
    Institution(key, name, [name], [], acronyms.split(), [], None, code, city)
    for key, name, acronyms, code, city in [
        ("sample", "University of Sample", "UOSA US", "GB", "Leeds"),
        ("system", "University of Mock", "", "US", "Oakland"),
        ("campus", "University of Mock, Davis", "", "US", "Davis"),
        ("boston", "Placeholder University", "PHU", "US", "Boston"),
        ("chicago", "Placeholder University", "", "US", "Chicago"),
        ("china", "Placeholder University", "PHU", "CN", "Shenyang"),
        ("health", "Department of Health", "", "AU", "Perth"),
        ("ministry", "Ministry of Education", "", "CN", "Beijing"),
        ("ontario", "Government of Ontario", "", "CA", "Toronto"),
        ("hospital", "Moss and Fern Hospital", "MOSS", "US", "Boston"),
        ("firm", "Quuxco (Switzerland)", "", "CH", "Basel"),
    ]
)


@pytest.mark.parametrize(
    ("affiliation", "expected"),
    [
        ("Dept. of Moss, The Univ. of Sample, Leeds LS2 9JT, UK. E-mail: a@example.org", "sample"),
        ("University of Sample", "sample"),
        ("University of Sample, Boston, UK", "sample"),
        ("University of Sample, Boston", ""),
        ("University of Sample, Lagos, Nigeria", ""),
        ("Sample University, UK", ""),
        ("Northern University of Sample, UK", ""),
        ("University of Mock, Davis, CA 95616", "campus"),
        ("University of Mock at Davis, USA", "campus"),
        ("Placeholder University", ""),
        ("Placeholder University, USA", ""),
        ("Placeholder University School of Law, Boston MA 02115, USA", "boston"),
        ("Placeholder University, P. R. China", "china"),
        ("Moss and Fern Hospital and Placeholder University, Boston, USA", "hospital boston"),
        ("University of Sample, UK; Placeholder University, China", "sample china"),
        ("University of Sample, UK and Placeholder University, China", "sample china"),
        ("University of Sample, UK, and Placeholder University, China", "sample china"),
        ("PHU, USA", ""),
        ("PHU, Shenyang, China", "china"),
        ("UOSA", ""),
        ("UOSA, UK", "sample"),
        ("Moss, Boston, USA", ""),
        ("Department of Health", ""),
        ("Department of Health, Sydney, Australia", ""),
        ("Department of Health, Perth, Australia", "health"),
        ("Department of Health, Unlisted University, Perth, Australia", ""),
        ("Ministry of Education, China", "ministry"),
        ("Key Laboratory (Ministry of Education), Placeholder University, China", "china"),
        ("Toronto, Ontario, Canada", ""),
        ("Quuxco AG, CH-4002 Basel, Switzerland", "firm"),
    ],
)
def test_institutions(affiliation, expected):
    assert [each.id for each in institutions_in(affiliation, REGISTRY)] == expected.split()


@pytest.mark.parametrize(
    ("affiliation", "code"),
    [
        ("Sample Institute, Lebanon, New Hampshire", "US"),
        ("Sample Institute, Beirut, Lebanon. a@example.org", "LB"),
        ("Albuquerque, New Mexico", "US"),
        ("Sydney, New South Wales", "AU"),
        ("Belfast, Northern Ireland", "GB"),
        ("Athens, Georgia 30602", "US"),
        ("Tbilisi, Georgia", "GE"),
        ("Athens, Georgia", None),
        ("Beijing 100871 People’s Republic of China", "CN"),
        ("Taipei, Taiwan, Republic of China", "TW"),
        ("Hong Kong SAR, China", "HK"),
        ("Port Moresby, Papua New Guinea", "PG"),
        ("Sarajevo, Bosnia and Herzegovina", "BA"),
        ("Toronto, Canada M5S 1A8", "CA"),
        ("Paris, France; Rome, Italy", "FR"),
        ("Sample Society of Japan", None),
        ("", None),
    ],
)
def test_countries(affiliation, code):
    assert (country_in(affiliation) or [None])[0] == code


def test_countries_are_named_as_in_ror(corpora):
    listed = read_dump(corpora / "registries" / "ror-subset.json")
    countries = {(each.country_code, each.country) for each in listed} - {("GE", "Georgia")}
    assert {country_in(f"Sample Institute, {name}") for _, name in countries} == countries


def test_possible_names_leave_out_departments():
    names = possible_names("Department of Moss, University of Mock, Davis")
    assert names == set(
        map(organization_key, ["University of Mock", "University of Mock Davis", "Davis"])
    )


@given(st.lists(st.text(max_size=4) | st.sampled_from([",", ";", " and ", "UK", "(", "PHU"])))
def test_any_text_is_an_affiliation(pieces):
    affiliation = "University of Mock, Davis, USA; " + "".join(pieces)
    assert institutions_in(affiliation, REGISTRY)[0].id == "campus"
    assert country_in(affiliation) == ("US", "United States")
