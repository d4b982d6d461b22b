"""Looking after an installation: backups, health checks, the demo store and model evaluation."""
