"""What a child process gives up before it runs anybody's code."""
