from fastapi import APIRouter

from balcao.widget.routes import keys, public

router = APIRouter()
router.include_router(keys.router)
router.include_router(public.router, include_in_schema=False)
