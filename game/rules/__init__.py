"""The rules: an ECS world, the actions that change it, the events that tell of it, and each side's view of it."""
