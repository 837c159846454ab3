"""What is true of the problem: golden files, and an oracle that shares no code with the ports."""
