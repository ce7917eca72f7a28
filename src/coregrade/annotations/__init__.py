"""What people have labelled: outlines from QuPath, ASAP and ImageScope, masks, patches and public data sets."""
