cimport cython

from kibitz.mate.quick_proofs cimport quick_cause
from kibitz.mate.locked cimport attackable_by, is_locked
from kibitz.mate.reachability cimport Reachability
from kibitz.mate.search cimport HelpmateSearch, has_mated
from kibitz.mate.shorten cimport shorten
from kibitz.rules.arguments cimport valid_color, valid_number
from kibitz.rules.core cimport BoardCore
from kibitz.rules.move cimport shared_move
from kibitz.rules.position cimport Position, copy_of
from kibitz.rules.square_set cimport square_set

@cython.locals(search=HelpmateSearch)
cdef object _search(Position position, int winner, long long budget, bint chess960)
cdef Position _position_of(object board)
