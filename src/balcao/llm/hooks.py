from balcao.core.runtime import Runtime, warming_up
from balcao.llm.language import load_libraries
from balcao.llm.local import load_local_embedder, model_folder
from balcao.llm.reranker import install_in_background, is_wanted
from balcao.llm.targets import installation_target


@warming_up.connect
async def prepare_models(runtime: Runtime) -> None:
    if target := installation_target(runtime.settings):
        await load_libraries([target])
    if runtime.settings.embedding == "local":
        # A failed download should stop the first start. After that, the first search loads it.
        if not model_folder(runtime.settings).exists():
            await load_local_embedder(runtime.settings)
        if is_wanted(runtime.settings):
            install_in_background(runtime.settings)
