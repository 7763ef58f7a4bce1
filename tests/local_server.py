"""An HTTP server on loopback that serves given files and can be told to fail."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.headers = {}
        # Path to what its next requests get: a status, or "cut" for half of the body.
        self.failures = {}
        self.gets = []
        self.on_get = lambda: None


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._answer(None)

    def do_GET(self):
        self.server.gets.append(self.path)
        self.server.on_get()
        failures = self.server.failures.get(self.path)
        failure = failures.pop(0) if failures else None
        body = self._answer(failure)
        self.wfile.write(body[: len(body) // 2] if failure == "cut" else body)

    def _answer(self, failure):
        found = self.path in self.server.files
        body = self.server.files.get(self.path, b"")
        self.send_response(failure if isinstance(failure, int) else 200 if found else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, *args):
        pass


@contextmanager
def serve():
    with Server() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
