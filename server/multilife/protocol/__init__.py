"""The types of the JSON that the server sends. The OpenAPI page and the client's types follow."""
