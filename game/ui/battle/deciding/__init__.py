"""What a click means. It asks the view what is legal, and draws nothing."""
