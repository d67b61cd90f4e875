"""The pages: frozen models, pure updates and pure views. Nothing here touches a browser."""
