"""The one way to erase something from every place that holds it, with a receipt."""
