cimport cython

from kibitz.engine.human.feature_rows cimport FeatureRows

cpdef enum:
    POSITION_FEATURES = 2688
    MOVE_FEATURES = 5330
    POSITION_WIDTH = 128
    MOVE_WIDTH = 64
    HIDDEN_WIDTH = 32
    CONTEXT_WIDTH = 2 * MOVE_WIDTH + HIDDEN_WIDTH

cdef enum:
    _MOVE_ROWS = POSITION_FEATURES * POSITION_WIDTH
    _CONTEXT_LAYER = _MOVE_ROWS + MOVE_FEATURES * MOVE_WIDTH
    _HIDDEN_LAYER = _CONTEXT_LAYER + (POSITION_WIDTH + 1) * CONTEXT_WIDTH
    _WEIGHT_COUNT = _HIDDEN_LAYER + (MOVE_WIDTH + 1) * HIDDEN_WIDTH

@cython.final
cdef class Network:
    cdef float _weights[_WEIGHT_COUNT]

    @cython.locals(position=float[POSITION_WIDTH], context=float[CONTEXT_WIDTH], row=int)
    cpdef list logits(self, FeatureRows rows)

    @cython.locals(move=float[MOVE_WIDTH], hidden=float[HIDDEN_WIDTH], logit=float, at=int)
    cdef float _logit(self, FeatureRows rows, int row, float* context) noexcept
    @cython.locals(index=int)
    cdef void _sum_features(
        self, FeatureRows rows, int row, int matrix, float* total, int width
    ) noexcept
    cdef void _layer(self, int matrix, float* inputs, int count, float* outputs, int width) noexcept
    cdef void _add_row(self, int start, float factor, float* total, int width) noexcept
