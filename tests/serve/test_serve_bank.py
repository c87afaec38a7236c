"""`serve-bank` as a process, with the `mcp` client."""

import asyncio
import json
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import mcp
from support.commands import pennybench

from pennybench.base.files import bundled
from pennybench.base.yaml_files import read_yaml
from pennybench.runs.folder import RunFolder

STARTER = f"--suite={bundled('tasks') / 'starter/suite.yaml'}"
COMMAND = ["-m", "pennybench", "serve-bank"]


@contextmanager
def serving(*flags):
    with subprocess.Popen([sys.executable, *COMMAND, *flags], stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def one_dialogue(folder):
    pennybench("init-suite", folder)
    path = folder / "tasks/sam_example.yaml"
    tasks = read_yaml(path)
    later = {"follow_ups": ["Sure?", "Thanks."], "follow_up_references": ["Yes.", "Gladly."]}
    path.write_text(json.dumps(tasks | {"tasks": [tasks["tasks"][0] | later]}, default=str))
    return folder / "suite.yaml"


def call(target, name, **arguments):
    async def once():
        async with mcp.Client(target) as client:
            return await client.call_tool(name, arguments)

    return json.loads(asyncio.run(once()).content[0].text)


def test_a_household_is_the_same_over_stdio_and_http():
    over_stdio = call(
        mcp.StdioServerParameters(command=sys.executable, args=[*COMMAND, STARTER]), "list_accounts"
    )
    with serving(STARTER, "--transport=http") as (_, address):
        assert call(address["mcpUrl"], "list_accounts") == over_stdio
    assert "Checking 1001" in json.dumps(over_stdio)
    assert "Choose sam_example" in pennybench("serve-bank", STARTER, "--household=x", exit_code=2).output


def test_a_contender_that_we_cannot_call_answers_a_dialogue_across_a_restart(tmp_path, tmp_path_factory):
    lane = (
        f"--suite={one_dialogue(tmp_path_factory.mktemp('suite'))}",
        "--mode=tool_use",
        "--provider=theirs",
    )
    pennybench("make-capture-templates", f"--out={tmp_path}", *lane)
    with serving(f"--run={tmp_path}") as (_, address):
        (episode,) = call(address["mcpUrl"], "list_episodes")["episodes"]
        first = call(episode["mcpUrl"], "get_message")
        assert call(episode["mcpUrl"], "calculate", expression="6 * 7") == {"result": 42}
        second = call(episode["mcpUrl"], "send_reply", answer="One.", requestId=first["requestId"])
        again = call(episode["mcpUrl"], "send_reply", answer="One.", requestId=first["requestId"])
        assert (again, second["done"], len(second["messages"])) == (second, False, 3)

    with serving(f"--run={tmp_path}") as (process, address):
        (episode,) = call(address["mcpUrl"], "list_episodes")["episodes"]
        assert call(episode["mcpUrl"], "get_message") == second
        with httpx2.Client(base_url=f"{episode['url']}/tools/", trust_env=False) as http:
            assert http.post("send_reply", json={"reply": "Two."}).status_code == 400
            done = [
                http.post("send_reply", json={"answer": one}).json()["done"] for one in ("Two.", "Three.")
            ]
        assert (done, process.wait(30)) == ([False, True], 0)
    (capture,) = RunFolder.open(tmp_path).captures().values()
    assert (list(capture.responses), capture.usage.tool_calls) == (["One.", "Two.", "Three."], 1)
    assert capture.task_id not in json.dumps([first, second, episode])
