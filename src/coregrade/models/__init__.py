"""Networks, model bundles and the runtimes that run them."""
