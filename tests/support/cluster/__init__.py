"""An installation made of real processes on loopback, for tests and benchmarks to break."""
