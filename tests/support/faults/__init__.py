"""Breaks a busy installation again and again, then checks what it promised its clients."""
