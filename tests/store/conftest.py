import pytest

from kibitz.app.services import DATABASE_NAME


@pytest.fixture
def address(tmp_path, database):
    """The address of an empty database, of each kind in turn."""
    return database or f"sqlite:///{tmp_path / DATABASE_NAME}"
