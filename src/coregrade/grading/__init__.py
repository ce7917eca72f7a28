"""The area filter and measurements, on label maps."""
