"""Long work leaves Python free, and stops on Ctrl+C."""

import signal
import subprocess
import sys
import threading
import time
from unittest import mock

import stagescope
from support import Case


class Interrupts(Case):
    def test_ctrl_c_stops_the_work(self):
        samples = self.folder / "samples"
        samples.mkdir()
        total = 200
        for index in range(total):
            (samples / f"{index}.png").touch()
        decoded = []
        handled = threading.Event()

        def handle(*_):
            handled.set()
            raise KeyboardInterrupt

        # The engine calls this from its thread, which it could not while the caller held the GIL.
        def decode(*_):
            decoded.append(None)
            if len(decoded) == 1:
                signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
                handled.wait()
            time.sleep(0.05)
            return bytes(4 * self.picture.size)

        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, handle))
        with mock.patch("stagescope._pictures.decode", decode), self.assertRaises(KeyboardInterrupt):
            stagescope.run(self.model, samples)
        self.assertLess(len(decoded), total)
        self.assertEqual(stagescope.compare(self.model, self.picture).verdict, "match")

    def test_no_qt_is_loaded(self):
        script = "import stagescope; print(open('/proc/self/maps').read())"
        maps = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
        self.assertIn("libstagescope", maps)
        self.assertNotIn("libQt", maps)
