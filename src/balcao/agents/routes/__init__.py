from fastapi import APIRouter

from balcao.agents.routes import agents, contacts, skills

router = APIRouter()
for module in (agents, contacts, skills):
    router.include_router(module.router)
