"""A Postfix of our own, on loopback. It looks up no names, and throws away all that it accepts."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.processes.running import Process, bare_environment, free_port, wait_until

MAIN = """
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file = {folder}/log
maillog_file_prefixes = {folder}
myhostname = mail.example.org
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mynetworks = 127.0.0.1/32
mydestination = games.example.org
local_recipient_maps = inline:{{somebody=yes}}
relay_domains = known.example.org
relay_recipient_maps = inline:{{somebody@known.example.org=yes}}
alias_maps =
alias_database =
smtpd_peername_lookup = no
smtp_dns_support_level = disabled
default_transport = discard
relay_transport = discard
local_transport = discard
virtual_transport = discard
smtpd_relay_restrictions = permit_mynetworks, reject_unauth_destination
in_flow_delay = 0
"""
# With no `smtp` client among its services, it has no means of passing a mail on.
SERVICES = """
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
discard unix - - n - - discard
anvil unix - - n - 1 anvil
proxymap unix - - n - - proxymap
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix(ExitStack):
    """`doors` gives the settings of each port that it listens on, by a name for that port."""

    def __init__(self, doors):
        super().__init__()
        self.doors, self.ports = doors, {name: free_port() for name in doors}

    def __enter__(self):
        self.program = shutil.which("postfix") or shutil.which("postfix", path="/usr/sbin")
        if self.program is None:
            pytest.skip("Postfix is missing: no postfix on PATH or in /usr/sbin")
        if os.geteuid() != 0:
            pytest.skip("Postfix can only be started by root")
        try:
            self._configure()
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def accepted(self):
        """The recipient of each mail that it has taken."""
        return re.findall(r"to=<(\S+)>.* status=sent", self.log)

    def _configure(self):
        # Not under pytest's own folder, which only its owner may enter.
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="narrator-mta-")))
        self.folder.chmod(0o755)
        (self.folder / "log").touch()
        for name in ("config", "queue"):
            (self.folder / name).mkdir()
        listeners = [
            f"127.0.0.1:{self.ports[name]} inet n - n - - smtpd"
            + "".join(f" -o {{ {setting} }}" for setting in settings)
            for name, settings in self.doors.items()
        ]
        files = {
            "main.cf": MAIN.format(folder=self.folder),
            "master.cf": SERVICES + "\n".join(listeners),
        }
        for name, text in files.items():
            (path := self.folder / "config" / name).write_text(f"{text}\n")
            os.utime(path, (0, 0))  # or Postfix waits, in case it is still being written

    def _start(self):
        config, options = self.folder / "config", {"env": bare_environment()}
        subprocess.run([self.program, "-c", config, "check"], check=True, **options)
        ask = [Path(self.program).with_name("postconf"), "-c", config, "-h", "daemon_directory"]
        daemons = Path(subprocess.check_output(ask, text=True, **options).strip())
        master = self.enter_context(Process([daemons / "master", "-c", config, "-d"], **options))
        wait_until(lambda: not master.is_running or "daemon started" in self.log, "Postfix")
        assert master.is_running, master.output + self.log
