"""Direct upload: a signed URL takes the bytes, and a second call turns them into something."""
