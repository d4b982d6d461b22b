"""Downloads the reranking model and converts it to int8, as `local_setup` does for embeddings."""

import json
from pathlib import Path

import numpy as np
from ctranslate2.specs import Activation, TransformerEncoderModelSpec
from safetensors.numpy import load_file

from balcao.llm.local_setup import bert_encoder, fill_dense, main, save_encoder

_POSITIONS = "embeddings.position_embeddings.weight"


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    saved = load_file(source / "model.safetensors")
    weights = {name.removeprefix("roberta."): weight for name, weight in saved.items()}
    # XLM-RoBERTa numbers its positions from just after the padding token's id.
    weights[_POSITIONS] = weights[_POSITIONS][config["pad_token_id"] + 1 :]
    spec = TransformerEncoderModelSpec(
        bert_encoder(config, weights), pooling_layer=True, pooling_activation=Activation.Tanh
    )
    fill_dense(spec.pooler_dense, weights, "classifier.dense")
    save_encoder(spec, config, target)
    head = "classifier.out_proj"
    np.savez(target / "head.npz", weight=weights[f"{head}.weight"], bias=weights[f"{head}.bias"])


if __name__ == "__main__":
    main("reranking model (470 MB)", ("config.json", "model.safetensors"), _convert)
