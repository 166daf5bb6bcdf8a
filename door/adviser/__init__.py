"""Gets the coach's odds without holding anyone up: a worker process, and a cache on disk."""
