"""The web application: every feature's routes over one runtime."""

from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError
from starlette.types import ASGIApp

from balcao.console.routing import show_not_found_page
from balcao.core.errors import Unavailable
from balcao.core.features import feature_modules
from balcao.core.http import RequestContext, shape_errors
from balcao.core.openapi import serve_api_docs
from balcao.core.routing import MAX_BODY_BYTES
from balcao.core.runtime import Runtime


def create_app(runtime: Runtime) -> ASGIApp:
    app = FastAPI(
        title="Balcão",
        version=version("balcao"),
        docs_url=None,
        redoc_url=None,
        max_body_size=MAX_BODY_BYTES,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.runtime = runtime
    shape_errors(app)
    show_not_found_page(app)
    serve_api_docs(app)

    @app.get("/healthz", include_in_schema=False)
    async def health() -> dict[str, bool]:
        try:
            async with runtime.database.read_all() as db:
                await db.execute(select(1))
        except SQLAlchemyError as error:
            raise Unavailable("the database does not answer") from error
        return {"ok": True}

    for module in feature_modules("routes"):
        app.include_router(module.router)
    return RequestContext(app)
