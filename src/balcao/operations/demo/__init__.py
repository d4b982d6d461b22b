"""An invented store, to try Balcão on before connecting a real one."""
