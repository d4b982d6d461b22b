from balcao.core.runtime import Runtime, warming_up
from balcao.llm.language import load_libraries
from balcao.llm.targets import installation_target


@warming_up.connect
async def load_models(runtime: Runtime) -> None:
    if target := installation_target(runtime.settings):
        await load_libraries([target])
    if runtime.settings.embedding == "local":
        from balcao.llm.local import load_local_embedder
        from balcao.llm.reranker import install_in_background, is_wanted

        await load_local_embedder(runtime.settings)
        if is_wanted(runtime.settings):
            install_in_background(runtime.settings)
