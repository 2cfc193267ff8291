"""What a host and its seats say to each other, whether they share a process or a network."""
