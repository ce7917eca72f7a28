"""Prostate MRI: volumes, segmentation and features. It needs the extra coregrade[mri]."""
