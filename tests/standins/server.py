"""A loopback stand-in for Gemini, OpenAI and Ollama, which the real clients talk to.

with StandIn(answer) as service:
    service.inject("rate_limit", kind="edit", nth=2)
    subprocess.run([...], env=os.environ | service.env)
"""

import json
import threading
import time
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

from tests.standins import wire
from tests.standins.faults import DROP, FAULTS, HANG, TRICKLE

GEMINI_KEY = "stand-in-gemini-key-0123456789"
OPENAI_KEY = "stand-in-openai-key-0123456789"


def warmed(request):
    """The input, warmer by an amount that depends on the prompt, and zoomed 2% as real editors do."""
    image = request.images[0].convert("RGB")
    warmth = 0.08 + zlib.crc32(request.text.encode()) % 100 / 600
    image = image.point([min(round(level * gain), 255) for gain in (1 + warmth, 1, 1 - warmth) for level in range(256)])
    inside = (image.width * 0.01, image.height * 0.01, image.width * 0.99, image.height * 0.99)
    return image.resize(request.size, Image.Resampling.BICUBIC, box=inside)


class StandIn:
    """`answer(request)` gives a reply as a dict, or as the model's very text. `paint(request)` gives an image.

    Either may give a `wire.Response` instead. `delays` holds seconds by kind of request. `ollama_window` and
    `ollama_capabilities` are what Ollama says of any model.
    """

    def __init__(self, answer=None, paint=warmed, delays=None):
        self.answer = answer
        self.paint = paint
        self.delays = dict(delays or {})
        self.ollama_window = 32768
        self.ollama_capabilities = ["completion", "vision"]
        self.requests = []
        self.closing = threading.Event()
        self._injected = []
        self._lock = threading.Lock()

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def env(self):
        return {
            "GOOGLE_API_KEY": GEMINI_KEY,
            "GOOGLE_GEMINI_BASE_URL": self.url,
            "OPENAI_API_KEY": OPENAI_KEY,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OLLAMA_HOST": self.url,
        }

    def inject(self, fault, kind=None, nth=None):
        """Answer calls of one kind, or of any, with a fault in `FAULTS`, where their protocol allows it.

        `nth` counts those calls from 1: a number, a collection such as `range(2, 99)`, or `None` for every one.
        """
        assert fault in FAULTS, f"{fault} is not one of {list(FAULTS)}"
        self._injected.append((fault, kind, [nth] if isinstance(nth, int) else nth))

    def heal(self):
        self._injected.clear()

    def of_kind(self, kind):
        return [request for request in self.requests if kind in (None, request.kind)]

    def respond(self, request):
        with self._lock:
            self.requests.append(request)
            for fault, kind, nth in self._injected:
                due = kind in (None, request.kind) and (nth is None or len(self.of_kind(kind)) in nth)
                if due and request.route in FAULTS[fault].routes:
                    request.fault = fault
        ready = time.monotonic() + self.delays.get(request.kind, 0)
        response = None if request.fault else self._sound(request)
        self.closing.wait(ready - time.monotonic())  # a delay includes the time that the answer took to make
        return response or FAULTS[request.fault].respond(request, lambda: self._sound(request))

    def _sound(self, request):
        if request.kind == "unload":
            return wire.Response({"model": request.model, "response": "", "done": True, "done_reason": "unload"})
        made = (self.paint if request.kind == "edit" else self.answer)(request)
        if isinstance(made, wire.Response):
            return made
        if request.kind == "edit":
            return wire.image_reply(request, made)
        return wire.text_reply(request, made if isinstance(made, str) else json.dumps(made))


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        stand_in = self.server.stand_in
        names = {request.model for request in stand_in.requests}
        loaded = [{"name": name, "context_length": stand_in.ollama_window} for name in names]
        self._send(wire.Response({"models": loaded}) if self.path == "/api/ps" else wire.Response(b"not found", 404))

    def do_POST(self):
        length = int(self.headers["content-length"])
        raw = self.rfile.read(length)
        read = next((read for route, read in wire.READERS.items() if self.path.endswith(route)), None)
        if self.path == "/api/show":
            self._send(wire.Response({"capabilities": self.server.stand_in.ollama_capabilities}))
        elif len(raw) < length or read is None:
            self._send(wire.Response(f"Cannot POST {self.path}".encode(), 404))
        else:
            headers = {name.lower(): value for name, value in self.headers.items()}
            self._send(self.server.stand_in.respond(read(self.path, headers, raw)))

    def _send(self, response):
        closing = self.server.stand_in.closing
        with suppress(ConnectionError):
            if response == HANG:
                closing.wait()
            elif response == TRICKLE:
                self._begin(200, {"content-length": "1000000"})
                while not closing.wait(0.05):
                    self.wfile.write(b" ")
            elif response != DROP:
                body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
                self._begin(response.status, {"content-length": str(len(body)), **response.headers})
                self.wfile.write(body)

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in {"content-type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass
