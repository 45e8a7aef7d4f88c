"""A session server on loopback that vouches for every name."""

import base64
import json
import os
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

# As long as a real skin's description and its 4096-bit signature, in Base64.
SKIN_LENGTH, SIGNATURE_LENGTH = 420, 684


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # One write for the whole answer.
    wbufsize = -1

    def do_GET(self) -> None:
        name = parse_qs(urlsplit(self.path).query)["username"][0]
        skin = {"name": "textures", "value": noise(SKIN_LENGTH),
                "signature": noise(SIGNATURE_LENGTH)}
        profile = {"id": uuid.uuid3(uuid.NAMESPACE_OID, name).hex, "name": name,
                   "properties": [skin]}
        body = json.dumps(profile).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


class SessionServer(ThreadingHTTPServer):
    request_queue_size = 1024


def noise(length: int) -> str:
    return base64.b64encode(os.urandom(length * 3 // 4)).decode()


@contextmanager
def session_server() -> Iterator[str]:
    """Yields its URL."""
    with SessionServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
