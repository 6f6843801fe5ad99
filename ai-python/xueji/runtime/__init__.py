"""What every feature stands on: settings, errors, the database, jobs, streams and graphs."""
