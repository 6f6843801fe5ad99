"""The status and body with which each provider refuses a request."""

from dataclasses import dataclass, field, replace

BILLING = "You exceeded your current quota, please check your plan and billing details."
NO_SUCH_MODEL = "The model `{model}` does not exist or you do not have access to it."
TOO_LONG = "This model's maximum context length is {limit} tokens. However, you requested {tokens} tokens."
INVALID = "invalid_request_error"


@dataclass(frozen=True)
class Fault:
    status: int
    code: str | None
    message: str
    type: str | None = None
    param: str | None = None
    details: dict = field(default_factory=dict)


BY_PROVIDER = {
    "dashscope": {
        "bad_key": Fault(401, "invalid_api_key", "Incorrect API key provided.", INVALID),
        "no_quota": Fault(
            400, "Arrearage", "Access denied, please make sure your account is in good standing."
        ),
        "free_tier_spent": Fault(
            403, "AllocationQuota.FreeTierOnly", "The free tier of the model has been exhausted."
        ),
        "bill_overdue": Fault(429, "PostpaidBillOverdue", "The postpaid bill is overdue."),
        "throttled": Fault(429, "limit_requests", "You exceeded your current requests list."),
        # The very words with which OpenAI says that the money has run out. Here they pass within a minute.
        "throttled_by_tokens": Fault(429, "insufficient_quota", BILLING),
        "context": Fault(
            400, "invalid_parameter_error", "Range of input length should be [1, {limit}]", INVALID
        ),
        "filter": Fault(
            400, "data_inspection_failed", "Input or output data may contain inappropriate content."
        ),
        "no_model": Fault(404, "model_not_found", NO_SUCH_MODEL, INVALID),
        "no_tools": Fault(400, "invalid_parameter_error", "The tool call is not supported.", INVALID),
        "down": Fault(500, "internal_error", "An internal error has occured, please try again later."),
    },
    "deepseek": {
        "bad_key": Fault(
            401,
            INVALID,
            "Authentication Fails, Your api key: ****{key_tail} is invalid",
            "authentication_error",
        ),
        "no_quota": Fault(402, INVALID, "Insufficient Balance", "unknown_error"),
        "throttled": Fault(429, INVALID, "Rate Limit Reached", "rate_limit_error"),
        "context": Fault(400, INVALID, TOO_LONG),
        "filter": Fault(400, INVALID, "Content Exists Risk"),
        "no_model": Fault(
            400,
            INVALID,
            "The supported API model names are deepseek-flash, deepseek-v4-pro, but you passed {model}.",
        ),
        "down": Fault(503, "service_unavailable_error", "Server Overloaded"),
    },
    "ollama": {
        "throttled": Fault(
            503, None, "server busy, please try again.  maximum pending requests exceeded", "api_error"
        ),
        "no_model": Fault(404, None, 'model "{model}" not found, try pulling it first', "not_found_error"),
        "no_tools": Fault(400, None, "registry.ollama.ai/library/{model} does not support tools", INVALID),
        "down": Fault(500, None, "llama runner process has terminated", "api_error"),
    },
    "llamacpp": {
        "bad_key": Fault(401, None, "Invalid API Key", "authentication_error"),
        "context": Fault(
            400,
            None,
            "request ({tokens} tokens) exceeds the available context size ({limit} tokens), "
            "try increasing it",
            "exceed_context_size_error",
        ),
        "no_tools": Fault(500, None, "tools param requires --jinja flag", "server_error"),
        "no_embeddings": Fault(
            501,
            None,
            "This server does not support embeddings. Start it with `--embeddings`",
            "not_supported_error",
        ),
        "no_rerank": Fault(
            501,
            None,
            "This server does not support reranking. Start it with `--reranking`",
            "not_supported_error",
        ),
        "down": Fault(503, None, "Loading model", "unavailable_error"),
    },
    "vllm": {
        "bad_key": Fault(401, None, "Unauthorized"),
        "context": Fault(400, None, TOO_LONG, "BadRequestError"),
        "no_model": Fault(404, None, "The model `{model}` does not exist.", "NotFoundError"),
        "no_tools": Fault(
            400,
            None,
            '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set',
            "BadRequestError",
        ),
        "down": Fault(500, None, "EngineCore encountered an issue.", "InternalServerError"),
    },
    "openai": {
        "bad_key": Fault(401, "invalid_api_key", "Incorrect API key provided: sk-****{key_tail}.", INVALID),
        "no_quota": Fault(429, "insufficient_quota", BILLING),
        "throttled": Fault(429, "rate_limit_exceeded", "Rate limit reached for {model}.", "requests"),
        "context": Fault(400, "context_length_exceeded", TOO_LONG, INVALID, "messages"),
        "filter": Fault(
            400,
            "invalid_prompt",
            "Your prompt was flagged as potentially violating our usage policy.",
            INVALID,
        ),
        "no_model": Fault(404, "model_not_found", NO_SUCH_MODEL, INVALID),
        "down": Fault(500, None, "The server had an error while processing your request.", "server_error"),
    },
}

FAULTS = {name: (*faults, "hang") for name, faults in BY_PROVIDER.items()}

DASHSCOPE_NATIVE_CODES = {
    "invalid_api_key": "InvalidApiKey",
    "limit_requests": "Throttling.RateQuota",
    "insufficient_quota": "Throttling.AllocationQuota",
    "invalid_parameter_error": "InvalidParameter",
    "data_inspection_failed": "DataInspectionFailed",
    "model_not_found": "ModelNotFound",
    "internal_error": "InternalError",
}


def documented(name, kind, *, limit, tokens, model="", key_tail=""):
    fault = BY_PROVIDER[name][kind]
    return replace(
        fault,
        message=fault.message.format(limit=limit, tokens=tokens, model=model, key_tail=key_tail),
        details={"n_prompt_tokens": tokens, "n_ctx": limit}
        if (name, kind) == ("llamacpp", "context")
        else {},
    )


def invalid(name, message):
    code = {"dashscope": "invalid_parameter_error", "deepseek": INVALID}.get(name)
    return Fault(400, code, message, "BadRequestError" if name == "vllm" else INVALID)


def error_body(name, route, fault):
    if name == "dashscope" and route == "rerank":
        code = DASHSCOPE_NATIVE_CODES.get(fault.code, fault.code)
        return {"code": code, "message": fault.message, "request_id": "stand-in"}
    if name == "vllm" and fault.status == 401:
        return {"error": fault.message}
    error = {"message": fault.message, "type": fault.type or fault.code}
    if name == "llamacpp":
        return {"error": error | {"code": fault.status} | fault.details}
    error |= {"param": fault.param, "code": fault.status if name == "vllm" else fault.code}
    return {"error": error} | ({"request_id": "stand-in"} if name == "dashscope" else {})
