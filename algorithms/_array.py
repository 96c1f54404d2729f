"""The array types. Importing this imports NumPy, so a plain solve does it only for type checks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

AnyArray = NDArray[np.integer[Any]]
Array = NDArray[np.int64]
