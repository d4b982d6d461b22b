"""The routes with which a platform mirrors its data here and learns of confirmed changes."""
