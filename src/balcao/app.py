"""The web application: every feature's routes over one runtime."""

from collections.abc import Callable
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from balcao.console.routing import show_not_found_page
from balcao.core.http import RequestContext, shape_errors
from balcao.core.monitoring import probes
from balcao.core.openapi import serve_api_docs
from balcao.core.routing import MAX_BODY_BYTES
from balcao.core.runtime import Runtime
from balcao.features import route_modules


def create_app(runtime: Runtime, *, stopping: Callable[[], bool] = lambda: False) -> ASGIApp:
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
    app.include_router(probes(runtime, stopping))
    for module in route_modules():
        app.routes.extend(module.router.routes)  # `include_router` would build each one again.
    return RequestContext(app)
