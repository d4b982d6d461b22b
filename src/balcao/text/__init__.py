"""Working with text, with no database: search terms, numbers, redaction and document readers."""
