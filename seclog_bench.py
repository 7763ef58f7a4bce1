"""SecLog-Bench: name the attack stage in a window of evidence. Table schemas and `load()`."""

import pyarrow as pa
