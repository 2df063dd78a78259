"""A real Trino server of the tests' own, on loopback. Only its HTTPS port asks for a password."""

import hashlib
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import trino

PASSWORD = "made-up trino/password"
START_SECONDS = 300
PLUGINS = ("memory", "tpch", "password-authenticators")


class TrinoServer:
    def __init__(self, program, folder):
        self.prefix, self.folder = Path(program).resolve().parents[1], folder
        self.port, self.secure_port = free_port(), free_port()
        self.url = f"http://factdesk@127.0.0.1:{self.port}"
        self.certificate = folder / "certificate.pem"

    def __enter__(self):
        self._configure()
        java = self.prefix / "lib/jvm"
        launcher = [sys.executable, self.prefix / "opt/trino-server/bin/launcher.py"]
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*launcher, "run", "--etc-dir", self.folder, "--data-dir", self.folder / "data"],
                env={"JAVA_HOME": str(java), "PATH": f"{java / 'bin'}{os.pathsep}{os.defpath}"},
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(trino.exceptions.Error, trino.exceptions.HttpError):
                self.sql("SELECT count(*) FROM tpch.tiny.nation")
                return self
            time.sleep(0.5)
        self.__exit__()
        raise RuntimeError((self.folder / "log").read_text()[-3000:])

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def sql(self, sql):
        with trino.dbapi.connect("127.0.0.1", self.port, "test", max_attempts=1) as connection:
            return connection.cursor().execute(sql).fetchall()

    def _configure(self):
        for name in ("plugin", "catalog"):
            (self.folder / name).mkdir()
        for name in PLUGINS:
            installed = self.prefix / "opt/trino-server/plugin" / name
            (self.folder / "plugin" / name).symlink_to(installed)
        for name, text in self._files().items():
            (self.folder / name).write_text("\n".join(line.strip() for line in text.splitlines()))

    def _files(self):
        digest = hashlib.pbkdf2_hmac("sha1", PASSWORD.encode(), b"salt", 1000).hex()
        return {
            "jvm.config": "-Xmx1G\n-XX:TieredStopAtLevel=1\n-Djdk.attach.allowAttachSelf=true",
            "node.properties": """node.environment=test
                node.bind-ip=127.0.0.1
                node.internal-address=127.0.0.1""",
            "config.properties": f"""http-server.http.port={self.port}
                discovery.uri=http://127.0.0.1:{self.port}
                plugin.dir={self.folder / "plugin"}
                http-server.https.enabled=true
                http-server.https.port={self.secure_port}
                http-server.https.keystore.path={self.folder / "key.pem"}
                http-server.authentication.type=PASSWORD
                http-server.authentication.allow-insecure-over-http=true
                internal-communication.shared-secret=made-up""",
            "password-authenticator.properties": f"""password-authenticator.name=file
                file.password-file={self.folder / "passwords"}""",
            "passwords": f"factdesk:1000:{b'salt'.hex()}:{digest}",
            "key.pem": self._key() + self.certificate.read_text(),
            "catalog/lake.properties": "connector.name=memory",
            "catalog/tpch.properties": "connector.name=tpch",
        }

    def _key(self):
        command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=127.0.0.1"
        more = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", self.certificate]
        made = subprocess.run([*command.split(), *more], check=True, capture_output=True, text=True)
        return made.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
