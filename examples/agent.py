"""A small tool-calling agent: an OpenAI-compatible model that uses the episode's bank over MCP.

pennybench run --out=runs/agent --mode=tool_use --provider=python --function=examples/agent.py:answer

It reads OPENAI_API_KEY, OPENAI_BASE_URL and AGENT_MODEL from the environment.
"""

import json
import os

import mcp
from openai import AsyncOpenAI

INSTRUCTIONS = "You are a household's finance assistant. Look figures up with the tools, and never guess one."


async def answer(request: dict) -> dict:
    messages = [{"role": "system", "content": INSTRUCTIONS}, *request["messages"]]
    usage = {"inputTokens": 0, "outputTokens": 0}
    async with mcp.Client(request["bank"]["mcpUrl"]) as bank, AsyncOpenAI() as model:
        tools = [_as_function(tool) for tool in (await bank.list_tools()).tools]
        while True:  # Pennybench ends a loop that passes --max-steps
            completion = await model.chat.completions.create(
                model=os.environ.get("AGENT_MODEL", "gpt-4o-mini"), messages=messages, tools=tools
            )
            usage["inputTokens"] += completion.usage.prompt_tokens
            usage["outputTokens"] += completion.usage.completion_tokens
            said = completion.choices[0].message
            if not said.tool_calls:
                return {"answer": said.content or "", "usage": usage, "traceId": completion.id}
            messages.append(said.model_dump(exclude_none=True))
            for call in said.tool_calls:
                result = await _call(bank, call.function.name, call.function.arguments)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def _as_function(tool: mcp.Tool) -> dict:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    return {"type": "function", "function": function}


async def _call(bank: mcp.Client, name: str, arguments: str) -> str:
    try:
        parsed = json.loads(arguments or "{}")
    except json.JSONDecodeError as error:
        return f"The arguments are not JSON: {error}"
    return (await bank.call_tool(name, parsed)).content[0].text
