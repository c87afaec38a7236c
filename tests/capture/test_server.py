import json
import shutil
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest
from support.commands import invoke
from support.hand_run import REFERENCE, serving, stored

from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder


@pytest.fixture
def server(run):
    with serving(run) as running:
        yield running


def ask(server, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    headers = {"Content-Type": "application/json"} | {k.replace("_", "-"): v for k, v in headers.items()}
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    response = connection.getresponse()
    result = response.status, json.loads(response.read())
    connection.close()
    return result


def change(server, field, **values):
    state = ask(server, "/state")[1]
    base = state["fields"][field]
    return {"runKey": state["runKey"], "field": field, "base": base, "value": base | values}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.test"},
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_origins_and_host_names_are_refused(run, server, headers):
    assert ask(server, "/state", **headers)[0] == 403
    assert ask(server, "/save", change(server, "answer/ana_rent", response="No."), **headers)[0] == 403
    assert stored(run) == {}


def test_a_form_cannot_save(server):
    assert ask(server, "/save", change(server, "notes", text="x"), Content_Type="text/plain")[0] == 403


def test_only_the_households_files_are_served_and_no_key(server):
    assert server.server_address[0] == "127.0.0.1"
    assert ask(server, "/files/ana/../../run.json")[0] == 404
    assert REFERENCE not in json.dumps(ask(server, "/state")[1])


@pytest.mark.parametrize(
    "fault", [{"runKey": "another run"}, {"field": "answer/nobody"}, {"value": {"response": 3}}]
)
def test_a_bad_change_stores_nothing(run, server, fault):
    assert ask(server, "/save", change(server, "answer/ana_rent", response="Yes.") | fault)[0] == 400
    assert stored(run) == {}


def test_a_save_sent_twice_is_no_conflict(server):
    saved = change(server, "answer/ana_rent", response="Yes.\n")
    assert [ask(server, "/save", saved)[1]["conflict"] for _ in range(2)] == [False, False]


def test_the_page_can_withdraw_a_templates_exclusion(run, server):
    file = run / "captures" / "acme.bo_debt.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"excludeReason": "No cards"}))
    withdrawal = change(server, "exclusion/bo_debt", text="")
    assert withdrawal["base"] == {"text": "No cards"}
    ask(server, "/save", withdrawal)
    assert Evidence(RunFolder.open(run)).exclusions == ()


def test_a_port_in_use_is_named(run, server):
    assert "Choose another --port" in invoke("capture", "--run", run, "--port", server.server_port).stderr


def test_a_download_keeps_its_address_and_names_its_household(server):
    with urlopen(f"{server.url}files/bo/accounts/Joint%20caf%C3%A9.csv") as reply:
        assert (reply.read(), reply.headers.get_filename()) == (b"Date\n", "bo-accounts-Joint café.csv")


def test_superseded_text_is_kept_once_and_never_blocks_a_save(run, server):
    saved = change(server, "answer/ana_rent", response="Yes.")
    saved["superseded"] = [saved["value"] | {"response": text} for text in ("No.", "Yes", "x" * 500_001)]
    assert [ask(server, "/save", saved)[1]["conflict"] for _ in range(2)] == [False, False]
    assert [json.loads(path.read_bytes())["response"] for path in run.glob("replaced/*")] == ["No."]


def test_a_run_made_again_under_a_running_server_takes_no_old_change(run, server):
    old = change(server, "answer/ana_rent", response="Yes.")
    shutil.rmtree(run)
    assert invoke("make-capture-templates", f"--out={run}", "--provider=acme").exit_code == 0
    assert "Another run" in ask(server, "/save", old)[1]["error"]
    assert ask(server, "/save", change(server, "answer/ana_rent", response="No."))[0] == 200
    RunFolder.open(run).update_manifest(lane="no_context_baseline")
    assert "now holds another run" in ask(server, "/state")[1]["error"]
