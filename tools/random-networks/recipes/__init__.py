"""What a random network is made of. Each module enters its recipes in the table."""

from . import elements, integers, movements, norms, windows
from .table import RECIPES

__all__ = ["RECIPES", "elements", "integers", "movements", "norms", "windows"]
