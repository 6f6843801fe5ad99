"""PDF. `text_layer` yields runs of placed text, and the later steps work on those whatever their source."""
