"""A small chat model from Hugging Face, converted once to llama.cpp's format and cached."""

import json
from functools import cache

import gguf
import ml_dtypes  # noqa: F401 - teaches numpy the bfloat16 in which the weights come
import numpy as np
from filelock import FileLock
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from balcao.core.settings import Settings

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"


def _json(file):
    with open(hf_hub_download(NAME, file), "rb") as opened:
        return json.load(opened)


@cache
def _tokenizer():
    return Tokenizer.from_file(hf_hub_download(NAME, "tokenizer.json")).compile()


def count_tokens(text):
    return len(_tokenizer().encode(text, add_special_tokens=False))


def _add_shape(writer, config):
    heads = config["num_attention_heads"]
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer, config):
    tokenizer = _json("tokenizer.json")
    by_id = {id: token for token, id in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[id] for id in range(len(by_id))])
    writer.add_token_types(kinds)
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_json("tokenizer_config.json")["chat_template"])


def _add_weights(writer, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    for name, weight in load_file(hf_hub_download(NAME, "model.safetensors")).items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring rows; the original pairs each head's two halves.
            order = np.arange(len(weight)).reshape(-1, 2, half_head).transpose(0, 2, 1)
            weight = weight[order.ravel()]
        kind = np.float32 if weight.ndim == 1 else np.float16
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weight.astype(kind))


def gguf_path():
    path = Settings().cache_dir / "tests" / "SmolLM2-135M-Instruct.gguf"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            config, draft = _json("config.json"), path.with_suffix(".new")
            writer = gguf.GGUFWriter(draft, "llama")
            for add in (_add_shape, _add_tokenizer, _add_weights):
                add(writer, config)
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.write_tensors_to_file()
            writer.close()
            draft.rename(path)
    return path
