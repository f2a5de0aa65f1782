"""The card table."""

from .answer_board import AnswerBoard
from .antics import Antics
from .banner import Banner
from .bench import Manner, SeatBench, bench_in, draw_bench, draw_bubble, draw_legs, draw_snail
from .hand_board import HandBoard
from .table_board import TUMBLE, TableBoard
from .table_layout import Needs, clockwise
