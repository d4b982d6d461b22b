"""An OpenAPI document and a page for each API, served with no CDN."""

from functools import cache
from importlib.metadata import distribution
from typing import Any, Literal

from fastapi import FastAPI
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.openapi.utils import get_openapi
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.routing import iter_route_contexts
from fastapi.staticfiles import StaticFiles

from balcao.core.routing import VENDDOR_PREFIX

Vendor = Literal["venddor", "botozap"]
TITLES = {"venddor": "Balcão: Venddor Intelligence API", "botozap": "Balcão: BotoZap API"}


def serve_api_docs(app: FastAPI) -> None:
    assets = distribution("swagger-ui-py").locate_file("swagger_ui/static")
    app.mount("/docs/assets", StaticFiles(directory=str(assets)))

    @cache
    def describe(vendor: Vendor) -> dict[str, Any]:
        routes = [
            route
            for route in iter_route_contexts(app.routes)
            if (route.path or "").startswith(VENDDOR_PREFIX) == (vendor == "venddor")
        ]
        return get_openapi(title=TITLES[vendor], version=app.version, routes=routes)

    @app.get("/docs", include_in_schema=False)
    def first_page() -> RedirectResponse:
        return RedirectResponse("/docs/venddor")

    @app.get("/docs/{vendor}/openapi.json", include_in_schema=False)
    def document(vendor: Vendor) -> dict[str, Any]:
        return describe(vendor)

    @app.get("/docs/{vendor}", include_in_schema=False)
    def page(vendor: Vendor) -> HTMLResponse:
        return get_swagger_ui_html(
            openapi_url=f"/docs/{vendor}/openapi.json",
            title=TITLES[vendor],
            swagger_js_url="/docs/assets/swagger-ui-bundle.js",
            swagger_css_url="/docs/assets/swagger-ui.css",
            swagger_favicon_url="/docs/assets/favicon-32x32.png",
            swagger_ui_parameters={"validatorUrl": None},
        )
