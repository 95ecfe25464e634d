cpdef int valid_square(object square) except -1
cpdef int valid_piece_type(object piece_type) except -1
cpdef int valid_color(object color) except -1
cpdef int valid_number(object value, int least, int most, str what) except -1
cpdef str valid_text(object text, str what)
