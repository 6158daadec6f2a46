from holecard.odds.threads import use_one_thread

use_one_thread()
