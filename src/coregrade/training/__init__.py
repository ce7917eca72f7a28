"""Train either network from labelled slides, and end with a bundle."""
