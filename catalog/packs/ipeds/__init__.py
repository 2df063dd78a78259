"""IPEDS, the US college census, published by the National Center for Education Statistics."""
