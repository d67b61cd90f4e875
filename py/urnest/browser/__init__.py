"""The only code that talks to the browser: the worker's entry, and the shell on the main thread."""
