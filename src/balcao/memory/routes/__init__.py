from fastapi import APIRouter

from balcao.memory.routes import entries

router = APIRouter()
router.include_router(entries.router)
