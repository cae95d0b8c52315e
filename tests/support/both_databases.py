"""A pytest plugin. A test that asks for `db` runs on SQLite and again on PostgreSQL."""

import pytest
from cluster import Cluster, binaries


@pytest.fixture(scope="session")
def cluster():
    if not binaries():
        pytest.skip("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def postgresql(cluster):
    """The URL of an empty database. A test may stop `cluster`, and need not start it again."""
    url = cluster.create()
    yield url
    if not cluster.is_running:
        cluster.start()
    cluster.drop(url)


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'bot.db'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request):
    """The URL of an empty database."""
    return request.getfixturevalue(request.param)
