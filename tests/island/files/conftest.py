import pytest


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "game.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
