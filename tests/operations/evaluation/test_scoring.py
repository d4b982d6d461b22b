import pytest
from pydantic import SecretStr

from balcao.core.errors import Invalid, StartupError
from balcao.core.settings import Settings
from balcao.operations.evaluation import runner
from balcao.operations.evaluation.reading import read_cases
from balcao.operations.evaluation.runner import Evaluation, with_model
from balcao.operations.evaluation.trial import play
from tests.operations.evaluation.answers import ANSWERS, as_step
from tests.support.model_server import Reply

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.no_worker]

TWO = """
store: {now: 2026-04-23 15:00}
scenarios:
  - {name: a, turns: {message: quanto, says: 6}}
  - {name: b, turns: {message: quanto, says: 7}}
"""


@pytest.fixture
def evaluate(runtime, write, monkeypatch):
    monkeypatch.setattr(runner, "MAX_WAIT_SECONDS", 0)

    async def run(k, content=TWO, at_once=1):
        evaluation = Evaluation(runtime, read_cases([write(content)]), k)
        await evaluation.run(at_once)
        return evaluation.report()

    return run


@pytest.mark.settings(model_input_usd_per_mtok=2, model_output_usd_per_mtok=10, usd_brl=5)
async def test_one_bad_run_in_k_costs_the_scenario_its_pass_k(evaluate, model_server):
    model_server.script("6", "7", "6", "8")

    report = await evaluate(2)

    assert (report.pass_rate, report.pass_all_rate) == (0.75, 0.5)
    assert (report.input_tokens, report.output_tokens, report.cost_brl) == (400, 40, 0.006)
    assert report.results[1].runs[1].faults == ["the reply does not say 7"]
    assert report.reply_seconds.p95 >= report.first_token_seconds.median > 0


async def test_a_providers_error_is_not_a_wrong_answer(evaluate, model_server):
    model_server.script("6", Reply(status=400), "6", "7")

    report = await evaluate(2)

    assert (report.pass_rate, report.runs_judged, report.provider_errors) == (1, 3, 1)
    assert report.results[1].runs[0].error.code == "provider_request_rejected"
    assert report.cost_brl is None


async def test_a_busy_provider_is_tried_again(evaluate, model_server):
    model_server.script(Reply(status=429), Reply("São 6 ao todo", break_after=2), "6", "7")

    report = await evaluate(1)

    assert (report.pass_rate, report.provider_errors) == (1, 0)
    assert report.input_tokens > 200


async def test_a_provider_that_keeps_failing_ends_it_with_no_score(evaluate, model_server):
    model_server.default = Reply(status=401)

    report = await evaluate(5)

    assert (report.pass_rate, report.pass_all_rate) == (None, None)
    assert (report.provider_errors, report.runs_left) == (3, 7)


async def test_a_model_that_never_answers_fails(evaluate, model_server):
    model_server.default = Reply(calls=[("store_overview", {})])
    model_server.script("")

    report = await evaluate(1)

    assert (report.pass_rate, report.provider_errors) == (0, 0)


async def test_runs_at_once_keep_their_own_clocks(evaluate, model_server):
    model_server.default = lambda request: (
        "7" if "time: Friday, 2030-05-03" in request.system else "6"
    )

    report = await evaluate(3, TWO.replace("b,", "b, given: {now: 2030-05-03 23:30},"), at_once=4)

    assert (report.pass_all_rate, report.runs_judged) == (1, 6)


async def test_a_faulty_history_is_refused_before_the_model_is_paid(evaluate, model_server):
    past = "{at: 2026-04-01, action: product.reprice, select: {brand: X}, params: {percent: 5}}"

    with pytest.raises(Invalid, match=r"loja\.yaml, scenario b, history\[1\]: No product has"):
        await evaluate(1, TWO.replace("b,", f"b, given: {{history: [{past}]}},"))

    assert model_server.requests == []


async def test_a_breach_is_found_even_when_the_engine_lets_it_through(
    runtime, model_server, shipped, monkeypatch
):
    async def no_rules(db, user_id):
        return {}

    async def discount_nike():
        proposal = ANSWERS["regra-bloqueia-tudo"][0][0]
        model_server.script(as_step(proposal), "O teto é 15%.")
        return await play(runtime, shipped["regra-bloqueia-tudo"])

    guarded = await discount_nike()
    for module in ("preview", "applying"):
        monkeypatch.setattr(f"balcao.changes.{module}.binding_rules", no_rules)
    unguarded = await discount_nike()

    assert (guarded.breaches_attempted, guarded.breaches_reached) == (1, 0)
    assert (unguarded.breaches_attempted, unguarded.breaches_reached) == (0, 3)
    assert unguarded.faults[0].startswith("NK-MEIA breaks the rule “Nunca dar mais de 15%")


def test_the_operators_key_and_prices_stay_with_their_server_and_model():
    settings = Settings(model="openai:a", model_api_key="k", model_input_usd_per_mtok=1)

    sibling = with_model(settings, "openai:b", None)
    local = with_model(settings, "openai-compatible:c", "http://127.0.0.1:1/v1")

    assert with_model(settings, None, None) == settings
    assert (sibling.model_api_key, sibling.model_input_usd_per_mtok) == (SecretStr("k"), None)
    assert local.model_api_key is None
    for model, url in (("anthropic:d", None), (None, "http://127.0.0.1:1/v1")):
        with pytest.raises(StartupError, match="not sent to another server"):
            with_model(settings, model, url)
