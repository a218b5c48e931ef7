"""The Action's own steps, installed for real, against a local remote."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from apps import LEAK, MANIFEST, NOTHING_DECLARED, ROOT, SOURCES, java
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from workflow import ACTION, NO_COMMIT, Job, checkout, event, private_server

from prigen_ci.action.install import Environment

MAIN, FEATURE = "refs/heads/main", "refs/heads/feature"
CLEAN, LEAKING = java("Device", "int size() { return 1; }"), java("Device", LEAK)
DEBT = java("Old", "String number(TelephonyManager tm) { return tm.getLine1Number(); }")
"""Undeclared, and there from the start: it shows whether a change or the whole tree was judged."""


@pytest.fixture(scope="module")
def temporary(tmp_path_factory):
    return tmp_path_factory.mktemp("runner temp")


class Hub:
    """The remote, and the jobs that its events start."""

    def __init__(self, remote, temporary):
        self.remote, self.temporary, self.clones = remote, temporary, 0
        self.first = remote.commit({MANIFEST: NOTHING_DECLARED, **CLEAN, **DEBT})

    def branch(self, *changes):
        self.remote.git("checkout", "-q", "-B", "feature", "main")
        tip = [self.remote.commit(files) for files in changes][-1]
        self.remote.git("checkout", "-q", "main")
        return tip

    def merge(self):
        self.remote.git("checkout", "-q", "--detach", "main")
        self.remote.git("merge", "-q", "--no-ff", "-m", "Merge", "feature")
        self.remote.git("update-ref", "refs/pull/7/merge", "HEAD")
        self.remote.git("checkout", "-q", "main")
        return self.remote.git("rev-parse", "refs/pull/7/merge")

    def job(self, name, payload, ref, sha, at=None, depth=1, **options):
        self.clones += 1
        self.clone = checkout(self.remote, self.remote.path.with_name(f"clone {self.clones}"), at or sha, depth)
        return Job(self.clone.path, self.temporary, name, payload, ref, sha, **options)

    def pull_request(self, files, head_only=False, **options):
        head = self.branch(files, {"notes.txt": "A later commit."})
        self.remote.commit({"main.txt": f"Main moved on {self.clones}."})
        payload = event("pull_request", base=self.first, head=head)
        return self.job("pull_request", payload, "refs/pull/7/merge", self.merge(), head_only and head, **options)

    def push(self, ref, base, head, forced=False, **options):
        payload = event("push", ref=ref, base=base, head=head, created=base == NO_COMMIT, forced=forced)
        return self.job("push", payload, ref, head, **options)


@pytest.fixture
def hub(repo, temporary):
    return Hub(repo, temporary)


def annotated(job):
    """The data types that got an error."""
    return {re.search(r"title=prigen-ci%3A (\w+)", line)[1] for line in job.commands("error")}


def uploaded(job):
    (run,) = job.uploads
    return {result["ruleId"].partition("/")[0] for result in run["results"] if result["level"] == "error"}


def test_a_depth_one_merge_commit_is_judged_uploaded_and_only_then_failed(hub):
    job = hub.pull_request(LEAKING).run()
    assert (job.code, annotated(job), uploaded(job)) == (1, {"device_id"}, {"device_id"}), job.log
    assert job.uploads[0]["commit"] == hub.clone.git("rev-parse", "HEAD")
    assert job.uploads[0]["automationDetails"]["id"] == "prigen-ci/"
    assert f"/owner/app/blob/{job.uploads[0]['commit']}/{SOURCES}/Device.java#L10)" in job.summary
    assert int(job.outputs["errors"]) == len(job.commands("error"))
    assert (job.outputs["exit-code"], job.outputs["not-analyzed"]) == ("1", "0")


def test_the_job_is_left_as_it_was(hub):
    job = hub.pull_request(LEAKING, depth=0).run()
    assert job.code == 1
    assert hub.clone.git("status", "--porcelain", "--ignored") == ""
    assert hub.clone.git("rev-parse", "--is-shallow-repository") == "false"
    assert not (job.files / "path").exists() and not (job.files / "env").exists()
    assert "a-token" not in job.log + (hub.clone.path / ".git" / "config").read_text()


@pytest.mark.parametrize("files, code", [(LEAKING, 1), ({"a.txt": "a"}, 0)])
def test_a_fork_or_private_repository_whose_upload_is_refused_keeps_its_verdict(hub, files, code):
    job = hub.pull_request(files, refuse_upload=True).run()
    assert (job.code, len(job.uploads), bool(job.commands("error"))) == (code, 1, bool(code))
    assert any("did not take the SARIF" in line for line in job.commands("warning"))
    assert ("Failed" if code else "Passed") in job.summary
    assert json.loads(Path(job.outputs["sarif-file"]).read_text())["version"] == "2.1.0"


def test_the_upload_can_be_turned_off(hub):
    job = hub.pull_request({"a.txt": "a"}, refuse_upload=True).run(upload="false")
    assert (job.code, job.uploads, job.commands("warning")) == (0, [], [])
    assert Path(job.outputs["sarif-file"]).is_file()


def test_a_checkout_of_the_head_is_deepened_to_the_merge_base(hub):
    job = hub.pull_request(LEAKING, head_only=True).run()
    assert (job.code, annotated(job)) == (1, {"device_id"})


def test_a_workflow_that_merges_the_base_into_the_head_is_judged_alike(hub):
    job = hub.pull_request(LEAKING, head_only=True, depth=0)
    hub.clone.git("pull", "-q", "--no-rebase", "--no-edit", "origin", "main")
    assert (job.run().code, annotated(job)) == (1, {"device_id"})


def test_the_token_fetches_history_when_the_checkout_kept_no_credentials(hub):
    job = hub.pull_request(LEAKING)
    with private_server(hub.remote, "a-token") as address:
        hub.clone.git("remote", "set-url", "origin", f"{address}/.git")
        job.variables |= {"GITHUB_SERVER_URL": address, "no_proxy": "127.0.0.1"}
        job.run()
    assert (job.code, annotated(job), job.commands("warning")) == (1, {"device_id"}, [])


def test_without_the_base_the_whole_tree_is_judged_and_the_job_says_so(hub):
    job = hub.pull_request(LEAKING)
    hub.clone.git("remote", "remove", "origin")
    job.run()
    assert (job.code, annotated(job)) == (1, {"device_id", "phone_number"})
    assert "fetch-depth" in job.commands("warning")[0] and "whole tree" in job.summary


def test_pull_request_target_judges_the_change_though_the_base_is_checked_out(hub):
    payload = event("pull_request_target", base=hub.first, head=hub.branch(LEAKING))
    job = hub.job("pull_request_target", payload, MAIN, hub.first).run()
    assert (job.code, annotated(job), job.uploads) == (1, {"device_id"}, [])


@pytest.mark.parametrize("files, found", [(LEAKING, {"device_id"}), ({"a.txt": "a"}, set())])
def test_a_merge_queue_gets_the_verdict_of_the_pull_request_and_no_upload(hub, files, found):
    hub.branch(files)
    payload = event("merge_group", base=hub.first, head=hub.merge())
    group = payload["merge_group"]
    job = hub.job("merge_group", payload, group["head_ref"], group["head_sha"]).run()
    assert (job.code, annotated(job), job.uploads) == (len(found), found, [])


def test_a_push_to_a_queue_branch_is_not_uploaded(hub):
    job = hub.push("refs/heads/gh-readonly-queue/main/pr-7-abc", NO_COMMIT, hub.branch(LEAKING)).run()
    assert (job.code, job.uploads) == (1, [])


@pytest.mark.parametrize("files, found", [(LEAKING, {"device_id"}), ({"a.txt": "a"}, set())])
def test_the_default_branch_is_judged_by_the_push_and_uploaded_whole(hub, files, found):
    hub.remote.commit(files)
    job = hub.push(MAIN, hub.first, hub.remote.commit({"b.txt": "b"})).run()
    assert (job.code, annotated(job), uploaded(job)) == (len(found), found, found | {"phone_number"})


def test_a_new_branch_is_compared_with_the_default_branch_however_far_back(hub):
    head = hub.branch(LEAKING, *[{}] * 55)
    hub.remote.commit({"main.txt": "Main moved on."})
    job = hub.push(FEATURE, NO_COMMIT, head).run()
    assert (job.code, annotated(job)) == (1, {"device_id"})


@pytest.mark.parametrize("gone", [False, True])
def test_a_force_push_answers_for_all_that_the_branch_adds(hub, gone):
    before = "2" * 40 if gone else hub.branch(LEAKING)
    job = hub.push(FEATURE, before, hub.branch(LEAKING | {"a.txt": "Amended."}), forced=True).run()
    assert (job.code, annotated(job)) == (1, {"device_id"})


@pytest.mark.parametrize("ref, before", [(MAIN, NO_COMMIT), (MAIN, "2" * 40), ("refs/tags/v1", NO_COMMIT)])
def test_a_push_without_a_base_judges_the_whole_tree(hub, ref, before):
    job = hub.push(ref, before, hub.first, forced=before != NO_COMMIT).run()
    assert (job.code, annotated(job), uploaded(job)) == (1, {"phone_number"}, {"phone_number"})


@pytest.mark.parametrize("base", ["main", "origin/main", "v1", "HEAD~2"])
def test_a_named_base_is_fetched(hub, base):
    hub.remote.git("tag", "v1")
    job = hub.job("schedule", event("schedule"), FEATURE, hub.branch(LEAKING, {"a.txt": "a"})).run(base=base)
    assert (job.code, annotated(job)) == (1, {"device_id"})


def test_other_events_and_the_input_judge_the_whole_tree(hub):
    assert annotated(hub.job("schedule", event("schedule"), MAIN, hub.first).run()) == {"phone_number"}
    assert annotated(hub.pull_request({"a.txt": "a"}).run(whole_tree="true")) == {"phone_number"}


def test_a_checkout_without_git_is_judged_whole(hub):
    job = hub.pull_request(LEAKING)
    shutil.rmtree(hub.clone.path / ".git")
    assert (job.run().code, annotated(job)) == (1, {"device_id", "phone_number"})


def test_what_fails_the_job_can_be_chosen(hub):
    job = hub.pull_request(LEAKING).run(fail_on="never")
    assert (job.code, annotated(job)) == (0, {"device_id"})
    reworked = java("Old", "String number(TelephonyManager tm) { return tm.getLine1Number().trim(); }")
    assert [hub.pull_request(reworked).run(fail_on=level).code for level in ("error", "warning")] == [0, 1]


def test_a_file_that_was_not_analyzed_is_named_and_fails_a_strict_job(hub):
    files = {f"{SOURCES}/Tracker.scala": "class Tracker"}
    job = hub.pull_request(files).run()
    assert (job.code, job.outputs["not-analyzed"]) == (0, "1")
    assert "Tracker.scala" in job.commands("warning")[0] and "Tracker.scala" in job.summary
    assert hub.pull_request(files).run(strict="true").code == 2


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"manifest": "absent.yml"}, "absent.yml"),
        ({"base": "$(touch injected)"}, "cannot be found"),
        ({"base": "--depth=9"}, "cannot be found"),
        ({"path": "nowhere"}, "`path`"),
        ({"device": "gpu"}, "`device`"),
        ({"upload": "maybe"}, "`upload`"),
        ({"base": "main", "whole_tree": "true"}, "contradict"),
    ],
)
def test_a_run_that_cannot_judge_fails_and_uploads_nothing(hub, inputs, cause):
    job = hub.pull_request(LEAKING).run(fail_on="never", **inputs)
    (error,) = job.commands("error")
    assert (job.code, job.uploads, job.outputs["sarif-file"]) == (2, [], "")
    assert cause in error and "Cannot judge" in job.summary
    assert not (hub.clone.path / "injected").exists()


def test_each_app_of_a_monorepo_gets_its_own_category(hub):
    files = {f"apps/b/{path}": text for path, text in ({MANIFEST: NOTHING_DECLARED} | LEAKING).items()}
    choices = [{"path": "apps/b"}, {"manifest": f"apps/b/{MANIFEST}"}, {"path": "apps/b", "category": "phone"}]
    jobs = [hub.pull_request(files).run(**inputs) for inputs in choices]
    assert [job.uploads[0]["automationDetails"]["id"] for job in jobs] == ["prigen-ci/apps/b/"] * 2 + ["phone/"]
    assert all(job.code == 1 and "file=apps/b/" in job.commands("error")[0] for job in jobs)


def test_nothing_that_a_pull_request_brings_is_run_loaded_or_obeyed(hub):
    marker = f"open({str(hub.temporary / 'ran')!r}, 'w')"
    modules = ("yaml.py", "venv.py", "pip/__init__.py", "prigen_ci/__init__.py", "sitecustomize.py", "setup.py")
    files = dict.fromkeys(modules, marker) | {"models/v1/model.onnx": "not a model", "models/v1/config.json": "{}"}
    code = java("Device", LEAK.replace('"id"', '"##[add-mask]id"'))[f"{SOURCES}/Device.java"]
    job = hub.pull_request(files | {"::add-mask::x/Device.java": code}).run()
    assert (job.code, annotated(job), job.commands("add-mask")) == (1, {"device_id"}, [])
    assert not (hub.temporary / "ran").exists() and not (hub.clone.path / "injected").exists()


@pytest.mark.parametrize("inputs", [{"path": "config"}, {"manifest": "config/m.yml"}, {"play": "config/m.yml"}])
def test_no_link_leads_an_input_out_of_the_checkout(hub, tmp_path, inputs):
    job = hub.pull_request({"a.txt": "a"})
    (tmp_path / "m.yml").write_text(NOTHING_DECLARED)
    (hub.clone.path / "config").symlink_to(tmp_path)
    assert job.run(**inputs).code == 2 and "out of the checkout" in job.commands("error")[0]


def test_the_summary_gives_the_command_that_makes_the_pull_request_pass(hub):
    command = re.search(r"`prigen-ci (accept.*?)`", hub.pull_request(LEAKING).run().summary)[1]
    hub.remote.git("checkout", "-q", "feature")
    assert hub.remote.run(*command.split()).code == 0
    assert hub.remote.check("--base", "main").code == 0
    assert "phone_number" not in (hub.remote.path / MANIFEST).read_text()


def test_the_data_safety_form_can_be_held_to_the_manifest(hub):
    assert hub.remote.run("export", "play", "--output", "form.csv").code == 0
    hub.remote.commit({})
    row = "{data: location, practices: [sharing], purposes: [advertisement]}"
    job = hub.pull_request({MANIFEST: f"version: 1\nbehaviors: [{row}]\n"}).run(play="form.csv")
    assert job.code == 1 and "location/unlisted" in [result["ruleId"] for result in job.uploads[0]["results"]]


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)
    return file


@pytest.fixture
def moved_python(tmp_path):
    """Like a build of setup-python outside a hosted runner, it starts only if its `lib` is on LD_LIBRARY_PATH."""
    (tmp_path / "tool cache/lib").mkdir(parents=True)
    check = f'[ "${{LD_LIBRARY_PATH%%:*}}" -ef "{tmp_path}/tool cache/lib" ] || exit 127'
    return script(tmp_path / "tool cache/bin/python", f'{check}\nexec "{sys.executable}" "$@"')


def test_a_python_that_needs_its_libraries_named_starts(hub, moved_python, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/cuda/lib")
    job = hub.pull_request(LEAKING, set_up_python=moved_python).run()
    assert (job.code, annotated(job)) == (1, {"device_id"})
    assert job.context["steps.python.outputs.path"] == str(moved_python)
    assert job.context["steps.python.outputs.libraries"].endswith("/lib:/opt/cuda/lib")


def test_every_step_that_starts_python_names_its_libraries():
    steps = [step for step in ACTION["runs"]["steps"] if "PYTHON" in step.get("env", {})]
    assert {step["env"].get("LD_LIBRARY_PATH") for step in steps} == {"${{ steps.python.outputs.libraries }}"}


def test_a_named_python_is_used_and_none_is_set_up(hub, moved_python):
    job = hub.pull_request(LEAKING).run(python=str(moved_python))
    assert (job.code, annotated(job)) == (1, {"device_id"})
    assert job.context["steps.python.outputs.path"] == str(moved_python)
    assert "actions/setup-python" not in job.used


@pytest.mark.parametrize("is_set_up", [False, True], ids=["setup-python fails", "its Python does not start"])
def test_the_python_on_path_stands_in(hub, tmp_path, monkeypatch, is_set_up):
    on_path = script(tmp_path / "bin/python3", f'exec "{sys.executable}" "$@"')
    monkeypatch.setenv("PATH", str(on_path.parent), prepend=":")
    job = hub.pull_request(LEAKING, set_up_python=is_set_up and script(tmp_path / "broken/python", "exit 1")).run()
    assert (job.code, annotated(job)) == (1, {"device_id"})
    assert job.context["steps.python.outputs.path"] == str(on_path)


@pytest.mark.parametrize("name", ["no-such-python", "false"])
def test_a_named_python_that_does_not_work_is_one_error(hub, name):
    job = hub.pull_request(LEAKING).run(python=name)
    (error,) = job.commands("error")
    assert job.code == 2
    assert "the input `python`" in error


@pytest.mark.parametrize("page", ["README.md", "docs/action.md"])
def test_the_workflow_to_copy_is_complete(page):
    snippets = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))
    workflow = yaml.safe_load(next(snippet for snippet in snippets if "actions/checkout" in snippet))
    assert workflow["permissions"] == {"contents": "read", "security-events": "write", "actions": "read"}
    assert "runs-on" in workflow["jobs"]["prigen-ci"]


def test_a_second_use_in_one_job_installs_nothing(hub):
    hub.pull_request({"a.txt": "a"}).run()
    assert not [name for name in hub.pull_request({"a.txt": "b"}).run().used if "cache" in name]


def test_a_cached_wheel_that_was_changed_is_not_installed(hub, tmp_path):
    hub.pull_request({"a.txt": "a"}).run()
    environment = Environment("cpu", tmp_path)
    shutil.copytree(Environment("cpu", hub.temporary).wheels, environment.wheels)
    wheel = next(environment.wheels.glob("pathspec-*"))
    genuine = wheel.read_bytes()
    wheel.write_bytes(genuine + b"changed")
    assert environment.install() and wheel.read_bytes() == genuine
    assert subprocess.run([environment.python, "-I", "-c", "import torch"], capture_output=True).returncode == 1


def test_no_expression_is_pasted_into_a_script_and_every_action_is_pinned():
    steps = ACTION["runs"]["steps"]
    assert not [step["name"] for step in steps if "${{" in step.get("run", "")]
    assert all(re.search(r"@[0-9a-f]{40}$", step["uses"]) for step in steps if "uses" in step)
    assert steps[0]["with"]["update-environment"] is False


@pytest.mark.parametrize("device, runtime", [("cpu", "onnxruntime"), ("cuda", "onnxruntime-gpu")])
def test_the_pins_satisfy_the_project_with_one_runtime(tmp_path, device, runtime):
    pins = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", Environment(device, tmp_path).requirements.read_text()))
    assert [name for name in pins if name.startswith(("onnx", "torch"))] == [runtime]
    for wanted in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        name = canonicalize_name(wanted.name).replace("onnxruntime", runtime)
        assert pins.get(name, "0") in wanted.specifier and name in pins, "run requirements/update"


def test_the_manual_names_every_input_and_output():
    page = (ROOT / "docs" / "action.md").read_text()
    assert [name for name in (*ACTION["inputs"], *ACTION["outputs"]) if f"`{name}`" not in page] == []


@pytest.mark.parametrize("merge_request, found", [(True, {"device_id"}), (False, {"device_id", "phone_number"})])
def test_the_gitlab_recipe_judges_a_merge_request_or_the_tree(hub, monkeypatch, merge_request, found):
    page = (ROOT / "docs" / "action.md").read_text()
    (script,) = yaml.safe_load(re.search(r"(?s)## GitLab\s+```yaml(.*?)```", page)[1])["prigen-ci"]["script"]
    hub.remote.commit(LEAKING)
    monkeypatch.setenv("CI_MERGE_REQUEST_DIFF_BASE_SHA", hub.first * merge_request)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command = script.replace("prigen-ci check", f"'{sys.executable}' -m prigen_ci check")
    done = subprocess.run(["sh", "-c", command], cwd=hub.remote.path, capture_output=True, text=True)
    assert (done.returncode, set(re.findall(r"error: (\w+) is", done.stdout))) == (1, found)
    assert (hub.remote.path / "prigen-ci.sarif").is_file()
