"""HTTP routes. Each checks who asks, and calls `service`."""
