import pytest

from balcao.operations.evaluation.reading import read_cases


@pytest.fixture
def write(tmp_path):
    """Save a scenario file, and give its path."""

    def save(content, name="loja.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture(scope="session")
def every_case():
    return {case.scenario.name: case for case in read_cases()}


@pytest.fixture(scope="session")
def shipped(every_case):
    """The merchant's scenarios on the sample store."""
    others = ("cliente-", "moda-")
    return {name: case for name, case in every_case.items() if not name.startswith(others)}
