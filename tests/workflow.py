"""Runs the steps of action.yml as GitHub's runner does. Only the actions that it `uses` are stand-ins."""

import base64
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from string import Template

import yaml
from apps import ROOT, Repo

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
NO_COMMIT = "0" * 40


def event(name, **values):
    """A payload in the shape of GitHub's webhook reference, cut down to the parts round what the Action reads."""
    text = (ROOT / "tests" / "events" / f"{name.removesuffix('_target')}.json").read_text()
    filled = Template(text).substitute({key: str(value) for key, value in values.items()})
    return json.loads(filled.replace('"True"', "true").replace('"False"', "false"))


def checkout(remote, folder, commit, depth=1):
    """As actions/checkout does it: one fetch into an empty repository, and a detached HEAD."""
    remote.git("config", "uploadpack.allowAnySHA1InWant", "true")
    clone = Repo(folder)
    clone.git("remote", "add", "origin", remote.path.as_uri())
    history = [f"--depth={depth}"] if depth else []
    clone.git("fetch", "-q", "--no-tags", *history, "origin", f"+{commit}:refs/remotes/checked-out")
    clone.git("checkout", "-q", "--detach", commit)
    return clone


@contextmanager
def private_server(remote, token):
    """Serves a repository on the loopback address to those who hold the token, and gives its address."""
    login = "Basic " + base64.b64encode(f"x-access-token:{token}".encode()).decode()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.headers.get_all("Authorization") != [login]:
                return self.send_error(403)
            path, _, query = self.path.partition("?")
            request = {"REQUEST_METHOD": self.command, "PATH_INFO": path, "QUERY_STRING": query}
            request |= {"GIT_PROJECT_ROOT": str(remote.path), "GIT_HTTP_EXPORT_ALL": "1"}
            request["CONTENT_TYPE"] = self.headers.get("Content-Type", "")
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            answer = subprocess.check_output(["git", "http-backend"], input=body, env=os.environ | request)
            return self.wfile.write(b"HTTP/1.0 200 OK\r\n" + answer)

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Job:
    def __init__(
        self, workspace, temporary, name, payload, ref, sha, refuse_upload=False, set_up_python=sys.executable
    ):
        """`set_up_python` is what actions/setup-python gives. With None, that step fails."""
        self.set_up_python = set_up_python
        self.workspace, self.refuse_upload = workspace, refuse_upload
        self.files = Path(tempfile.mkdtemp(dir=temporary))
        (self.files / "event.json").write_text(json.dumps(payload))
        self.log, self.uploads, self.used, self.code = "", [], [], 0
        self.context = {"github.token": "a-token"}
        self.variables = {
            "GITHUB_ACTION_PATH": ROOT,
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": self.files / "event.json",
            "GITHUB_OUTPUT": self.files / "output",
            "GITHUB_STEP_SUMMARY": self.files / "summary",
            "GITHUB_PATH": self.files / "path",
            "GITHUB_ENV": self.files / "env",
            "GITHUB_REF": ref,
            "GITHUB_SHA": sha,
            "GITHUB_SERVER_URL": "https://github.example",
            "GITHUB_REPOSITORY": "owner/app",
            "GITHUB_WORKSPACE": workspace,
            "RUNNER_TEMP": temporary,
        }

    def run(self, **inputs):
        given = {name.replace("_", "-"): value for name, value in inputs.items()}
        assert given.keys() <= ACTION["inputs"].keys()
        for name, definition in ACTION["inputs"].items():
            self.context[f"inputs.{name}"] = given.get(name, self._filled(definition["default"]))
        for step in ACTION["runs"]["steps"]:
            if not self.code and self._holds(step.get("if")):
                self._step(step)
        self.outputs = {name: self._filled(output["value"]) for name, output in ACTION["outputs"].items()}
        return self

    def _filled(self, text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: self.context.get(match[1], ""), str(text))

    def _holds(self, condition):
        terms = [re.fullmatch(r"(\S+) ([!=])= '(.*)'", term) for term in condition.split(" && ")] if condition else []
        return all((self.context.get(term[1], "") == term[3]) == (term[2] == "=") for term in terms)

    def _step(self, step):
        code, outputs = self._shell(step) if "run" in step else self._stand_in(step)
        self.context |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in outputs.items()}
        self.context[f"steps.{step.get('id')}.outcome"] = "failure" if code else "success"
        self.code = 0 if step.get("continue-on-error") else code

    def _shell(self, step):
        (self.files / "output").write_text("")
        variables = self.variables | {name: self._filled(value) for name, value in step.get("env", {}).items()}
        done = subprocess.run(
            [step["shell"], "--noprofile", "--norc", "-eo", "pipefail", "-c", self._filled(step["run"])],
            cwd=self.workspace,
            env=os.environ | {name: str(value) for name, value in variables.items()},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.log += done.stdout
        return done.returncode, dict(line.split("=", 1) for line in (self.files / "output").read_text().splitlines())

    def _stand_in(self, step):
        name, given = step["uses"].partition("@")[0], {key: self._filled(v) for key, v in step["with"].items()}
        self.used.append(name)
        if name == "github/codeql-action/upload-sarif":
            commit = subprocess.run(["git", "rev-parse", "HEAD"], cwd=given["checkout_path"], capture_output=True)
            run = json.loads(Path(given["sarif_file"]).read_text())["runs"][0]
            self.uploads.append(run | {"commit": commit.stdout.decode().strip()})
            return int(self.refuse_upload), {}
        if name == "actions/setup-python":
            return (0, {"python-path": str(self.set_up_python)}) if self.set_up_python else (1, {})
        return 0, {}

    @property
    def summary(self):
        return (self.files / "summary").read_text(encoding="utf-8")

    def commands(self, name=r"[\w-]+"):
        """The lines of the log that the runner would obey."""
        obeyed = re.sub(r"(?ms)^::stop-commands::(\w+)$.*?^::\1::$", "", self.log)
        return [line for line in obeyed.splitlines() if re.match(rf"\s*::{name}\b|(?!::).*##\[{name}", line)]
