import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def corpora():
    """The folder of public corpora, which is no part of the project."""
    folder = Path(os.environ.get("SCHOLARKG_CORPORA", ROOT.parent / "shared" / "corpora"))
    if not folder.is_dir():
        pytest.skip("needs the public corpora: set SCHOLARKG_CORPORA")
    return folder
