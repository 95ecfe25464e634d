cdef extern from * nogil:
    """
    #define kibitz_from_sq(move) ((int)(move) & 63)
    #define kibitz_to_sq(move) ((int)(move) >> 6 & 63)
    #define kibitz_from_to(move) ((int)(move) & 4095)
    #define kibitz_promotion_type(move) ((int)(move) >> 12 & 7)
    #define kibitz_encode_move(origin, target) ((int)(origin) | (int)(target) << 6)
    #define kibitz_encode_promotion(origin, target, piece_type) \\
        (kibitz_encode_move(origin, target) | (int)(piece_type) << 12)
    """
    int from_sq "kibitz_from_sq" (int move)
    int to_sq "kibitz_to_sq" (int move)
    int from_to "kibitz_from_to" (int move)
    int promotion_type "kibitz_promotion_type" (int move)
    int encode_move "kibitz_encode_move" (int origin, int target)
    int encode_promotion "kibitz_encode_promotion" (int origin, int target, int piece_type)
