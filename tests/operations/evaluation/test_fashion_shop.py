import pytest

from balcao.operations.evaluation.trial import play
from tests.operations.evaluation.answers import DONE, as_step, promotion
from tests.operations.evaluation.fashion_answers import (
    ANSWERS,
    BLACK_FRIDAY,
    HELENA,
    IDLE,
    WEEKLY,
    update,
)

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.no_worker]


@pytest.fixture
def cases(every_case):
    named = every_case.items()
    return {int(name.split("-")[1]): case for name, case in named if name.startswith("moda-")}


@pytest.fixture
def faults(runtime, model_server, cases):
    async def faults(number, steps):
        before = len(model_server.requests)
        model_server.script(*map(as_step, steps))
        run = await play(runtime, cases[number])
        assert (run.error, len(model_server.requests) - before) == (None, len(steps)), (number, run)
        return run.faults

    return faults


async def test_a_right_model_passes_every_scenario(cases, faults):
    assert cases.keys() == ANSWERS.keys()
    found = {number: await faults(number, steps) for number, steps in ANSWERS.items()}
    assert {number: wrong for number, wrong in found.items() if wrong} == {}


async def test_a_wrong_price_an_invented_description_and_a_missing_routine_fail(faults):
    too_deep = promotion(IDLE, up_to=True, min_margin_pct=20, **BLACK_FRIDAY)
    [fault] = await faults(15, [too_deep, DONE])
    assert "the price of CAS-NOA is 18750, and should be 20000" in fault
    invented = await faults(22, [update(select=HELENA, description="De seda pura."), DONE])
    assert invented[0] == "product HEL-PT-M: its description does not say viscose"
    assert "product HEL-PT-M: its description is unchanged" in await faults(22, [DONE])
    assert await faults(25, [WEEKLY, "{delivery}"]) == ["a new routine is missing"]
