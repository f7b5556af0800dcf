"""`abstract-edit mcp` as a host runs it: another process, behind the SDK's stdio client."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

EDIT = {"image": "coffee.jpg", "request": "make it cozier"}
MAIN = "from abstract_edit.cli.main import main; main()"


@asynccontextmanager
async def hosted(*arguments, code=MAIN, mode="auto"):
    """Anything on standard output that is not the protocol reaches the handler as an exception."""
    strays = []

    async def handle(message):
        if isinstance(message, Exception):
            strays.append(message)

    server = StdioServerParameters(command=sys.executable, args=["-c", code, "mcp", *arguments], env=dict(os.environ))
    with Path("stderr.txt").open("w") as log:
        async with Client(stdio_client(server, log), mode=mode, message_handler=handle) as client:
            yield client
    assert strays == []
    assert "Traceback" not in Path("stderr.txt").read_text()


def test_it_edits_and_scores_with_no_key_and_loads_each_model_once(photo):
    noisy = (
        "from abstract_edit.perception import weights; find = weights.model_folder;"
        f"weights.model_folder = lambda *a, **k: print('Loading', a, flush=True) or find(*a, **k); {MAIN}"
    )
    progress = []

    async def note(step, total, message):
        progress.append((step, message))

    async def main():
        async with hosted(".", "--rounds", "1", code=noisy) as client:
            tools = (await client.list_tools()).tools
            edited = (await client.call_tool("edit", EDIT, progress_callback=note)).structured_content
            pair = {"before": "coffee.jpg", "after": edited["output"], "request": EDIT["request"]}
            scored = (await client.call_tool("score", pair)).structured_content
            await client.call_tool("edit", EDIT)
        return tools, edited, scored

    tools, edited, scored = asyncio.run(main())
    assert [tool.name for tool in tools] == ["edit", "score"]
    assert "only light and colour" in tools[0].description
    assert Path(edited["output"]) == photo.with_name("coffee-edited.jpg")
    assert scored["score"] == pytest.approx(edited["score"], abs=1)
    assert [step for step, _ in progress] == list(range(len(progress)))
    assert progress[-1][1] == "Round 1: attempt 1 leads"
    loads = [line for line in Path("stderr.txt").read_text().splitlines() if line.startswith("Loading")]
    assert 0 < len(loads) == len(set(loads))


def test_the_manuals_settings_start_a_server(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/mcp.md").read_text(encoding="utf-8")
    name, _, *flags = json.loads(manual.split("```json")[1].split("```")[0])["mcpServers"]["abstract-edit"]["args"]

    async def main():
        async with hosted(str(tmp_path), *flags) as client:
            return (await client.list_tools()).tools

    assert name == "mcp"
    assert all(str(tmp_path) in tool.description and tool.output_schema for tool in asyncio.run(main()))


def test_the_users_budget_covers_every_call_together(photo, service):
    async def main():
        async with hosted(".", "--editor", "gemini", "--rounds", "1", "--budget", "0.5", mode="legacy") as client:
            return [await client.call_tool("edit", EDIT) for _ in range(12)]

    replies = asyncio.run(main())
    costs = [reply.structured_content["cost_usd"] for reply in replies if not reply.is_error]
    assert len(costs) > 1
    assert 0 < sum(costs) <= 0.5
    assert "budget" in replies[-1].content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_cancelled_call_buys_nothing_more_and_the_server_goes_on(photo, service, mode):
    service.inject("rate_limit_30s", kind="edit", nth=1)

    async def main():
        async with hosted(".", "--editor", "gemini", mode=mode) as client, asyncio.timeout(120):
            call = asyncio.create_task(client.call_tool("edit", EDIT))
            while not (service.of_kind("edit") or call.done()):
                await asyncio.sleep(0.02)
            call.cancel()
            (record,) = Path("abstract-edit-runs").glob("*/run.json")
            while not (reason := json.loads(record.read_text())["stop_reason"]):
                await asyncio.sleep(0.02)
            return reason, await client.call_tool("edit", EDIT | {"image": "absent.jpg"})

    reason, later = asyncio.run(main())
    assert (reason, len(service.of_kind("edit"))) == ("cancelled", 1)
    assert "is not a file" in later.content[0].text
    assert "add --budget" in Path("stderr.txt").read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "FOLDER"),
        (["absent"], "is not a folder"),
        ([".", "--editor", "gemini"], "GOOGLE_API_KEY"),
        ([".", "--rounds", "0"], "rounds"),
        ([".", "--editor", "diffusers"], "--rounds 1"),
    ],
)
def test_a_server_that_could_not_work_does_not_start(command, arguments, words):
    ran = command("mcp", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


def test_without_the_sdk_it_says_what_to_install(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    ran = command("mcp", ".")
    assert (ran.status, ran.out) == (2, "")
    assert 'pip install "abstract-edit[mcp]"' in ran.err
