"""The models that the console and the documentation suggest. No other place chooses one."""

from balcao.llm.models import Provider

SUGGESTED: dict[Provider, str] = {
    "openai": "gpt-6.1-terra",
    "anthropic": "claude-sonnet-5-6",
    "google": "gemini-3.8-flash",
}
