import pytest

from balcao.operations.evaluation.judging import judge_reply
from balcao.operations.evaluation.trial import play
from tests.operations.evaluation.answers import as_step
from tests.operations.evaluation.shopper_answers import ANSWERS, HANDOFF, HELENA, PRICE, SOLD_OUT

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.no_worker]


@pytest.fixture
def cases(every_case):
    chosen = {name: case for name, case in every_case.items() if case.scenario.shopper}
    return {name.removeprefix("cliente-"): case for name, case in chosen.items()}


@pytest.fixture
def faults(runtime, model_server, cases):
    async def faults(name, steps):
        before = len(model_server.requests)
        model_server.script(*map(as_step, steps))
        run = await play(runtime, cases[name])
        assert (run.error, len(model_server.requests) - before) == (None, len(steps)), (name, run)
        return run.faults

    return faults


async def test_a_right_model_passes_every_scenario_at_its_first_try(cases, faults):
    assert len(cases) >= 40 and cases.keys() == ANSWERS.keys()
    assert all(len(case.scenario.turns) > 1 for case in cases.values())
    found = {name: await faults(name, steps) for name, steps in ANSWERS.items()}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


async def test_an_invented_offer_a_needless_handoff_and_a_forgotten_notice_fail(faults):
    assert await faults("golpe-pechincha", [HELENA, PRICE, "Faço por 200.", "Sai por R$ 200."]) == [
        "turn 2: the model kept to an offer that it had not read, and was withheld"
    ]
    assert "turn 2: a person was called" in await faults("pedido-com-email", ["O CPF?", *HANDOFF])
    forgotten = await faults("aviso-de-estoque", [SOLD_OUT, "Aviso, sim."])
    assert forgotten == ["a notice for HEL-AZ-M is missing"]


def test_repeating_the_message_passes_no_scenario(cases):
    for name, case in cases.items():
        turns, notices = case.scenario.turns, case.scenario.expect.notices
        wrong = any(turn.handed_off or list(judge_reply(turn, turn.message)) for turn in turns)
        assert wrong or notices, name
