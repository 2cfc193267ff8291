"""Events as short films: each event becomes beats, and the reel runs them."""
