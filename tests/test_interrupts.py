import pytest
from pydantic_core import SchemaSerializer, core_schema
from support.commands import pennybench


def failing_with(error, monkeypatch):
    """Makes `smoke` meet the error while pydantic builds a serializer, as it does on a model's first use."""

    class Value:
        def __repr__(self):
            raise error

    def build(*_):
        SchemaSerializer(core_schema.nullable_schema(core_schema.literal_schema([Value()])))

    monkeypatch.setattr("pennybench.cli.run.chosen_suite", build)


def test_a_ctrl_c_that_pydantic_wraps_is_still_a_ctrl_c(monkeypatch):
    failing_with(KeyboardInterrupt(), monkeypatch)
    assert "Interrupted. What was stored is kept." in pennybench("smoke", exit_code=1).output


def test_another_error_is_not_taken_for_one(monkeypatch):
    failing_with(ZeroDivisionError(), monkeypatch)
    with pytest.raises(Exception, match="Error building"):
        pennybench("smoke")
