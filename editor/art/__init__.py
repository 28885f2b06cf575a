"""Pictures, drawings and fonts: what there is, and each as lines and fills."""
