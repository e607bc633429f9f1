"""How the host and a child process talk. Both sides import this package."""
