"""A model hub on this machine, with tiny models in the place of the default ones."""

import contextlib
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
from support.models import HEADS, random_weights, safetensors, word_pieces

from rulespal_desktop.rulebook.semantic import download, models

REVISION = "a" * 40
BLOCK_PAGE = b"<html><body>This site is blocked by your school.</body></html>"


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.resumes else 0
        hub.requests.append((self.path, start))
        content = hub.files.get(self.path.replace("/main/", f"/{REVISION}/"))
        if hub.blocked:
            content, headers, status = BLOCK_PAGE, {"Content-Type": hub.blocked}, 200
        elif content is None or hub.failure:
            content, headers, status = b"", {}, hub.failure or 404
        else:
            headers = {"ETag": hashlib.sha256(content).hexdigest(), "X-Repo-Commit": REVISION}
            content, status = content[start:], 206 if start else 200
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        return content

    def do_GET(self):
        content = self.server.damage(self.do_HEAD())
        with contextlib.suppress(ConnectionError):
            self.wfile.write(content[: len(content) // 2])
            self.server.flowing.wait(30)
            self.wfile.write(content[len(content) // 2 :])

    def log_message(self, *_):
        pass


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.requests = {}, []
        self.failure, self.blocked, self.damage, self.resumes = None, "", bytes, True
        self.flowing = threading.Event()  # While it is cleared, each file stalls half way.
        self.flowing.set()

    def publish(self, model, path, content):
        self.files[f"/{model}/{REVISION}/{path}"] = content
        return download.RemoteFile(model, REVISION, path, len(content), hashlib.sha256(content).hexdigest())


@contextlib.contextmanager
def local_hub(monkeypatch):
    with Hub() as hub:

        def network(name, classifier):
            weights = safetensors(random_weights(classifier=classifier))
            return models.Network(hub.publish(name, "model.safetensors", weights), HEADS, 1e-5)

        def url(model, path, revision=None):
            return f"http://127.0.0.1:{hub.server_port}/{model}/{revision or 'main'}/{path}"

        pieces = hub.publish("us/embedder", "pieces.model", word_pieces())
        defaults = models.Defaults(pieces, network("us/reranker", True), network("us/embedder", False), 10**6)
        monkeypatch.setattr(models, "DEFAULTS", defaults)
        monkeypatch.setattr(download, "_CHUNK", 4096)
        monkeypatch.setattr(huggingface_hub, "hf_hub_url", url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        huggingface_hub.close_session()
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.flowing.set()
            hub.shutdown()
