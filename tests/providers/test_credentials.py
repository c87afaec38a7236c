import json

import pytest
from support.calling import ask, caller_for
from support.loopback import KEY

from pennybench.base.errors import InputError
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import find_access, is_openai, public_settings
from pennybench.providers.parameters import Parameters


def test_openais_key_goes_to_another_server_only_when_it_is_named(server, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-ours")
    ask("openai", base_url=server.base_url("openai"))
    ask("openai", base_url=server.base_url("openai"), key_env="OPENAI_API_KEY")
    unnamed, named = (call.headers for call in server.calls)
    assert not unnamed.keys() & {"authorization", "openai-organization"}
    assert named["authorization"] == f"Bearer {KEY}"


def test_what_counts_as_openai():
    assert is_openai(None) and is_openai("https://eu.api.openai.com/v1")
    assert not is_openai("https://api.openai.com.example/v1") and not is_openai("https://notapi.openai.com")
    asked = Connection(provider="openai", model="m", max_output_tokens=9)
    assert Parameters.asked_by(asked, None).values == {"max_completion_tokens": 9}


@pytest.mark.parametrize(
    ("provider", "variable"),
    [
        ("openai", "OPENAI_API_KEY"),
        ("gemini", "GOOGLE_GENERATIVE_AI_API_KEY"),
        ("anthropic", "ANTHROPIC_API_KEY"),
    ],
)
def test_a_missing_key_is_named(server, monkeypatch, provider, variable):
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.setenv(variable, "")
    with pytest.raises(InputError, match=f"No key for {provider}. Set {variable}"):
        find_access(Connection(provider=provider, model="m"))


@pytest.mark.parametrize("variable", ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_from_an_env_file_as_windows_saves_it(server, monkeypatch, tmp_path, variable, encoding):
    monkeypatch.delenv("GOOGLE_GENERATIVE_AI_API_KEY")
    (tmp_path / ".env").write_bytes(f'export {variable} = "from-the-file" # mine\r\n'.encode(encoding))
    ask("gemini", env_file=tmp_path / ".env")
    assert server.calls[0].headers["x-goog-api-key"] == "from-the-file"


def test_a_key_given_as_its_own_name_is_not_echoed(server):
    with pytest.raises(InputError, match="not the key") as raised:
        caller_for("openai", key_env="sk-pasted-by-mistake")
    assert "sk-pasted" not in str(raised.value)


def test_a_key_in_curly_quotes(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "“sk-ant”")
    with pytest.raises(InputError, match="curly quote"):
        caller_for("anthropic")


def test_an_address_without_a_scheme(server):
    with pytest.raises(InputError, match="not a URL"):
        caller_for("openai", base_url="127.0.0.1:8080/v1")


def test_the_anthropic_extra_is_named_where_it_is_not_installed(server, monkeypatch):
    monkeypatch.setattr("pennybench.providers.registry.find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install anthropic"):
        caller_for("anthropic")


def test_stored_settings_hide_credentials_and_keep_the_rest():
    product = Connection(
        provider="http",
        url="http://me:s3cret@127.0.0.1/ask?api_key=s3cret&model=b&user={{personaId}}",
        header=(
            "Authorization: Bearer ${TOKEN}",
            "X-Api-Key: s3cret",
            "Cookie: a=s3cret; b=$B",
            "X-Build: 7",
        ),
        request_template={"q": "{{question}}", "auth": {"token": "s3cret"}, "max_tokens": 5},
    )
    stored = public_settings(product)
    assert stored["url"] == "http://[hidden]@127.0.0.1/ask?api_key=[hidden]&model=b&user={{personaId}}"
    assert stored["header"][::3] == ["Authorization: Bearer ${TOKEN}", "X-Build: 7"]
    assert "s3cret" not in json.dumps(stored)
    program = Connection(provider="command", command="ask --api-key s3cret --token='s3cret' --max-tokens 5")
    assert public_settings(program)["command"] == "ask --api-key [hidden] --token='[hidden]' --max-tokens 5"


def test_a_dummy_key_never_alters_an_answer(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "1234")
    server.responder = lambda call: "You spent $1234."
    assert ask("openai").text == "You spent $1234."
