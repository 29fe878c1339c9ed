"""Unsigned LEB128: seven bits a byte, lowest first, with the top bit set on all but the last."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife.life.native import native


def encode(numbers: ArrayLike) -> bytes:
    return _encode(np.asarray(numbers, np.int64)).tobytes()


def encode_few(*numbers: int) -> bytes:
    """For a frame's head, where calling a kernel would cost more than the work."""
    out = bytearray()
    for number in numbers:
        while number > 127:
            out.append(number & 127 | 128)
            number >>= 7
        out.append(number)
    return bytes(out)


def decode(data: bytes) -> NDArray[np.int64]:
    return _decode(np.frombuffer(data, np.uint8))


@native
def _encode(numbers: NDArray[np.int64]) -> NDArray[np.uint8]:
    out = np.empty(9 * len(numbers), np.uint8)
    n = 0
    for number in numbers:
        while number > 127:
            out[n] = number & 127 | 128
            number >>= 7
            n += 1
        out[n] = number
        n += 1
    return out[:n]


@native
def _decode(data: NDArray[np.uint8]) -> NDArray[np.int64]:
    numbers = np.zeros(len(data), np.int64)
    n = shift = 0
    for byte in data:
        numbers[n] |= np.int64(byte & 127) << shift
        shift += 7
        if byte < 128:
            n += 1
            shift = 0
    return numbers[:n]
