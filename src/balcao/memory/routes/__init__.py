from fastapi import APIRouter

from balcao.memory.routes import business, entries

router = APIRouter()
router.include_router(business.router)
router.include_router(entries.router)
