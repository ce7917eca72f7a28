"""The Celery app, and the workers that grade one slide for each task."""
