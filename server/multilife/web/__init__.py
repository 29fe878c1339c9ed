"""HTTP routes, the socket endpoint and the uvicorn set-up."""
