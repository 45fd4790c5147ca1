"""A run leaves a recording, and every view is a picture of a recording at one step."""
