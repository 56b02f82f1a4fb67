print "an unrelated exercise"
