"""What a process counts for Prometheus. Every label's values are names from our own code."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 120)

REQUESTS = Counter("balcao_requests", "Requests that have ended.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "balcao_request_seconds", "Time to a reply's headers.", ["method", "route"], buckets=_SECONDS
)
TURNS = Counter("balcao_turns", "Turns that have ended, as `done` or an error's code.", ["outcome"])
TURNS_RUNNING = Gauge("balcao_turns_running", "Turns under way.")
MODEL_TOKENS = Counter("balcao_model_tokens", "Tokens used at providers.", ["purpose", "direction"])
JOBS = Counter("balcao_jobs", "Runs of jobs that have ended.", ["name", "outcome"])
JOBS_RUNNING = Gauge("balcao_jobs_running", "Jobs under way.")
JOB_SECONDS = Histogram("balcao_job_seconds", "Time that a run took.", ["name"], buckets=_SECONDS)
FAILURES = Counter("balcao_failures", "Failed jobs, outages and internal errors.", ["code"])
