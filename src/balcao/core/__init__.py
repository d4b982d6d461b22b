"""What every feature stands on: settings, database, jobs, files, errors and translations."""
