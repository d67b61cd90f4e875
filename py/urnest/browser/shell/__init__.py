"""The shell: MicroPython on the main thread. It carries events to the engine and HTML back, and knows no puzzle.

MicroPython has no `typing`, and ignores annotations.
"""
