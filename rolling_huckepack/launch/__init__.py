"""What the command `rolling-huckepack` starts: JupyterLab, the app, and the doctor. None of it is public."""
