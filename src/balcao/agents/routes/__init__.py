from fastapi import APIRouter

from balcao.agents.routes import agents, contacts, executions, learning, skills

router = APIRouter()
for module in (agents, contacts, executions, learning, skills):
    router.include_router(module.router)
