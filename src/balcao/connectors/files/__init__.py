"""Product and order exports in, and confirmed changes out as files that a platform imports."""
