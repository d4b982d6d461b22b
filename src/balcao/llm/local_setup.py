"""Downloads the local embedding model and converts it to int8.

It runs as a process of its own, so that the memory which the conversion takes is given back.
Progress goes to standard error, and the cause of a failure to standard output.
"""

import json
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import httpx2
import numpy as np
from ctranslate2.specs import Activation, TransformerEncoderModelSpec, TransformerEncoderSpec
from ctranslate2.specs.common_spec import EmbeddingsMerge
from filelock import FileLock
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

Convert = Callable[[Path, Path], None]


def fill_dense(spec: Any, weights: dict[str, Any], *names: str) -> None:
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])


def _fill_norm(spec: Any, weights: dict[str, Any], name: str) -> None:
    spec.gamma = weights[f"{name}.LayerNorm.weight"]
    spec.beta = weights[f"{name}.LayerNorm.bias"]


def bert_encoder(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    words, token_types = encoder.embeddings
    words.weight = weights["embeddings.word_embeddings.weight"]
    token_types.weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    _fill_norm(encoder.layernorm_embedding, weights, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        projections = [f"{at}.attention.self.{part}" for part in ("query", "key", "value")]
        fill_dense(layer.self_attention.linear[0], weights, *projections)
        fill_dense(layer.self_attention.linear[1], weights, f"{at}.attention.output.dense")
        _fill_norm(layer.self_attention.layer_norm, weights, f"{at}.attention.output")
        fill_dense(layer.ffn.linear_0, weights, f"{at}.intermediate.dense")
        fill_dense(layer.ffn.linear_1, weights, f"{at}.output.dense")
        _fill_norm(layer.ffn.layer_norm, weights, f"{at}.output")
    return encoder


def save_encoder(spec: Any, config: dict[str, Any], target: Path) -> None:
    # The encoder is given token ids, so its vocabulary only has to be the right size.
    spec.register_vocabulary([str(id) for id in range(config["vocab_size"])])
    spec.config.unk_token = "3"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(exist_ok=True)
    spec.save(str(target))


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    encoder = bert_encoder(config, load_file(source / "model.safetensors"))
    save_encoder(TransformerEncoderModelSpec(encoder), config, target)
    shutil.copy(source / "tokenizer.json", target)


def _install(name: str, folder: Path, what: str, files: Sequence[str], convert: Convert) -> None:
    """Put the model in `folder`, which appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if folder.exists():
            return
        download = Path(f"{folder}.download")
        print(f"Downloading the {what} {name}, once.", file=sys.stderr)
        for file in files:
            hf_hub_download(name, file, local_dir=download)
        print("Converting it for this computer.", file=sys.stderr)
        convert(download, download / "converted")
        (download / "converted").rename(folder)
        shutil.rmtree(download)


def main(what: str, files: Sequence[str], convert: Convert) -> None:
    """The arguments are the model's name on the hub and the folder to put it in."""
    try:
        _install(sys.argv[1], Path(sys.argv[2]), what, files, convert)
    except (OSError, httpx2.HTTPError) as error:
        print(str(error.__cause__ or error).strip().partition("\n")[0])
        sys.exit(1)


if __name__ == "__main__":
    main("search model (480 MB)", ("config.json", "tokenizer.json", "model.safetensors"), _convert)
