"""A CUPS server of the tests' own. It listens on one socket in its folder, and prints to files."""

import ctypes
import os
import subprocess
import time

_SERVER = """\
Listen {folder}/socket
Browsing No
WebInterface No
DefaultAuthType None
PreserveJobFiles Yes
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_FILES = """\
FileDevice Yes
ServerRoot {folder}
RequestRoot {folder}/spool
TempDir {folder}/spool/tmp
CacheDir {folder}/cache
StateDir {folder}/state
AccessLog {folder}/access.log
ErrorLog {folder}/error.log
PageLog {folder}/page.log
Printcap {folder}/printcap
"""
# A printer that takes PDF and leaves copies to CUPS, so that its file shows all that would print.
_DRIVER = """\
*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "COPIER.PPD"
*Manufacturer: "Test"
*ModelName: "Copier"
*NickName: "Copier"
*ColorDevice: True
*cupsManualCopies: True
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: "<</PageSize[595 842]>>setpagedevice"
*PageSize Letter: "<</PageSize[612 792]>>setpagedevice"
*CloseUI: *PageSize
*DefaultImageableArea: A4
*ImageableArea A4: "12 12 583 830"
*ImageableArea Letter: "12 12 600 780"
*DefaultPaperDimension: A4
*PaperDimension A4: "595 842"
*PaperDimension Letter: "612 792"
"""
_DUPLEX = """\
*OpenUI *Duplex: PickOne
*DefaultDuplex: {default}
*Duplex None: "<</Duplex false>>setpagedevice"
*Duplex DuplexNoTumble: "<</Duplex true/Tumble false>>setpagedevice"
*Duplex DuplexTumble: "<</Duplex true/Tumble true>>setpagedevice"
*CloseUI: *Duplex
"""
_QUEUES = {
    "simplex": "",
    "copier": _DUPLEX.format(default="None"),
    "thrifty": _DUPLEX.format(default="DuplexNoTumble"),
}


def point_at(socket):
    """The CUPS library reads CUPS_SERVER only once in a process, so it is told directly."""
    ctypes.CDLL("libcups.so.2").cupsSetServer(os.fsencode(socket))


class Cups:
    """Its queues: simplex has one side, copier two on request, and thrifty two by default."""

    def __init__(self, folder):
        self.folder, self.socket = folder, str(folder / "socket")
        folder.chmod(0o755)  # a server started by root runs its filters as another user
        for name in ("spool/tmp", "cache", "state", "ppd"):
            (folder / name).mkdir(parents=True)
        (folder / "cupsd.conf").write_text(_SERVER.format(folder=folder))
        (folder / "files.conf").write_text(_FILES.format(folder=folder))
        self._server = subprocess.Popen(
            ["/usr/sbin/cupsd", "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]
        )

    def add_queues(self):
        self._wait_until((self.folder / "socket").exists)
        for name, extra in _QUEUES.items():
            driver = self.folder / f"{name}.ppd"
            driver.write_text(_DRIVER + extra)
            device = f"file://{self.folder}/{name}.pdf"
            self.run("/usr/sbin/lpadmin", "-p", name, "-E", "-v", device, "-P", driver)
        self.run("/usr/sbin/lpadmin", "-d", "simplex")

    def run(self, *command):
        settings = os.environ | {"CUPS_SERVER": self.socket, "LC_ALL": "C"}
        return subprocess.run(
            command, env=settings, check=True, capture_output=True, text=True
        ).stdout

    def spooled(self):
        """Every document that has reached the server, oldest first."""
        return sorted((self.folder / "spool").glob("d*"))

    def printed(self, queue):
        """The queue's last job, as CUPS handed it to the printer."""
        self._wait_until(lambda: not self.run("lpstat", "-o"))
        return (self.folder / f"{queue}.pdf").read_bytes()

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def _wait_until(self, condition):
        deadline, log = time.monotonic() + 60, self.folder / "error.log"
        while not condition():
            assert self._server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
