"""Looking after an installation: backups and health checks."""
