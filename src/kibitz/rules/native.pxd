from kibitz.rules.constants cimport Bitboard, MoveCode

cdef extern from * nogil:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int kibitz_lowest(unsigned long long squares) {
        unsigned long square;
        _BitScanForward64(&square, squares);
        return (int)square;
    }
    static __inline int kibitz_highest(unsigned long long squares) {
        unsigned long square;
        _BitScanReverse64(&square, squares);
        return (int)square;
    }
    #ifdef _M_ARM64
    #define kibitz_popcount(squares) ((int)_CountOneBits64(squares))
    #else
    #define kibitz_popcount(squares) ((int)__popcnt64(squares))
    #endif
    #else
    #define kibitz_lowest(squares) __builtin_ctzll(squares)
    #define kibitz_highest(squares) (63 - __builtin_clzll(squares))
    #define kibitz_popcount(squares) __builtin_popcountll(squares)
    #endif
    #define kibitz_bit(square) (1ULL << (square))
    #define kibitz_multiply(left, right) ((unsigned long long)(left) * (unsigned long long)(right))
    """
    MoveCode* NO_LIST "NULL"
    Bitboard bit "kibitz_bit" (int square)
    int lowest "kibitz_lowest" (Bitboard squares)
    int highest "kibitz_highest" (Bitboard squares)
    int popcount "kibitz_popcount" (Bitboard squares)
    Bitboard multiply "kibitz_multiply" (Bitboard left, Bitboard right)

cdef extern from *:
    """
    #define kibitz_words(buffer) ((unsigned long long *)PyByteArray_AS_STRING(buffer))
    #define kibitz_ascii_codes(text) ((const unsigned char *)PyUnicode_DATA(text))
    static CYTHON_INLINE PyObject *kibitz_ascii_text(const char *codes, Py_ssize_t length) {
        PyObject *text = PyUnicode_New(length, 127);
        if (text) memcpy(PyUnicode_1BYTE_DATA(text), codes, (size_t)length);
        return text;
    }
    static CYTHON_INLINE PyObject *kibitz_own_method(PyObject *heir, PyObject *method) {
        if (!Py_IS_TYPE(method, &PyMethodDescr_Type) || !PyType_Check(heir)
            || !PyType_IsSubtype((PyTypeObject *)heir, PyDescr_TYPE(method)))
            return Py_NewRef(method);
        return PyDescr_NewMethod((PyTypeObject *)heir, ((PyMethodDescrObject *)method)->d_method);
    }
    """
    Bitboard* words "kibitz_words" (bytearray buffer)
    const unsigned char* ascii_codes "kibitz_ascii_codes" (str text)
    bint is_ascii "PyUnicode_IS_ASCII" (str text)
    int letter_size "PyUnicode_KIND" (str text)
    void* letters_of "PyUnicode_DATA" (str text)
    int letter_at "PyUnicode_READ" (int size, void* letters, Py_ssize_t at)
    str ascii_text "kibitz_ascii_text" (const char* codes, Py_ssize_t length)
    object own_method "kibitz_own_method" (object subclass, object method)
    int check_signals "PyErr_CheckSignals" () except -1
