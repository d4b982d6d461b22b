"""A real S3 server: SeaweedFS, on loopback."""

import json
import uuid
from contextlib import contextmanager

import httpx2
import pytest

from tests.support.programs import find_program, free_port, running

_KEY, _SECRET = "balcao-test", "balcao-test-secret"


@contextmanager
def running_s3(folder):
    """The variables that reach a server which has the bucket `balcao`."""
    weed = find_program("weed")
    identity = {"name": "test", "actions": ["Admin", "Read", "Write", "List"]}
    identity["credentials"] = [{"accessKey": _KEY, "secretKey": _SECRET}]
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    names = [
        f"{part}.port{kind}"
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    ]
    ports = {name: free_port() for name in names}
    command = [
        *(weed, "server", "-s3", f"-dir={folder}", f"-s3.config={folder / 's3.json'}"),
        *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.peers=none"),
        *("-s3.port.iceberg=0", "-volume.preStopSeconds=0", "-master.volumeSizeLimitMB=64"),
        *("-volume.max=30", f"-filer.localSocket={folder}/f", f"-s3.localSocket={folder}/s"),
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    with running(command, port=ports["s3.port"], log=folder / "log", cwd=folder):
        httpx2.post(
            f"http://127.0.0.1:{ports['filer.port']}/buckets/balcao/", trust_env=False
        ).raise_for_status()
        yield {
            "AWS_ENDPOINT": f"http://127.0.0.1:{ports['s3.port']}",
            "AWS_ALLOW_HTTP": "true",
            "AWS_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": _KEY,
            "AWS_SECRET_ACCESS_KEY": _SECRET,
        }


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    with running_s3(tmp_path_factory.mktemp("s3")) as variables:
        yield variables


@pytest.fixture
def s3_url(s3_server, monkeypatch):
    """A `storage_url` of the test's own, with the variables that reach it set."""
    for name, value in s3_server.items():
        monkeypatch.setenv(name, value)
    return f"s3://balcao/{uuid.uuid4().hex}"
