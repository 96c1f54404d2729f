"""Python that runs in the page, under Pyodide. The build also runs the recorders."""
