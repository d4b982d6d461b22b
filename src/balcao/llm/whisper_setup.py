"""Downloads a Whisper model and converts it to int8, in a process of its own."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

from balcao.llm.local_setup import fill_dense, main

_FILES = (
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    "tokenizer.json",
    "model.safetensors",
)


def _fill_norm(spec: Any, weights: dict[str, Any], name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _fill_attention(spec: Any, weights: dict[str, Any], at: str, *groups: str) -> None:
    """Each group names, by their letters, the projections that are joined into one."""
    weights[f"{at}.k_proj.bias"] = np.zeros_like(weights[f"{at}.q_proj.bias"])
    for linear, letters in zip(spec.linear, groups, strict=False):
        fill_dense(linear, weights, *(f"{at}.{letter}_proj" for letter in letters))
    fill_dense(spec.linear[-1], weights, f"{at}.out_proj")
    _fill_norm(spec.layer_norm, weights, f"{at}_layer_norm")


def _fill_half(spec: Any, weights: dict[str, Any], half: str) -> None:
    spec.position_encodings.encodings = weights[f"model.{half}.embed_positions.weight"]
    _fill_norm(spec.layer_norm, weights, f"model.{half}.layer_norm")
    for number, layer in enumerate(spec.layer):
        at = f"model.{half}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{at}.self_attn", "qkv")
        if half == "decoder":
            _fill_attention(layer.attention, weights, f"{at}.encoder_attn", "q", "kv")
        fill_dense(layer.ffn.linear_0, weights, f"{at}.fc1")
        fill_dense(layer.ffn.linear_1, weights, f"{at}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _convert(source: Path, target: Path) -> None:
    config, generation, sound, tokenizer = (
        json.loads((source / name).read_bytes()) for name in _FILES[:4]
    )
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_half(spec.encoder, weights, "encoder")
    _fill_half(spec.decoder, weights, "decoder")
    fill_dense(spec.encoder.conv1, weights, "model.encoder.conv1")
    fill_dense(spec.encoder.conv2, weights, "model.encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    tokens = {id: token for token, id in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    spec.register_vocabulary([tokens[id] for id in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(exist_ok=True)
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
    np.save(target / "mel_filters.npy", np.array(sound["mel_filters"], dtype=np.float32))


if __name__ == "__main__":
    main("voice model", _FILES, _convert)
